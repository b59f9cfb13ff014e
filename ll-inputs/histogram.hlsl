// -T cs_6_0
// A histogram of bytes, by atomics in groupshared memory and then in a buffer.
// Needs clang 23.

ByteAddressBuffer bytes : register(t0);
RWStructuredBuffer<uint> totals : register(u1);
groupshared uint bins[256];

[numthreads(256, 1, 1)]
void main(uint id : SV_DispatchThreadID, uint lane : SV_GroupIndex) {
  bins[lane] = 0;
  GroupMemoryBarrierWithGroupSync();
  uint word = bytes.Load(4 * id);
  for (uint shift = 0; shift < 32; shift += 8) InterlockedAdd(bins[word >> shift & 0xFF], 1);
  GroupMemoryBarrierWithGroupSync();
  InterlockedAdd(totals[lane], bins[lane]);
}
