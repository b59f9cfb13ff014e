// Textures and samplers, with images as SPIR-V's own type for them.

//@ __sampler
template <bool Compares> struct __sampler_state {
  typedef __hlsl_resource_t [[hlsl::resource_class(Sampler)]] [[hlsl::contained_type(float)]] Handle;
  Handle it;
};
template <bool Compares> using __sampler = __s_register<__sampler_state<Compares> >;

//@ __texture
template <uint N> using __literal = vk::Literal<vk::integral_constant<uint, N> >;

// The format that DXC gives a storage image of `T`.
template <class T, class E = __element<T>, int Lanes = __shape<T>::lanes> constexpr int __format() {
  return __has_unknown_formats || Lanes == 3 || sizeof(E) == 2 ? 0
      : sizeof(E) == 8 ? (Lanes > 1 ? 0 : __is_signed(E) ? 41 : 40)
      : __is_same(E, half) ? (Lanes == 1 ? 9 : Lanes == 2 ? 7 : 2)
      : __is_same(E, float) ? (Lanes == 1 ? 3 : Lanes == 2 ? 6 : 1)
      : __is_signed(E) ? (Lanes == 1 ? 24 : Lanes == 2 ? 25 : 21)
      : (Lanes == 1 ? 33 : Lanes == 2 ? 35 : 30);
}

// `Dim` is SPIR-V's: 1D, 2D, 3D, Cube, and 5 for a buffer. A negative `Format` is found from `T`.
template <class T, int Dim, bool IsArray, bool IsMultisampled = false, bool IsWritable = false, int Format = -1>
struct __texture {
  static const int axes = Dim == 5 ? 1 : Dim == 3 ? 3 : Dim + 1;
  static const int sizes = (Dim == 3 ? 2 : axes) + IsArray;
  static const bool has_levels = !IsWritable && !IsMultisampled;
  // Vulkan has no 16-bit texels, and LLVM no signed integers.
  typedef __words<__rank<__element<T> >::value> Scalar;
  typedef __type_pack_element<__is_signed(Scalar) && __is_integral(Scalar), Scalar,
      vk::SpirvOpaqueType<21, __literal<8 * sizeof(Scalar)>, __literal<1> > > Sampled;
  typedef vk::SpirvType<25, 8, 8, Sampled, __literal<Dim>, __literal<2>, __literal<IsArray>,
      __literal<IsMultisampled>, __literal<IsWritable ? 2 : 1>,
      __literal<!IsWritable ? 0 : (Format < 0) ? __format<T>() : Format> > Image;
  // clang crashes on a global that holds an `Image`, so it travels as a buffer of them, and
  // `unwrap_images` takes it out of that.
  typedef __hlsl_resource_t [[hlsl::resource_class(SRV)]] [[hlsl::raw_buffer]]
      [[hlsl::contained_type(Image)]] Handle;
  typedef vector<Scalar, 4> Texel;
  typedef vector<__element<T>, 4> Gathered;
  typedef typename __build<float, 0, axes + IsArray>::type Coordinate;
  typedef typename __build<float, 0, axes>::type Direction;
  typedef typename __build<int, 0, axes + IsArray>::type Position;
  typedef typename __build<int, 0, axes>::type Offset;
  template <bool Holds> using when = __type_pack_element<!Holds, int>;

  Handle it;

