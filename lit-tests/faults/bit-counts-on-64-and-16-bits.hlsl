// countbits and firstbitlow on 64-bit values and countbits on 16-bit values, which Vulkan has for 32
// bits only. Zero and one-sided values are included.
// RUN: run-shader --also-clang %s -enable-16bit-types -T cs_6_5

StructuredBuffer<uint64_t> Wide : register(t0);
StructuredBuffer<uint16_t> Narrow : register(t1);
RWStructuredBuffer<uint> Out : register(u2);

[numthreads(4, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Out[t * 3] = countbits(Wide[t]);
  Out[t * 3 + 1] = firstbitlow(Wide[t]);
  Out[t * 3 + 2] = countbits(Narrow[t]);
}

// BUFFER: 0 u64 0 0xf0f0000000000000 0x600100 0x8000000100000003
// BUFFER: 1 u16 0x8001 0xffff 0 3888
// BUFFER: 2 i32 0*12
// EXPECT: 2 i32 0 -1 2 8 52 16 3 8 0 4 0 6
