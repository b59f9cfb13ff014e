// Wave operations see the lanes that the source gives them, however the graph is restructured.
// RUN: run-shader --also-clang %s -T cs_6_5

RWStructuredBuffer<uint> Data : register(u0);

uint lanes() { return WaveActiveSum(1u); }

// Lanes 0 and 1 fall through into the case of lane 2.
uint fall_through(uint kind) {
  uint result = 0;
  switch (kind) {
  case 0:
  case 1:
    result = lanes() * 10;
  case 2:
    result += lanes();
    break;
  default:
    result = 90 + lanes();
  }
  return result;
}

// Lanes 1 and 3 reach the else by the first condition, and lane 2 by the second.
uint short_circuit(uint kind) {
  if (kind % 2 == 0 && Data[kind] == 0)
    return 10 + WaveActiveMax(kind);
  return 20 + lanes();
}

// Lane k returns from the inner loop in outer iteration k / 2, unless it is lane 3.
uint two_levels(uint kind) {
  [loop] for (uint i = 0; i < Data[2]; i++) {
    [loop] for (uint j = 0; j < Data[3]; j++) {
      if (kind != 3 && j == 1 && i == kind / 2)
        return 10 * i + lanes();
    }
  }
  return 90 + WaveActiveMax(kind);
}

[numthreads(4, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  uint kind = Data[lane];
  Data[4 + lane] = fall_through(kind);
  Data[8 + lane] = short_circuit(kind);
  Data[12 + lane] = two_levels(kind);
  Data[16 + lane] = lanes();
}

// BUFFER: 0 u32 0 1 2 3 0*16
// EXPECT: 0 u32 0 1 2 3  23 23 3 91  10 23 23 23  2 2 11 93  4*4
