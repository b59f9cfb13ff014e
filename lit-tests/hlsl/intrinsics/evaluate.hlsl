// An input is found again behind calls, copies, swizzles and subscripts. `at.x` rises by 16 across the pixel.
// RUN: run-shader %s -T lib_6_3
// ATTRIBUTE: 0 f32x4 -1 -1 0 1  3 -1 0 1  -1 3 0 1
// TARGET: 0 1x1 f32x4 0*4
// TARGET: 1 1x1 f32x4 0*4
// TARGET: 2 1x1 f32x2 0*2
// DRAW: 3
// EXPECT-TARGET: 0 f32 ~1e-3 -4 4 -1 0
// EXPECT-TARGET: 1 f32 ~1e-3 0 2 6 7
// EXPECT-TARGET: 2 f32 ~1e-3 6 -8

struct Varyings { float4 position : SV_Position; float2 at : AT; float2x2 basis : BASIS; nointerpolation uint flat : FLAT; };

[shader("vertex")]
Varyings vertex(float4 position : POSITION) {
  Varyings result = { position, 8 * position.xy, 8 * position.xy, 16 * position.xy, 7 };
  return result;
}

float2 nudged(float2 value, int2 by) { return EvaluateAttributeSnapped(value, by); }

float2 picked(float values[3], uint index, Varyings input) {
  struct { float2 other; float values[3]; } both = { input.at, values };
  return float2(EvaluateAttributeSnapped(both.values[index], int2(3, 0)), nudged(both.other, -8).y);
}

[shader("pixel")]
void pixel(Varyings input, out float4 first : SV_Target0, out float4 second : SV_Target1,
           out float2 third : SV_Target2) {
  float2 copy = input.at;
  first = float4(nudged(copy.yx, int2(4, -4)), EvaluateAttributeSnapped(copy.x, int2(15, 0)),
                 EvaluateAttributeCentroid(input.at.y));
  second = float4(EvaluateAttributeAtSample(input.at, 0).x, EvaluateAttributeSnapped(input.basis, int2(1, 3))[1],
                  EvaluateAttributeCentroid(input.flat));
  float values[3] = { input.at, input.basis._21 };
  third = picked(values, input.flat - 5, input);
}
