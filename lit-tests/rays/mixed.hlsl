// A library mixes stages, which share functions. A lane's index can change across a call.
// RUN: llspv dxc %s -T lib_6_5 -fspv-target-env=vulkan1.2 -Fo %t.spv
// RUN: spirv-val --target-env vulkan1.2 %t.spv && spirv-dis %t.spv | FileCheck %s
// RUN: llspv dxc %s -T lib_6_5 -fspv-target-env=vulkan1.2 -fspv-use-vulkan-memory-model -Fo %t.spv
// RUN: spirv-val --target-env vulkan1.2 %t.spv && spirv-dis %t.spv | FileCheck %s --check-prefix=MODEL

// CHECK: OpEntryPoint GLCompute
// CHECK: OpEntryPoint RayGenerationKHR
// CHECK: OpDecorate [[LANE:%.*]] BuiltIn SubgroupLocalInvocationId
// CHECK: OpDecorate [[LANE]] Volatile
// CHECK: OpExecuteCallableKHR
// CHECK: OpLoad %uint [[LANE]]
// MODEL: OpMemoryModel Logical Vulkan
// MODEL: OpLoad %uint {{.*}} Volatile

struct Data { uint lane; };
RWStructuredBuffer<uint> lanes;

[shader("compute")] [numthreads(1, 1, 1)] void compute() { lanes[0] = WaveGetLaneIndex(); }

[shader("raygeneration")] void generate() {
  Data data = { WaveGetLaneIndex() };
  CallShader(0, data);
  lanes[data.lane] = WaveGetLaneIndex();
}
