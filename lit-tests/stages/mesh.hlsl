// An amplification shader starts a mesh for each of two pixels. Different invocations write the lanes
// of a vertex, and a second triangle is culled. In a library the payload is copied, and alone the
// variable is the payload itself.
// RUN: run-shader %s -T lib_6_6
// RUN: llspv dxc -spirv -fspv-target-env=vulkan1.3 %s -T as_6_6 -E task -Fo %t.task.spv
// RUN: llspv dxc -spirv -fspv-target-env=vulkan1.3 %s -T ms_6_6 -E mesh -DPASSED -Fo %t.mesh.spv
// RUN: llspv dxc -spirv -fspv-target-env=vulkan1.3 %s -T ps_6_6 -E pixel -Fo %t.pixel.spv
// RUN: run-shader --input %t.task.spv --input %t.mesh.spv --input %t.pixel.spv %s
// RUN: spirv-dis %t.task.spv | FileCheck %s --implicit-check-not '{{Variable.* Workgroup}}'
// RUN: spirv-dis %t.mesh.spv | FileCheck %s --implicit-check-not '{{Variable.* Function}}'
// CHECK: OpTypeArray %bool
// CHECK: OpVariable {{.*}} TaskPayloadWorkgroupEXT

// TARGET: 0 2x1 u32x4 0 0 0 0  0 0 0 0
// DRAW-MESH: 1
// EXPECT-TARGET: 0 u32 100 101 102 7  203 204 205 8

struct Payload { uint bases[2]; bool is_second[2]; float2x3 steps; };
struct Vertex { float4 position : SV_Position; float clipped : SV_ClipDistance; uint3 values : VALUES; };
struct Primitive { uint id : SV_PrimitiveID; bool is_culled : SV_CullPrimitive; };

groupshared Payload given;

[shader("amplification")] [numthreads(2, 1, 1)]
void task(uint id : SV_GroupIndex) {
  given.bases[id] = 100 * (id + 1);
  given.is_second[id] = id == 1;
  given.steps[id] = float3(0, 1, 2) + 3 * id;
  DispatchMesh(2, 1, 1, given);
}

void describe(out Primitive primitive, uint id, bool is_culled) {
  primitive.id = id;
  primitive.is_culled = is_culled;
}

void connect(out indices uint3 triangles[2], uint id) { triangles[id] = uint3(0, 1, 2); }

[shader("mesh")] [numthreads(3, 1, 1)] [outputtopology("triangle")]
void mesh(uint id : SV_GroupThreadID, uint group : SV_GroupID, in payload Payload input,
          out vertices Vertex corners[3], out indices uint3 triangles[2],
          out primitives Primitive faces[2]) {
  SetMeshOutputCounts(3, 2);
  corners[id].position = float4(id == 2 ? group * 4 - 2.0 : 0, id == 2 ? 0 : id * 2 - 1.0, 0, 1);
  corners[id].clipped = 1;
  for (uint i = 0; i < 3; i++)
    corners[i].values[id] = input.bases[group] + input.steps[input.is_second[group]][id];
  if (id < 2) {
#ifdef PASSED
    connect(triangles, id);
#else
    triangles[id] = uint3(0, 1, 2);
#endif
    // Lavapipe aborts if the lanes of a store to CullPrimitiveEXT differ.
    describe(faces[0], 7 + group, false);
    describe(faces[1], 57, true);
  }
}

[shader("pixel")]
uint4 pixel(uint3 values : VALUES, uint id : SV_PrimitiveID) : SV_Target { return uint4(values, id); }
