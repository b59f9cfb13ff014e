// A compound assignment to a vector of integers computes in the type of both operands.
// RUN: run-shader %s -T cs_6_0 -WX

RWStructuredBuffer<int2> Pairs : register(u0);
StructuredBuffer<float> Factors : register(t1);

typedef vector<int, 2> Pair;
struct Box { Pair corner; };
groupshared int4 Quad;

#define HALVE(v) (v) *= 0.5

template <typename T> T halved(T value) { return value *= 0.5; }

// The right operand comes first, so the sum is of the changed variable.
float bump(inout int2 pair) {
  pair = pair + 1;
  return 0.5;
}

[numthreads(1, 1, 1)]
void main() {
  uint next = 1;
  int2 a = Pairs[0], b = a, c = a, d = a;
  Pairs[next++] *= Factors[0];
  b /= vector<float, 2>(0.5, 0.25), c -= 0.5;
  Box box = {a};
  box.corner %= next > 1 ? 2.5 : 1.5;
  Quad = a.xyxy;
  Quad.wz += a *= 1.5;
  if (next) HALVE(Pairs[next]);
  d += bump(d);
  Pairs[3] = b;
  Pairs[4] = c;
  Pairs[5] = box.corner;
  Pairs[6] = Quad.zw;
  Pairs[7] = halved(Pairs[0]);
  Pairs[8] = d;
}

// BUFFER: 0 i32 4 8  10 20  6 -6  0*12
// BUFFER: 1 f32 0.25
// EXPECT: 0 i32 4 8  2 5  3 -3  8 32  3 7  1 0  16 14  2 4  5 9
