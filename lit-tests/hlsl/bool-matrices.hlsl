// A matrix of `bool` keeps its values when it is passed to a function or returned.
// RUN: run-shader %s -T cs_6_0
// BUFFER: 0 u32 0x7FC00000 0 0 0x7FC00000
// EXPECT: 0 u32 1 0 1 1

RWStructuredBuffer<uint4> data : register(u0);

bool2x2 corner(bool2x2 m) { return bool2x2(false, false, m[1][1], false); }

[numthreads(1, 1, 1)]
void main() {
  float4 v = asfloat(data[0]);
  bool2x2 first = isnan(float2x2(v.x, v.y, v.z, v.w)), second = corner(first);
  bool2x2 found = or(first, second);
  data[0] = uint4(found[0][0], found[0][1], found[1][0], found[1][1]);
}
