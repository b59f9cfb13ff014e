// A flat input that is read at a vertex becomes an array, and keeps its one location. Lavapipe has
// no barycentrics, so only the text is checked.
// RUN: llspv dxc -T ps_6_1 %s --verify-each -Fo %t.spv && spirv-val --target-env vulkan1.0 %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s
// RUN: llspv dxc -T ps_6_1 %s -Od -Fo %t.spv && spirv-val --target-env vulkan1.0 %t.spv
// RUN: not llspv dxc -T ps_6_1 %s -E smooth -Fo %t.spv 2>&1 | FileCheck %s --check-prefix=ERROR
// RUN: not llspv dxc -T ps_6_1 %s -E computed -Fo %t.spv 2>&1 | FileCheck %s --check-prefix=ERROR
// RUN: not llspv dxc -T ps_6_1 %s -E carried -Fo %t.spv 2>&1 | FileCheck %s --check-prefix=ERROR

// CHECK: OpCapability FragmentBarycentricKHR
// CHECK-DAG: OpDecorate {{%.*}} BuiltIn BaryCoordKHR
// CHECK-DAG: OpDecorate %in_var_COLOR PerVertexKHR
// CHECK-DAG: OpDecorate %in_var_ID Location 1
// CHECK-DAG: OpDecorate %in_var_ID PerVertexKHR
// CHECK-DAG: OpDecorate %in_var_WHICH Flat
// CHECK: %in_var_COLOR = OpVariable %_ptr_Input__arr_v3float_uint_3 Input
// CHECK-DAG: [[WHICH:%[0-9]+]] = OpLoad %uint %in_var_WHICH
// CHECK-DAG: AccessChain %_ptr_Input_v3float %in_var_COLOR %uint_0
// CHECK-DAG: AccessChain %_ptr_Input_v3float %in_var_COLOR %uint_2
// CHECK-DAG: AccessChain %_ptr_Input_int %in_var_ID [[WHICH]]
// CHECK-DAG: AccessChain {{.*}} %in_var_BASIS %uint_1
// CHECK-DAG: AccessChain {{.*}} %in_var_LIST %uint_2
// ERROR: only a flat ('nointerpolation') input

struct Varyings {
  nointerpolation float3 color : COLOR;
  int id : ID;
  uint which : WHICH;
  nointerpolation float2x2 basis : BASIS;
  nointerpolation float list[2] : LIST;
};

float2 last(nointerpolation float2 value) { return GetAttributeAtVertex(value, 2); }

float4 main(Varyings input, float3 weights : SV_Barycentrics) : SV_Target {
  float2 mixed = input.color.xy * weights.x + last(input.color.zy) * weights.z;
  mixed.x += GetAttributeAtVertex(input.list[input.which], 2);
  return float4(mixed, GetAttributeAtVertex(input.id, input.which), GetAttributeAtVertex(input.basis, 1)[1].y);
}

float smooth(float value : A) : SV_Target { return GetAttributeAtVertex(value, 1); }
float computed(nointerpolation float value : A) : SV_Target { return GetAttributeAtVertex(value + 1, 1); }
float carried(nointerpolation float value : A, uint count : B) : SV_Target {
  for (uint i = 0; i < count; i++) value *= value;
  return GetAttributeAtVertex(value, 1);
}
