// `printf` and `DebugBreak` leave the results alone, and the clock runs forwards.
// RUN: run-shader %s -T cs_6_0 -fspv-target-env=vulkan1.1
// RUN: llspv dxc -T cs_6_0 %s -fspv-target-env=vulkan1.1 -Fo %t.spv && spirv-dis %t.spv | FileCheck %s
// BUFFER: 0 u32 0
// EXPECT: 0 u32 1

// CHECK: OpExtension "SPV_KHR_non_semantic_info"
// CHECK-DAG: [[PRINT:%[0-9]+]] = OpExtInstImport "NonSemantic.DebugPrintf"
// CHECK-DAG: [[BREAK:%[0-9]+]] = OpExtInstImport "NonSemantic.DebugBreak"
// CHECK-DAG: [[FORMAT:%[0-9]+]] = OpString "%u %v2f %d"
// CHECK-DAG: [[DONE:%[0-9]+]] = OpString "done"
// CHECK: OpReadClockKHR %ulong %uint_3
// CHECK: OpExtInst %void [[PRINT]] {{.*}} [[FORMAT]] %uint_7 {{%[0-9]+}} %uint_1
// CHECK: OpExtInst %void [[PRINT]] {{.*}} [[DONE]]
// CHECK: OpExtInst %void [[BREAK]]
// CHECK: OpReadClockKHR %ulong %uint_3

RWStructuredBuffer<uint> output : register(u0);
const string done = "done";

[numthreads(1, 1, 1)]
void main() {
  uint64_t start = vk::ReadClock(vk::SubgroupScope);
  printf("%u %v2f %d", 7, float2(1, 2), true);
  printf(done);
  DebugBreak();
  output[0] = vk::ReadClock(vk::SubgroupScope) >= start;
}
