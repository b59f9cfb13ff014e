// Old spellings, and names that only pasting makes.
// RUN: run-shader %s -T cs_5_0 -HV 2018 -WX -D T=3 -D R
// BUFFER: 0 u32 0 1 2 3
// EXPECT: 0 u32 0 3 4 2018

#define VECTOR(type, lanes) type##lanes
#define CALL(first, second) first##second
static const uint distance = 2;
RWStructuredBuffer<VECTOR(uint, 4)> data : register(u0);

struct Pair;
struct Pair { min16uint gain; dword count; };

[noinline] precise float twice(uniform float x) { return 2 * x; }

[numthreads(1, 1, 1)]
void main() {
  vector v = data[0];
  Pair s = {T, 0};
  [allow_uav_condition] for (; s.count != distance; s.count++) {}
  bool2 both = v.xy > 0 && v.zw > 0;
  data[0] = uint4(both * s.gain, CALL(sq, rt)(twice(s.count) * 4), __HLSL_VERSION);
}
