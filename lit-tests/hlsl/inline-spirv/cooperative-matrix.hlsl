// An extension that llspv knows nothing of: 2 * (A * B + 1), where A has 3 down its diagonal.
// RUN: run-shader %s -T cs_6_2 -enable-16bit-types -fspv-target-env=vulkan1.3
// SUBGROUP-SIZE: 8
// BUFFER: 0 f16 3 0*8 3 0*8 3 0*8 3 0*8 3 0*8 3 0*8 3 0*8 3  1 2 3 4 5 6 7 8  1*48  -1*8
// BUFFER: 1 f32 0*65
// EXPECT: 1 f32 8 14 20 26 32 38 44 50  8*48  -4*8  8

template <uint N> using Id = vk::integral_constant<uint, N>;
template <typename T, uint Use>
using Matrix [[vk::ext_capability(6022), vk::ext_extension("SPV_KHR_cooperative_matrix")]] =
    vk::SpirvOpaqueType<4456, T, Id<3>, Id<8>, Id<8>, Id<Use> >;

template <typename M, typename T> [[vk::ext_instruction(4457)]] M load([[vk::ext_reference]] T first, uint layout, uint stride);
template <typename M, typename T> [[vk::ext_instruction(4458)]] void store([[vk::ext_reference]] T first, M m, uint layout, uint stride);
template <typename A, typename B, typename C> [[vk::ext_instruction(4459)]] C multiplyAdd(A a, B b, C c);
template <typename M, typename T> [[vk::ext_instruction(80)]] M splat(T value);
template <typename M> uint __builtin_spv_CooperativeMatrixLengthKHR();

using Element = vk::SpirvOpaqueType<32, vk::Literal<Id<7> >, float>;
template <typename M> [[vk::ext_instruction(65)]] Element element([[vk::ext_reference]] M m, uint index);
[[vk::ext_instruction(61)]] float get(Element from);
[[vk::ext_instruction(62)]] void set(Element to, float value);

StructuredBuffer<half> input : register(t0);
RWStructuredBuffer<float> output : register(u1);

struct Sum {
  Matrix<float, 2> m;
  void twice(uint i) { set(element(m, i), 2 * get(element(m, i))); }
};

[numthreads(8, 1, 1)]
void main() {
  Sum sum;
  sum.m = multiplyAdd(load<Matrix<half, 0> >(input[0], 0, 8), load<Matrix<half, 1> >(input[64], 0, 8),
                      splat<Matrix<float, 2> >(1.0f));
  uint length = __builtin_spv_CooperativeMatrixLengthKHR<Matrix<float, 2> >();
  for (uint i = 0; i < length; ++i)
    sum.twice(i);
  store(output[0], sum.m, 0, 8);
  // The validation layer misjudges a buffer that only a matrix reads.
  output[64] = length * input[64];
}
