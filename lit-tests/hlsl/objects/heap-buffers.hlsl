// Buffers of several types and their counters come from the heap, after the declared bindings.
// RUN: run-shader %s -T cs_6_6 -fspv-target-env=vulkan1.2
// BUFFER: 0 u32 1 0
// BUFFER: 1[0] u32 10
// BUFFER: 1[1] u32 20
// BUFFER: 1[2] u32 0 0
// BUFFER: 1[3] u32 0 0 0
// BUFFER: 2[0] u32 0
// BUFFER: 2[1] u32 0
// BUFFER: 2[2] u32 0
// BUFFER: 2[3] u32 1
// EXPECT: 1[2] u32 20 10
// EXPECT: 1[3] u32 0 7 7
// EXPECT: 2[3] u32 3

StructuredBuffer<uint> indices;
struct Pair { ByteAddressBuffer from; RWStructuredBuffer<uint> to; };
static AppendStructuredBuffer<uint> log = ResourceDescriptorHeap[3];

[numthreads(2, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Pair pair = {ResourceDescriptorHeap[NonUniformResourceIndex(indices[t])], ResourceDescriptorHeap[2]};
  pair.to[t] = pair.from.Load(0);
  log.Append(7);
}
