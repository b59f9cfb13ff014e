// Each barrier has DXC's scopes, and `Barrier` is the weakest of them that does what it asks.
// RUN: llspv dxc -T cs_6_8 -Od %s -Fo %t.spv
// RUN: %validate %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s --implicit-check-not=Barrier

RWByteAddressBuffer bytes;

[numthreads(8, 1, 1)]
void main() {
  // CHECK: OpMemoryBarrier %uint_2 %uint_264
  GroupMemoryBarrier();
  // CHECK: OpControlBarrier %uint_2 %uint_2 %uint_264
  GroupMemoryBarrierWithGroupSync();
  // CHECK: OpMemoryBarrier %uint_1 %uint_2120
  DeviceMemoryBarrier();
  // CHECK: OpControlBarrier %uint_2 %uint_1 %uint_2120
  DeviceMemoryBarrierWithGroupSync();
  // CHECK: OpMemoryBarrier %uint_1 %uint_2376
  AllMemoryBarrier();
  // CHECK: OpControlBarrier %uint_2 %uint_1 %uint_2376
  AllMemoryBarrierWithGroupSync();

  // CHECK: OpControlBarrier %uint_2 %uint_2 %uint_264
  Barrier(GROUP_SHARED_MEMORY, GROUP_SCOPE | GROUP_SYNC);
  // CHECK: OpMemoryBarrier %uint_1 %uint_2376
  Barrier(ALL_MEMORY, DEVICE_SCOPE);
  // CHECK: OpMemoryBarrier %uint_1 %uint_2120
  Barrier(bytes, DEVICE_SCOPE);
  Barrier(0, 0);
}