  T fetch(Position at, int level, Offset offset = 0) const {
    if constexpr (IsMultisampled) return (T)__llspv_resource_load_sample<Texel>(it, at, level, offset);
    else return (T)__llspv_resource_load_level<Texel>(it, at, level, offset);
  }
  __type_pack_element<IsWritable, T, __reference<__like<Scalar, T> > > operator[](Position at) const {
    if constexpr (IsWritable) return __llspv_resource_getpointer<__pointer<__like<Scalar, T> > >(it, at)[0];
    else return this.fetch(at, 0);
  }

//@ Load in __texture
  T Load(typename __build<int, 0, axes + IsArray + has_levels>::type at) const {
    if constexpr (has_levels) return this.Load(at, 0);
    else return (T)this[at];
  }
  template <bool Holds = has_levels, when<Holds> = 0>
  T Load(vector<int, axes + IsArray + 1> at, Offset offset) const {
    return this.fetch((Position)at, at[axes + IsArray], offset);
  }
  template <bool Holds = IsMultisampled, when<Holds> = 0>
  T Load(Position at, int sample, Offset offset = 0) const { return this.fetch(at, sample, offset); }

//@ __level in __texture
  // What `mips[level]` and `sample[index]` are respelled to.
  struct slice {
    Handle it;
    int level;
    T operator[](Position at) const {
      __texture whole;
      whole.it = it;
      return whole.fetch(at, level);
    }
  };
  slice __level(int level) const {
    slice part;
    part.it = it;
    part.level = level;
    return part;
  }

//@ Sample in __texture
  T Sample(__sampler<false> s, Coordinate at, Offset offset = 0) const {
    return (T)__llspv_resource_sample<Texel>(it, s.it, at, offset);
  }
  T Sample(__sampler<false> s, Coordinate at, Offset offset, float clamp) const {
    return (T)__llspv_resource_sample_clamp<Texel>(it, s.it, at, offset, clamp);
  }
//@ SampleBias in __texture
  T SampleBias(__sampler<false> s, Coordinate at, float bias, Offset offset = 0) const {
    return (T)__llspv_resource_samplebias<Texel>(it, s.it, at, bias, offset);
  }
  T SampleBias(__sampler<false> s, Coordinate at, float bias, Offset offset, float clamp) const {
    return (T)__llspv_resource_samplebias_clamp<Texel>(it, s.it, at, bias, offset, clamp);
  }
//@ SampleLevel in __texture
  T SampleLevel(__sampler<false> s, Coordinate at, float level, Offset offset = 0) const {
    return (T)__llspv_resource_samplelevel<Texel>(it, s.it, at, level, offset);
  }
//@ SampleGrad in __texture
  T SampleGrad(__sampler<false> s, Coordinate at, Direction x, Direction y, Offset offset = 0) const {
    return (T)__llspv_resource_samplegrad<Texel>(it, s.it, at, x, y, offset);
  }
  T SampleGrad(__sampler<false> s, Coordinate at, Direction x, Direction y, Offset offset, float clamp) const {
    return (T)__llspv_resource_samplegrad_clamp<Texel>(it, s.it, at, x, y, offset, clamp);
  }
//@ SampleCmp in __texture
  float SampleCmp(__sampler<true> s, Coordinate at, float depth, Offset offset = 0) const {
    return __llspv_resource_samplecmp<float>(it, s.it, at, depth, offset);
  }
  float SampleCmp(__sampler<true> s, Coordinate at, float depth, Offset offset, float clamp) const {
    return __llspv_resource_samplecmp_clamp<float>(it, s.it, at, depth, offset, clamp);
  }
//@ SampleCmpLevel in __texture
  float SampleCmpLevel(__sampler<true> s, Coordinate at, float depth, float level, Offset offset = 0) const {
    return __llspv_resource_samplecmplevel<float>(it, s.it, at, depth, level, offset);
  }
//@ SampleCmpLevelZero in __texture
  float SampleCmpLevelZero(__sampler<true> s, Coordinate at, float depth, Offset offset = 0) const {
    return __llspv_resource_samplecmplevelzero<float>(it, s.it, at, depth, offset);
  }

//@ __GATHER in __texture
  // With four offsets, each gives the texel at its own place, which a gather puts last.
#define __GATHER(name, channel)                                                                  \
  Gathered name(__sampler<false> s, Coordinate at, int2 offset = 0) const {                      \
    return __llspv_resource_gather<Texel>(it, s.it, at, channel, offset);                        \
  }                                                                                              \
  Gathered name(__sampler<false> s, Coordinate at, int2 a, int2 b, int2 c, int2 d) const {       \
    return Gathered(name(s, at, a).w, name(s, at, b).w, name(s, at, c).w, name(s, at, d).w);     \
  }
//@ Gather in __texture
  __GATHER(Gather, 0)
//@ GatherRed in __texture
  __GATHER(GatherRed, 0)
//@ GatherGreen in __texture
  __GATHER(GatherGreen, 1)
//@ GatherBlue in __texture
  __GATHER(GatherBlue, 2)
//@ GatherAlpha in __texture
  __GATHER(GatherAlpha, 3)
//@ GatherCmp GatherCmpRed in __texture
  float4 GatherCmp(__sampler<true> s, Coordinate at, float depth, int2 offset = 0) const {
    return __llspv_resource_gather_cmp<float4>(it, s.it, at, depth, offset);
  }
  float4 GatherCmpRed(__sampler<true> s, Coordinate at, float depth, int2 offset = 0) const {
    return this.GatherCmp(s, at, depth, offset);
  }

//@ CalculateLevelOfDetail in __texture
  template <bool Compares> float CalculateLevelOfDetail(__sampler<Compares> s, Direction at) const {
    return __llspv_resource_calculate_lod<float>(it, s.it, at);
  }
//@ CalculateLevelOfDetailUnclamped in __texture
  template <bool Compares> float CalculateLevelOfDetailUnclamped(__sampler<Compares> s, Direction at) const {
    return __llspv_resource_calculate_lod_unclamped<float>(it, s.it, at);
  }

//@ GetDimensions in __texture
  // The sizes, and after them the number of levels or samples.
  uint4 measure(uint level) const {
    typedef typename __build<uint, 0, sizes>::type Size;
    vector<uint, sizes> size;
    uint4 numbers = 0;
    if constexpr (has_levels) {
      size = __llspv_resource_query_size_lod<Size>(it, level);
      numbers = __llspv_resource_query_levels<uint>(it);
    } else size = __llspv_resource_query_size<Size>(it);
    if constexpr (IsMultisampled) numbers = __llspv_resource_query_samples<uint>(it);
    [unroll] for (int i = 0; i != sizes; i++) numbers[i] = size[i];
    return numbers;
  }
  template <class X, int N = sizes, when<N == 1> = 0>
  void GetDimensions(out X x) const { x = this.measure(0).x; }
  template <class X, class Y, int N = sizes + IsMultisampled, when<N == 2> = 0>
  void GetDimensions(out X x, out Y y) const { uint4 n = this.measure(0); x = n.x; y = n.y; }
  template <class X, class Y, class Z, int N = sizes + IsMultisampled, when<N == 3> = 0>
  void GetDimensions(out X x, out Y y, out Z z) const { uint4 n = this.measure(0); x = n.x; y = n.y; z = n.z; }
  template <class X, class Y, class Z, class W, int N = sizes + IsMultisampled, when<N == 4> = 0>
  void GetDimensions(out X x, out Y y, out Z z, out W w) const {
    uint4 n = this.measure(0);
    x = n.x; y = n.y; z = n.z; w = n.w;
  }
  template <class X, class Y, int N = sizes * has_levels, when<N == 1> = 0>
  void GetDimensions(uint level, out X x, out Y y) const { uint4 n = this.measure(level); x = n.x; y = n.y; }
  template <class X, class Y, class Z, int N = sizes * has_levels, when<N == 2> = 0>
  void GetDimensions(uint level, out X x, out Y y, out Z z) const {
    uint4 n = this.measure(level);
    x = n.x; y = n.y; z = n.z;
  }
  template <class X, class Y, class Z, class W, int N = sizes * has_levels, when<N == 3> = 0>
  void GetDimensions(uint level, out X x, out Y y, out Z z, out W w) const {
    uint4 n = this.measure(level);
    x = n.x; y = n.y; z = n.z; w = n.w;
  }
//@ * in __texture
};

