// Values of any type lie in a byte address buffer as in Direct3D, whatever the other buffers' layout.
// RUN: run-shader %s -T cs_6_2 -enable-16bit-types
// RUN: run-shader %s -T cs_6_2 -enable-16bit-types -fvk-use-gl-layout -Zpr
// BUFFER: 0 u32 0  u16 1 2 3 99  f32 4 5 6  u32 0x1f7 2 99 99  f64 7.5  f32 1 2 3 4 5 6
// BUFFER: 1 u32 9*18
// BUFFER: 2 f32 0*16
// EXPECT: 1 u32 9  u16 1 2 3 0  f32 4 5 6  u32 0x1f1 1 9 9  f64 15  f32 1 2 3 4 5 6
// EXPECT: 2 f32 72 12 6  3 5 7 -1 1  7.5 3 2 6  2 3 2 4

struct Base { uint first; uint16_t2 pair; };
struct Small { uint16_t third; };
struct Record : Base {
  Small small;
  float3 position;
  int low : 4;
  int high : 5;
  bool flag;
  uint skipped[1];
  double wide;
  float2x3 basis;
};
struct Padded { uint word; int16_t half_word; };

ByteAddressBuffer input : register(t0);
RWByteAddressBuffer copy : register(u1);
RWStructuredBuffer<float> output : register(u2);

[numthreads(1, 1, 1)]
void main(uint id : SV_GroupIndex) {
  output[0] = sizeof(Record);
  output[1] = sizeof(float3);
  output[2] = sizeof(half3);
  Record record = input.Load<Record>(id);
  output[3] = record.small.third;
  output[4] = record.position.y;
  output[5] = record.low;
  output[6] = record.high;
  output[7] = record.flag;
  output[8] = record.wide;
  output[9] = record.basis._12;
  output[10] = record.basis._21;
  output[11] = record.basis._23;
  output[12] = input.Load<uint16_t>(id + 6);
  output[13] = input.Load<uint16_t2>(id + 6).y;
  output[14] = input.Load<Padded[2]>(id + 24)[0].half_word;
  output[15] = input.Load<float[2]>(id + 56)[1];

  record.first = 9;
  record.low = 1;
  record.skipped[0] = 9;
  record.wide *= 2;
  copy.Store(id, record);
}
