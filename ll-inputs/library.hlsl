// -T lib_6_3
// Exported functions, with no entry point.

export float luminance(float3 colour) { return dot(colour, float3(0.25, 0.625, 0.125)); }

export uint greatest_divisor(uint a, uint b) {
  while (b != 0) {
    uint rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}
