// A struct that is loaded through a spelled pointer has the layout of a buffer, and a reference may
// lead through a buffer pointer.
// RUN: run-shader %s -T cs_6_0 -fspv-target-env=vulkan1.2
// BUFFER: 0 i32 0*2
// BUFFER: 1 i32 -3 0 5
// PUSH: &1
// EXPECT: 0 i32 -3 5
// EXPECT: 1 i32 -3 9 5

struct Pair { int a; [[vk::ext_decorate(/* Offset */ 35, 8)]] int b; };
using Pointer = vk::SpirvOpaqueType<32, vk::Literal<vk::integral_constant<uint, 5349> >, Pair>;
[[vk::ext_instruction(/* OpConvertUToPtr */ 120)]] Pointer pointer(uint64_t address);
[[vk::ext_instruction(/* OpLoad */ 61)]]
Pair load(Pointer from, [[vk::ext_literal]] uint aligned = 2, [[vk::ext_literal]] uint alignment = 4);

[[vk::ext_instruction(/* OpStore */ 62)]]
void store([[vk::ext_reference]] int to, int value, [[vk::ext_literal]] uint aligned = 2, [[vk::ext_literal]] uint alignment = 4);

struct Words { int first; int second; };
struct Constants { uint64_t address; };
[[vk::push_constant]] Constants constants;
RWStructuredBuffer<int> output : register(u0);

[numthreads(1, 1, 1)]
void main() {
  Pair pair = load(pointer(constants.address));
  output[0] = pair.a;
  output[1] = pair.b;
  store(vk::BufferPointer<Words>(constants.address).Get().second, 9);
}
