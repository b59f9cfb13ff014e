// A signed typed buffer is read again after a write that may hit the same texel, while a read-only
// one is fetched twice at one index.
// RUN: run-shader --also-clang %s -T cs_6_5

Buffer<int> Src : register(t0);
StructuredBuffer<uint> At : register(t1);
RWBuffer<int> Cells : register(u2);
RWStructuredBuffer<int> Out : register(u3);

[numthreads(2, 1, 1)]
void main(uint t : SV_GroupIndex) {
  int before = Cells[t * 2];
  Cells[At[t]] = before / 4 + Src[t];
  int after = Cells[t * 2];
  Out[t * 3] = before;
  Out[t * 3 + 1] = after;
  Out[t * 3 + 2] = Src[t] >> 1;
}

// TEXELS: 0 i32 -5 12
// BUFFER: 1 u32 0 3
// RW-TEXELS: 2 i32 -100 -200 -300 -400
// BUFFER: 3 i32 0*6
// EXPECT: 2 i32 -30 -200 -300 -63
// EXPECT: 3 i32 -100 -30 -3 -300 -300 6
