// One heap holds descriptors of four types, so its binding is mutable.
// RUN: run-shader %s -T cs_6_6
// UNIFORM: 0[0] u32 1 0 0 0
// TEXTURE: 0[1] 2x1 u32 5 6
// RW-TEXTURE: 0[2] 1x1 u32 0
// BUFFER: 0[3] u32 100
// EXPECT: 0[2] u32 106

struct Settings { uint column; };

[numthreads(1, 1, 1)]
void main() {
  ConstantBuffer<Settings> settings = ResourceDescriptorHeap[0];
  Texture2D<uint> image = ResourceDescriptorHeap[settings.column];
  globallycoherent RWTexture2D<uint> result = ResourceDescriptorHeap[2];
  result[(uint2)0] = image[uint2(settings.column, 0)] + ((StructuredBuffer<uint>)ResourceDescriptorHeap[3])[0];
}
