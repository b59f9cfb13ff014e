// Other invocations may see a variable of another storage class, so a store writes only its lanes.
// RUN: llspv dxc -T cs_6_0 %s -Fo %t.spv && %validate %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s --implicit-check-not='OpStore %lanes'
// CHECK: %lanes = OpVariable {{.*}} Workgroup
// CHECK-COUNT-4: AccessChain %_ptr_Workgroup_uint %lanes

RWStructuredBuffer<uint4> data;

[numthreads(2, 1, 1)] void main(uint thread : SV_GroupIndex) {
  [[vk::ext_storage_class(/* Workgroup */ 4)]] uint4 lanes;
  if (thread) lanes.xy = data[1].xy; else lanes.zw = data[2].zw;
  GroupMemoryBarrierWithGroupSync();
  data[0] = lanes;
}
