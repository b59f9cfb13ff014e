// Values between stages. The two signatures differ, so each location must hold what DXC puts there.
// RUN: run-shader %s -T lib_6_3
// RUN: llspv dxc -T lib_6_3 %s -fvk-support-nonzero-base-instance -Fo %t.spv && spirv-dis %t.spv | FileCheck %s
// CHECK-DAG: OpEntryPoint Vertex %vertex "vertex"
// CHECK-DAG: OpEntryPoint Fragment %pixel "pixel"
// CHECK-DAG: BuiltIn BaseInstance
// CHECK-DAG: OpDecorate %out_var_PAIR4 Location 3
// CHECK-DAG: OpDecorate %out_var_PAIR4 Flat
// CHECK-DAG: %out_var_BASIS = OpVariable %_ptr_Output_mat2v3float Output
// CHECK-DAG: %out_var_SIGNED = OpVariable %_ptr_Output_int Output

// RUN: llspv dxc -T vs_6_0 -E vertex %s -pack-optimized -Fo %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=PACKED
// PACKED-DAG: OpDecorate %out_var_PAIR3 Location 0
// PACKED-DAG: OpDecorate %out_var_PAIR3 Component 3
// PACKED-DAG: OpDecorate %out_var_PAIR4 Location 1
// PACKED-DAG: OpDecorate %out_var_BITS Location 2
// PACKED-DAG: OpDecorate %out_var_SIGNED Component 2

// ATTRIBUTE: 0 f32x4 -1 -1 0 1  3 -1 0 1  -1 3 0 1
// TARGET: 0 1x1 f32x4 0*4
// TARGET: 1 1x1 i32x4 0*4
// TARGET: 2 1x1 f32x4 0*4
// DRAW: 3
// EXPECT-TARGET: 0 f32 ~1e-4 2 4 7 8
// EXPECT-TARGET: 1 i32 33 1 -5 0
// EXPECT-TARGET: 2 f32 ~1e-4 1 2 3 0

struct Pair { float a; float b; };
struct Bits { uint low : 4; uint high : 4; };
struct Base { float4 position : SV_Position; float2x3 basis : BASIS; };
struct Output : Base {
  nointerpolation Pair pair : PAIR3;
  Bits bits : BITS;
  float far : SV_ClipDistance2;
  bool flag : FLAG;
  float2 near : SV_ClipDistance0;
};

[shader("vertex")]
Output vertex(float4 at : POSITION, uint number : SV_VertexID, uint instance : SV_InstanceID, out int negative : SIGNED) {
  Output result = {at, 1, 2, 3, 4, 5, 6, 7 + number, 8 + number, 1, 2, 3, true, 1, 2};
  negative = instance - 5;
  return result;
}

[shader("pixel")]
void pixel(float3 rows[2] : ROWS, nointerpolation Pair pair : P, uint word : WORD, uint flag : F, int negative : S,
           float3 distances : SV_ClipDistance, out float4 clips : SV_Target2, out float4 floats : SV_Target0,
           out int4 integers : SV_Target1) {
  floats = float4(rows[0].y, rows[1].x, pair.a, pair.b);
  integers = int4(word, flag, negative, 0);
  clips = float4(distances, 0);
}
