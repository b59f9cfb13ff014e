// Calls that mix scalars, vectors and element types convert as DXC's do, and are never ambiguous.
// RUN: run-shader %s -T cs_6_0
// BUFFER: 0 f32 1 2 3 4  -1.5 0.25 8 -2
// BUFFER: 1 f32 0*48
// EXPECT: 1 f32 ~1e-4  1 4 9 16  0 0.25 1 0  1 2 2.5 2.5  -1 0 2 -2  4 8 12 16  -1 2 1 4
// + 14 -1 5 10  0 1 1 0  -0.5 0.25 0 0  -1 0 8 -2  -0.75 0.5 0.5 -0.5  1 -1 4 2

StructuredBuffer<float4> input : register(t0);
RWStructuredBuffer<float4> output : register(u1);

enum Limit { Two = 2 };

// A function of the shader's own is preferred to the library's.
float3 saturate(float3 v) { return 5; }

[numthreads(1, 1, 1)]
void main() {
  float4 a = input[0], b = input[1];
  output[0] = pow(a, 2);
  output[1] = clamp(b, 0, 1);
  output[2] = min(2.5, a);
  output[3] = min((int4)b, Two);
  output[4] = ldexp(a, 2);
  output[5] = select(select(b.xyzw < 0.1, int4(2, 2, 2, 0), int4(0, 0, 4, 0)), sign(b), a);
  output[6] = float4(dot(a, a.xyz), dot(b.xy, 1) + 0.25, saturate(a.xyz).x, lerp(0, 40, b.y));
  output[7] = step(0, b);
  float4 whole, exponent;
  output[8] = modf(b, whole);
  output[9] = whole;
  output[10] = frexp(b, exponent);
  output[11] = exponent;
}
