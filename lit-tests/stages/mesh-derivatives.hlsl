// A mesh shader differentiates a value that rises by 3 along a row of its quad. Lavapipe has no
// multiview for meshes, so only the reflection is checked with a view.
// RUN: llspv dxc -T lib_6_6 -fspv-target-env=vulkan1.3 %s -DVIEW=SV_ViewID -Fo %t.spv --reflect - | FileCheck %s
// RUN: run-shader %s -T lib_6_6 -DVIEW=SV_GroupID
// CHECK-DAG: "multiviewMeshShader"
// CHECK-DAG: "meshAndTaskShaderDerivatives"
// CHECK-DAG: "VK_KHR_compute_shader_derivatives"

// TARGET: 0 1x1 u32x2 9 9
// DRAW-MESH: 1
// EXPECT-TARGET: 0 u32 10 3

struct Vertex { float4 position : SV_Position; uint2 values : VALUES; };

[shader("mesh")] [numthreads(4, 1, 1)] [outputtopology("triangle")]
void mesh(uint id : SV_GroupIndex, uint view : VIEW, out vertices Vertex corners[4],
          out indices uint3 triangles[1]) {
  SetMeshOutputCounts(4, 1);
  corners[id].position = float4(id == 1 ? 3 : -1, id == 2 ? 3 : -1, 0, 1);
  corners[id].values = uint2(10 + view, ddx(3.0 * id));
  if (id == 0) triangles[0] = uint3(0, 1, 2);
}

[shader("pixel")]
uint2 pixel(Vertex input) : SV_Target { return input.values; }
