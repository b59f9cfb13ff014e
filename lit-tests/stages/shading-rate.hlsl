// A vertex sets the rate of its primitive, and a pixel reads its own. Lavapipe has no shading rates,
// so only the text is checked.
// RUN: llspv dxc -T lib_6_4 -fspv-target-env=vulkan1.3 %s -Fo %t.spv && %validate %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s
// RUN: llspv dxc -T lib_6_4 -fspv-target-env=vulkan1.3 %s -Fo %t.spv --reflect - | FileCheck %s --check-prefix=NEEDS

// CHECK: OpCapability FragmentShadingRateKHR
// CHECK-DAG: OpDecorate [[WANTED:%[^ ]+]] BuiltIn PrimitiveShadingRateKHR
// CHECK-DAG: OpDecorate [[GOT:%[^ ]+]] BuiltIn ShadingRateKHR
// CHECK-DAG: OpStore [[WANTED]] %uint_5
// CHECK-DAG: [[RATE:%[0-9]+]] = OpLoad %uint [[GOT]]
// CHECK-DAG: OpStore %out_var_SV_Target [[RATE]]
// NEEDS-DAG: "primitiveFragmentShadingRate"
// NEEDS-DAG: "VK_KHR_fragment_shading_rate"

[shader("vertex")]
float4 vertex(float4 position : POSITION, out uint rate : SV_ShadingRate) : SV_Position {
  rate = 5;
  return position;
}

[shader("pixel")]
uint pixel(uint rate : SV_ShadingRate) : SV_Target { return rate; }