//@ SamplerState SamplerComparisonState
namespace llspv {
typedef __sampler<false> SamplerState;
typedef __sampler<true> SamplerComparisonState;
}

//@ Texture1D Texture1DArray Texture2D Texture2DArray Texture2DMS Texture2DMSArray Texture3D TextureCube TextureCubeArray
namespace llspv {
template <class T = float4> using Texture1D = __t_register<__texture<T, 0, false> >;
template <class T = float4> using Texture1DArray = __t_register<__texture<T, 0, true> >;
template <class T = float4> using Texture2D = __t_register<__texture<T, 1, false> >;
template <class T = float4> using Texture2DArray = __t_register<__texture<T, 1, true> >;
template <class T = float4, int Samples = 0> using Texture2DMS = __t_register<__texture<T, 1, false, true> >;
template <class T = float4, int Samples = 0> using Texture2DMSArray = __t_register<__texture<T, 1, true, true> >;
template <class T = float4> using Texture3D = __t_register<__texture<T, 2, false> >;
template <class T = float4> using TextureCube = __t_register<__texture<T, 3, false> >;
template <class T = float4> using TextureCubeArray = __t_register<__texture<T, 3, true> >;
}

//@ RWTexture1D RWTexture1DArray RWTexture2D RWTexture2DArray RWTexture3D FormattedRWBuffer
namespace llspv {
template <class T = float4, int F = -1> using RWTexture1D = __u_register<__texture<T, 0, false, false, true, F> >;
template <class T = float4, int F = -1> using RWTexture1DArray = __u_register<__texture<T, 0, true, false, true, F> >;
template <class T = float4, int F = -1> using RWTexture2D = __u_register<__texture<T, 1, false, false, true, F> >;
template <class T = float4, int F = -1> using RWTexture2DArray = __u_register<__texture<T, 1, true, false, true, F> >;
template <class T = float4, int F = -1> using RWTexture3D = __u_register<__texture<T, 2, false, false, true, F> >;
template <class T, int F> using FormattedRWBuffer = __u_register<__texture<T, 5, false, false, true, F> >;
}

