// What the classes of resources are built from. HLSL has no way to write a pointer or a reference,
// but `__decltype` can name their types.

//@ SpirvType SpirvOpaqueType Literal integral_constant
namespace vk {
template <class T, T Value> struct integral_constant { static constexpr T value = Value; };
template <class Constant> struct Literal {};
template <uint Opcode, uint Size, uint Alignment, class... Operands>
using SpirvType = __hlsl_spirv_type<Opcode, Size, Alignment, Operands...>;
template <uint Opcode, class... Operands>
using SpirvOpaqueType = __hlsl_spirv_type<Opcode, 0, 0, Operands...>;
}

//@ __make __pointer __reference __workgroup __shared
template <class T> T __make();
template <class T> struct __memory {
  __hlsl_resource_t [[hlsl::resource_class(UAV)]] [[hlsl::contained_type(T)]] handle;
};
template <class T> using __pointer =
    __remove_reference_t(__decltype(__builtin_hlsl_resource_getpointer(__make<__memory<T> >().handle, 0u)));
template <class T> using __reference = __decltype(__make<__pointer<T> >()[0]);
template <class T> struct __workgroup { static groupshared T variable; };
template <class T> using __shared = __decltype((__workgroup<T>::variable));

//@ __unset
// The initialiser of a static resource that has none, on which clang 23 crashes.
template <class T> T __unset() { T resource; return resource; }

//@ __RESOURCE
// clang 22 crashes without these, and clang 23 refuses them.
#if __clang_major__ == 22
#define __SPECIAL_MEMBERS(Name) Name() {} void operator=(Name other) { this.it = other.it; }
#else
#define __SPECIAL_MEMBERS(Name)
#endif
// Makes a resource of `Base`, whose handle is `it`. clang takes a class for one if its own first
// field is a `__handle`, and calls these two methods to initialise it. That handle is never used:
// it only says which registers the class takes. Being private, it keeps initialiser lists from
// taking the class apart.
#define __RESOURCE(Name, ...)                                                                  \
  template <class Base> struct Name : Base {                                                   \
  private:                                                                                     \
    __hlsl_resource_t __VA_ARGS__ __handle;                                                    \
  public:                                                                                      \
    __SPECIAL_MEMBERS(Name)                                                                    \
    typedef typename Base::Handle Handle;                                                      \
    typedef __decltype(+"") Text;                                                              \
    static Name __createFromBinding(uint binding, uint set, int size, uint index, Text name) { \
      Name self;                                                                               \
      self.it = __llspv_resource_handlefrombinding<Handle>(set, binding, size, index, name);   \
      return self;                                                                             \
    }                                                                                          \
    static Name __createFromImplicitBinding(uint order, uint set, int size, uint index, Text name) { \
      Name self;                                                                               \
      self.it = __llspv_resource_handlefromimplicitbinding<Handle>(order, set, size, index, name); \
      return self;                                                                             \
    }                                                                                          \
  };
//@ __t_register
__RESOURCE(__t_register, [[hlsl::resource_class(SRV)]] [[hlsl::contained_type(float)]])
//@ __u_register
__RESOURCE(__u_register, [[hlsl::resource_class(UAV)]] [[hlsl::contained_type(float)]])
//@ __s_register
__RESOURCE(__s_register, [[hlsl::resource_class(Sampler)]])
