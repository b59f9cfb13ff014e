// Each instance of a geometry shader covers one pixel, through a function that another entry point
// appends with too. The upper row is drawn, or the lower one if y is inverted.
// RUN: run-shader %s -T lib_6_6
// RUN: sed 's/u32 321 1321 0 0$/u32 0 0 321 1321/' %s > %t.hlsl
// RUN: run-shader %t.hlsl -T lib_6_6 -fvk-invert-y

// ATTRIBUTE: 0 u32 1 20 300
// TARGET: 0 2x2 u32 0 0 0 0
// ENTRY: vertex geometry pixel
// DRAW: 3
// EXPECT-TARGET: 0 u32 321 1321 0 0

struct Vertex {
  float4 position : SV_Position;
  float clipped : SV_ClipDistance;
  uint value : VALUE;
};

// A library may mix any stages.
[shader("miss")]
void miss(inout Vertex missed) { missed.value = 0; }

[shader("vertex")]
Vertex vertex(uint value : VALUE) {
  Vertex result = {float4(0, 0, 0, 1), 1, value};
  return result;
}

void square(inout TriangleStream<Vertex> stream, Vertex corner, float left) {
  for (uint i = 0; i < 4; i++) {
    corner.position.xy = float2(left + i % 2, -float(i / 2));
    stream.Append(corner);
  }
  stream.RestartStrip();
}

[shader("geometry")] [maxvertexcount(4)]
void other(point Vertex corners[1], inout TriangleStream<Vertex> stream) {
  square(stream, corners[0], 0);
}

[shader("geometry")] [maxvertexcount(4)] [instance(2)]
void geometry(triangle Vertex corners[3], uint instance : SV_GSInstanceID,
              uint primitive : SV_PrimitiveID, inout TriangleStream<Vertex> stream) {
  Vertex corner = corners[instance];
  corner.value = corners[0].value + corners[1].value + corners[2].value + 1000 * instance + primitive;
  square(stream, corner, instance - 1.0);
}

[shader("pixel")]
uint pixel(Vertex input) : SV_Target { return input.value; }
