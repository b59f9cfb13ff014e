// `mul` in all its forms, also with sides that do not fit, and functions that go element by element.
// RUN: run-shader %s -T cs_6_0
// BUFFER: 0 f32 1 2 3 4  5 6 0 0
// BUFFER: 1 f32 0*32
// EXPECT: 1 f32 ~1e-3  9 12 15 0  14 32 5 14  14 32 32 77  1 4 2 5  9 12 15 30  1 4 25 36  -3 -21 1 16
// + 12 15 4 9

StructuredBuffer<float4> input : register(t0);
RWStructuredBuffer<float4> output : register(u1);

[numthreads(1, 1, 1)]
void main() {
  float4 a = input[0], b = input[1];
  float2x3 m = {a.x, a.y, a.z, a.w, b.x, b.y};
  output[0] = float4(mul(a.xy, m), 0);
  output[1] = float4(mul(m, a.xyz), mul(m, a.xy));
  float2x2 square = mul(m, transpose(m));
  output[2] = float4(square[0], square[1]);
  float3x2 turned = transpose(m);
  output[3] = float4(turned[0][0], turned[0][1], turned[1][0], turned[1][1]);
  output[4] = float4(mul((int4)a, m), mul(a, a));
  float2x3 squares = pow(m, 2);
  output[5] = float4(squares[0][0], squares[0][1], squares[1][1], squares[1][2]);
  float2x2 corner = {a.x, a.y, a.w, b.x};
  float3x3 three = {a.x, a.y, a.z, a.w, b.x, b.y, 7, 8, 16};
  matrix doubled = {2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 0, 0, 0, a.y};
  output[6] = float4(determinant(corner), determinant(three), all(m), determinant(doubled));
  output[7] = float4(mul(m, 2)[1][2], mul(3, m)[1][1], select(m, m, 0)[1][0], select(false, m, 9)[1][1]);
}
