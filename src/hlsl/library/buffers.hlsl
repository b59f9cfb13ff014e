// Byte address buffers: clang 22's have no methods, and clang 23's no atomics.

//@ __two_dimensions
// What a call of `GetDimensions` with two arguments is respelled to.
template <class Resource, class X, class Y> void __two_dimensions(Resource resource, out X x, out Y y) {
  resource.GetDimensions(x, y);
}
template <template <class> class Structured, class T, class X, class Y,
          class = __type_pack_element<__is_base_of(T, Structured<T>), int> >
void __two_dimensions(Structured<T> buffer, out X count, out Y stride) {
  count = __llspv_resource_getdimensions_x<uint>(buffer.__handle);
  stride = __llspv_resource_getstride<uint>(buffer.__handle);
}

//@ __byte_buffer
template <bool IsWritable> struct __bytes {
  typedef __hlsl_resource_t [[hlsl::resource_class(SRV)]] [[hlsl::raw_buffer]]
      [[hlsl::contained_type(__remove_cvref(__decltype(""[0])))]] type;
};
template <> struct __bytes<true> {
  typedef __hlsl_resource_t [[hlsl::resource_class(UAV)]] [[hlsl::raw_buffer]]
      [[hlsl::contained_type(__remove_cvref(__decltype(""[0])))]] type;
};
// The offset of a matrix's element. The order does not depend on the shader's default.
template <class E, int R, int C> uint __offset_in_matrix(int i) {
  return (__has_legacy_order ? i : i % C * R + i / C) * sizeof(E);
}
template <class T> struct __is_matrix { static const bool value = false; };
template <class E, int R, int C> struct __is_matrix<matrix<E, R, C> > { static const bool value = true; };

template <class T, class Handle> __reference<T> __at(Handle buffer, uint offset) {
  static_assert(__clang_major__ > 22 || !__is_class(T), "structs in byte address buffers need clang 23");
  return __llspv_resource_getpointer<__pointer<T> >(buffer, offset)[0];
}

template <bool IsWritable> struct __byte_buffer {
  typedef typename __bytes<IsWritable>::type Handle;
  Handle it;
//@ Load in __byte_buffer
  template <class T = uint> T Load(uint offset) const {
    if constexpr (__is_matrix<T>::value) {
      typedef __element<T> E;
      const int R = __shape<T>::rows, C = __shape<T>::lanes;
      T m;
      [unroll] for (int i = 0; i != R * C; i++) m[i / C][i % C] = __at<E>(it, offset + __offset_in_matrix<E, R, C>(i));
      return m;
    } else return __at<T>(it, offset);
  }
//@ Load2 in __byte_buffer
  uint2 Load2(uint offset) const { return __at<uint2>(it, offset); }
//@ Load3 in __byte_buffer
  uint3 Load3(uint offset) const { return __at<uint3>(it, offset); }
//@ Load4 in __byte_buffer
  uint4 Load4(uint offset) const { return __at<uint4>(it, offset); }
//@ Store Store2 Store3 Store4 in __byte_buffer
  template <class T> void Store(uint offset, T value) const {
    static_assert(IsWritable, "this buffer is read-only");
    if constexpr (__is_matrix<T>::value) {
      typedef __element<T> E;
      const int R = __shape<T>::rows, C = __shape<T>::lanes;
      [unroll] for (int i = 0; i != R * C; i++) __at<E>(it, offset + __offset_in_matrix<E, R, C>(i)) = value[i / C][i % C];
    } else __at<T>(it, offset) = value;
  }
  void Store2(uint offset, uint2 value) const { this.Store(offset, value); }
  void Store3(uint offset, uint3 value) const { this.Store(offset, value); }
  void Store4(uint offset, uint4 value) const { this.Store(offset, value); }
//@ GetDimensions in __byte_buffer
  template <class T> void GetDimensions(out T size) const { size = __llspv_resource_getdimensions_x<uint>(it); }
//@ __METHODS in __byte_buffer
  // The value's type says whether a minimum or a maximum is signed.
  template <class V> using word = __type_pack_element<__is_signed(V), uint, int>;
  template <class V> using long_word = __type_pack_element<__is_signed(V), uint64_t, int64_t>;
#define __METHOD(name, function, T)                                                              \
  template <class V> void name(uint offset, V value) const { hlsl::function(__at<T>(it, offset), value); } \
  template <class V, class Old> void name(uint offset, V value, out Old old) const {             \
    hlsl::function(__at<T>(it, offset), value, old);                                                   \
  }
#define __METHODS(name) __METHOD(name, name, word<V>) __METHOD(name##64, name, long_word<V>)
//@ InterlockedAdd InterlockedAdd64 in __byte_buffer
  __METHODS(InterlockedAdd)
//@ InterlockedAnd InterlockedAnd64 in __byte_buffer
  __METHODS(InterlockedAnd)
//@ InterlockedOr InterlockedOr64 in __byte_buffer
  __METHODS(InterlockedOr)
//@ InterlockedXor InterlockedXor64 in __byte_buffer
  __METHODS(InterlockedXor)
//@ InterlockedMin InterlockedMin64 in __byte_buffer
  __METHODS(InterlockedMin)
//@ InterlockedMax InterlockedMax64 in __byte_buffer
  __METHODS(InterlockedMax)
//@ InterlockedExchange InterlockedExchange64 InterlockedExchangeFloat in __byte_buffer
  __METHODS(InterlockedExchange)
  __METHOD(InterlockedExchangeFloat, InterlockedExchange, float)
//@ InterlockedCompareExchange InterlockedCompareStore InterlockedCompareExchange64 InterlockedCompareStore64 in __byte_buffer
#define __COMPARISONS(suffix, T)                                                                 \
  template <class Old> void InterlockedCompareExchange##suffix(uint offset, T expected, T value, out Old old) const { \
    hlsl::InterlockedCompareExchange(__at<T>(it, offset), expected, value, old);                       \
  }                                                                                              \
  void InterlockedCompareStore##suffix(uint offset, T expected, T value) const {                 \
    hlsl::InterlockedCompareStore(__at<T>(it, offset), expected, value);                               \
  }
  __COMPARISONS(, uint)
  __COMPARISONS(64, uint64_t)
//@ * in __byte_buffer
};

//@ ByteAddressBuffer RWByteAddressBuffer
namespace llspv {
typedef __t_register<__byte_buffer<false> > ByteAddressBuffer;
typedef __u_register<__byte_buffer<true> > RWByteAddressBuffer;
}
