// The flags bind the heaps.
// RUN: run-shader %s -T cs_6_6 -fvk-bind-resource-heap 3 1 -fvk-bind-sampler-heap 0 0
// TEXTURE: 1.3[0] 2x1 f32 1 2
// TEXTURE: 1.3[1] 2x1 f32 10 20
// SAMPLER: 0[0] nearest
// SAMPLER: 0[1] linear
// BUFFER: 1 f32 0 0
// EXPECT: 1 f32 2 15

RWStructuredBuffer<float> results;

float look(Texture2D<float> image, SamplerState filter, float x) {
  return image.SampleLevel(filter, float2(x, 0.5), 0);
}

[numthreads(1, 1, 1)]
void main() {
  results[0] = look(ResourceDescriptorHeap[0], SamplerDescriptorHeap[0], 0.6);
  results[1] = look(ResourceDescriptorHeap[1], SamplerDescriptorHeap[1], 0.5);
}
