// RUN: run-shader %s -T cs_6_0
// BUFFER: 0 u32 1 2 3 4 5 6
// BUFFER: 1 u32 0*9
// EXPECT: 1 u32 2 3 4  24  1 3 5  f32 1.5  u32 6

ByteAddressBuffer input : register(t0);
RWByteAddressBuffer output : register(u1);

[numthreads(1, 1, 1)]
void main() {
  output.Store3(0, input.Load3(4));
  uint size;
  input.GetDimensions(size);
  output.Store(12, size);
  output.Store(16, input.Load<uint2x3>(0)[0]);
  output.Store<float>(28, 1.5);
  output.Store(32, input.Load(20));
}
