// Two patches of two points each become a quad over one pixel. The patch constant function sees the
// points before and after the hull shader, and the domain shader lists its inputs in another order.
// RUN: run-shader %s -T lib_6_6

// ATTRIBUTE: 0 u32 1 2 3 4
// TARGET: 0 2x1 u32x4 0 0 0 0  0 0 0 0
// PATCH: 2
// DRAW: 4
// EXPECT-TARGET: 0 u32 3 33 12 52  7 73 32 52

struct Input { uint value : VALUE; };
struct Point { float4 position : SV_Position; uint value : B; };
struct Constants {
  float outer[4] : SV_TessFactor;
  float inner[2] : SV_InsideTessFactor;
  uint before : C;
};
struct Output { float4 position : SV_Position; uint4 values : VALUES; };

[shader("vertex")]
Input vertex(Input input) { return input; }

Constants constants(InputPatch<Input, 2> input, const OutputPatch<Point, 4> output, out uint after : A) {
  Constants result = {5, 5, 5, 5, 2, 2, input[0].value + input[1].value};
  after = output[0].value + output[3].value;
  return result;
}

[shader("hull")] [domain("quad")] [partitioning("integer")] [outputtopology("triangle_cw")]
[outputcontrolpoints(4)] [patchconstantfunc("constants")]
Point hull(InputPatch<Input, 2> input, uint id : SV_OutputControlPointID, uint patch : SV_PrimitiveID) {
  Point result = {float4(patch + id % 2 - 1.0, id / 2 * 2 - 1.0, 0, 1), 10 * input[id % 2].value + id};
  return result;
}

[shader("domain")] [domain("quad")]
Output domain(Constants patch, float2 uv : SV_DomainLocation, const OutputPatch<Point, 4> points,
              uint after : A) {
  Output result;
  result.position = lerp(lerp(points[0].position, points[1].position, uv.x),
                         lerp(points[2].position, points[3].position, uv.x), uv.y);
  result.values = uint4(patch.before, after, points[2].value, 10 * patch.outer[3] + patch.inner[1]);
  return result;
}

[shader("pixel")]
uint4 pixel(Output input) : SV_Target { return input.values; }