//@ SampledTexture2D
// A texture and a sampler on one binding, which together read a combined descriptor.
#define __SAMPLING(name, Compares, ...)                                                          \
  template <class... A> __VA_ARGS__ name(A... arguments) const {                                 \
    Base picture;                                                                                \
    __sampler<Compares> s;                                                                       \
    picture.it = this.it;                                                                        \
    s.it = this.sampling;                                                                        \
    return picture.name(s, arguments...);                                                        \
  }
namespace vk {
template <class T = float4> struct SampledTexture2D : __texture<T, 1, false> {
  typedef __texture<T, 1, false> Base;
  typedef typename __sampler_state<false>::Handle Sampler;
  __hlsl_resource_t [[hlsl::resource_class(SRV)]] [[hlsl::contained_type(float)]] __handle;
  Sampler sampling;
  static SampledTexture2D __createFromBinding(uint binding, uint set, int size, uint index, __decltype(+"") name) {
    SampledTexture2D self;
    self.it = __llspv_resource_handlefrombinding<typename Base::Handle>(set, binding, size, index, name);
    self.sampling = __llspv_resource_handlefrombinding<Sampler>(set, binding, size, index, name);
    return self;
  }
  __SAMPLING(Sample, false, T)
  __SAMPLING(SampleBias, false, T)
  __SAMPLING(SampleLevel, false, T)
  __SAMPLING(SampleGrad, false, T)
  __SAMPLING(SampleCmp, true, float)
  __SAMPLING(SampleCmpLevel, true, float)
  __SAMPLING(SampleCmpLevelZero, true, float)
  __SAMPLING(Gather, false, typename Base::Gathered)
  __SAMPLING(GatherRed, false, typename Base::Gathered)
  __SAMPLING(GatherGreen, false, typename Base::Gathered)
  __SAMPLING(GatherBlue, false, typename Base::Gathered)
  __SAMPLING(GatherAlpha, false, typename Base::Gathered)
  __SAMPLING(GatherCmp, true, float4)
  __SAMPLING(CalculateLevelOfDetail, false, float)
  __SAMPLING(CalculateLevelOfDetailUnclamped, false, float)
};
}
