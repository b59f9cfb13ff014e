// A TextureBuffer and a tbuffer are storage buffers, so their arrays have no padding.
// RUN: run-shader %s -T cs_6_0
// BUFFER: 0 u32 1 2 3
// BUFFER: 1 u32 10 20
// BUFFER: 2 u32 0 0
// EXPECT: 2 u32 23 2

struct Table { uint first; uint rest[2]; };
TextureBuffer<Table> table : register(t0);
tbuffer Tens : register(t1) { uint tens[2]; };
RWStructuredBuffer<uint> results : register(u2);

uint second(TextureBuffer<Table> it) { Table whole = it; return whole.rest[0]; }

[numthreads(1, 1, 1)]
void main() {
  results[0] = table.rest[table.first] + tens[table.first];
  results[1] = second(table);
}
