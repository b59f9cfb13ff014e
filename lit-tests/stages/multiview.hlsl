// Every stage of a draw reads the view, and puts it in a digit of its own.
// RUN: run-shader %s -T lib_6_6
// RUN: not run-shader --without multiviewTessellationShader %s -T lib_6_6 2>&1 | FileCheck %s -DNAME=Tessellation
// RUN: not run-shader --without multiviewGeometryShader %s -T lib_6_6 2>&1 | FileCheck %s -DNAME=Geometry
// CHECK: validation layer objects
// CHECK: multiview[[NAME]]Shader

// VIEWS: 3
// TARGET: 0 1x1 u32 9 9 9
// PATCH: 1
// DRAW: 1
// EXPECT-TARGET: 0 u32 700000 711111 722222

struct Point { uint digits : DIGITS; };
struct Corner { float4 position : SV_Position; uint digits : DIGITS; };
struct Factors { float outer[3] : SV_TessFactor; float inner : SV_InsideTessFactor; };

[shader("vertex")]
Point vertex(uint view : SV_ViewID) { return (Point)(70 + view); }

Factors factors() { return (Factors)1; }

[shader("hull")] [domain("tri")] [partitioning("integer")] [outputtopology("triangle_cw")]
[outputcontrolpoints(1)] [patchconstantfunc("factors")]
Point hull(InputPatch<Point, 1> points, uint id : SV_OutputControlPointID, uint view : SV_ViewID) {
  return (Point)(10 * points[id].digits + view);
}

[shader("domain")] [domain("tri")]
Corner domain(Factors patch, float3 at : SV_DomainLocation, const OutputPatch<Point, 1> points,
              uint view : SV_ViewID) {
  Corner result = {4 * at.xy - 1, 0, 1, 10 * points[0].digits + view};
  return result;
}

[shader("geometry")] [maxvertexcount(3)]
void geometry(triangle Corner corners[3], uint view : SV_ViewID, inout TriangleStream<Corner> stream) {
  for (uint i = 0; i < 3; i++) {
    Corner corner = {corners[i].position, 10 * corners[i].digits + view};
    stream.Append(corner);
  }
}

[shader("pixel")]
uint pixel(Corner input, uint view : SV_ViewID) : SV_Target { return 10 * input.digits + view; }
