// -T cs_6_0
// Keeps the positive values, with one atomic for each wave.
// Needs clang 23.

StructuredBuffer<float> values : register(t0);
RWStructuredBuffer<float> kept : register(u1);
RWStructuredBuffer<uint> total : register(u2);

[numthreads(64, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
  bool keep = values[id] > 0;
  uint count = WaveActiveCountBits(keep), start = 0;
  if (WaveIsFirstLane()) InterlockedAdd(total[0], count, start);
  uint place = WaveReadLaneAt(start, 0) + WavePrefixCountBits(keep);
  if (keep) kept[place] = values[id];
}
