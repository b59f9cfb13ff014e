// Functions that stand for instructions, with literals, references, matrices and spelled types.
// RUN: run-shader %s -T cs_6_0
// BUFFER: 0 i32 0*8 -9
// EXPECT: 0 i32 5 4 7 -8 42 6 3 1 -2

RWStructuredBuffer<int> output : register(u0);
groupshared int table[4];

[[vk::ext_builtin_input(/* NumWorkgroups */ 24)]] static const uint3 groups;

template <typename T> [[vk::ext_instruction(45, "GLSL.std.450")]] T clamped(T x, T low, T high);
[[vk::ext_instruction(/* OpTranspose */ 84)]] float3x2 transposed(float2x3 m);
[[vk::ext_instruction(/* OpStore */ 62)]]
void store([[vk::ext_reference]] int to, int value, [[vk::ext_literal]] uint access = 1);
[[vk::ext_instruction(/* OpAtomicSMax */ 238)]]
vk::ext_result_id<int> raise([[vk::ext_reference]] int target, uint scope, uint semantics, int value);

template <uint N> using Word = vk::Literal<vk::integral_constant<uint, N> >;
template <typename T> using Shared = vk::SpirvOpaqueType</* OpTypePointer */ 32, Word<4>, T>;
template <typename T> [[vk::ext_instruction(/* OpCopyObject */ 83)]] Shared<T> address([[vk::ext_reference]] T of);
template <typename T> [[vk::ext_instruction(/* OpLoad */ 61)]] T load(Shared<T> from);

[[vk::ext_type_def(7, /* OpTypeVector */ 23)]] void definePair([[vk::ext_reference]] uint lane, [[vk::ext_literal]] int count);
[[vk::ext_instruction(/* OpCompositeConstruct */ 80)]] vk::ext_type<7> pair(uint a, uint b);
[[vk::ext_instruction(/* OpCompositeExtract */ 81)]] uint lane(vk::ext_type<7> of, [[vk::ext_literal]] int index);

struct Box { int before; int inside; };

void fill(inout Box box) { store(box.inside, 7); }

[numthreads(1, 1, 1)]
void main() {
  output[0] = clamped(output[8] + 20, -5, 5);
  output[1] = transposed(float2x3(1, 2, 3, 4, 5, 6) * groups.x)[0][1];
  Box box = { 1, 2 };
  fill(box);
  output[2] = box.inside;
  store(output[3], -8);
  table[0] = 42;
  table[2] = 6;
  output[4] = load(address(table[0]));
  output[5] = load(address(table[groups.y + 1]));
  definePair(0, 2);
  output[6] = lane(pair(2, 3), 1);
  output[7] = raise(output[8], vk::DeviceScope, 0, -2) == -9;
}
