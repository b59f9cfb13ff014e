// What the geometry, tessellation and mesh stages refuse.
// RUN: not llspv dxc -spirv -fspv-target-env=vulkan1.3 -T lib_6_6 %s -Fo %t 2>&1 | FileCheck %s

struct Vertex { float4 position : SV_Position; };

// CHECK: this primitive must be an array of 3
[shader("geometry")] [maxvertexcount(3)]
void short_input(triangle Vertex corners[2], inout PointStream<Vertex> stream) {}

// CHECK: a second stream is not supported
[shader("geometry")] [maxvertexcount(3)]
void streams(point Vertex corners[1], inout PointStream<Vertex> a, inout PointStream<Vertex> b) {}

// CHECK: in Vulkan 'partitioning' is one of integer, fractional_even, fractional_odd, not 'pow2'
// CHECK: no function called 'absent' is defined
[shader("hull")] [partitioning("pow2")] [outputcontrolpoints(3)] [patchconstantfunc("absent")]
Vertex hull(InputPatch<Vertex, 3> points) { return points[0]; }

// CHECK: 'SV_TessFactor' has at most 4 factors
[shader("domain")] [domain("quad")]
float4 domain(float factors[5] : SV_TessFactor) : SV_Position { return factors[0]; }

// CHECK: 'indices' must be an 'out' array of up to 256 'uint2'
[shader("mesh")] [numthreads(1, 1, 1)] [outputtopology("line")]
void mesh(out vertices Vertex corners[3], out indices uint3 lines[1]) {}
