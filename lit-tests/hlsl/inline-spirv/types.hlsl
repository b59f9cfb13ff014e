// A type that is spelled out lies in a buffer.
// RUN: run-shader %s -T cs_6_0 -fspv-target-env=vulkan1.3
// BUFFER: 0 i32 -5 7
// BUFFER: 1 f32 0 0
// EXPECT: 1 f32 -5 7

using Signed = vk::SpirvType</* OpTypeInt */ 21, 4, 4, vk::Literal<vk::integral_constant<uint, 32> >,
                             vk::Literal<vk::integral_constant<uint, 1> > >;
[[vk::ext_instruction(/* OpConvertSToF */ 111)]] float to_float(Signed value);

StructuredBuffer<Signed> numbers : register(t0);
RWStructuredBuffer<float> results : register(u1);

[numthreads(2, 1, 1)]
void main(uint id : SV_GroupIndex) { results[id] = to_float(numbers[id]); }
