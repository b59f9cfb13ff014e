// -T cs_6_2 -enable-16bit-types
// Random numbers from 64-bit state, stored as 16-bit floats.

[[vk::constant_id(0)]] const uint rounds = 4;
RWStructuredBuffer<uint64_t> states : register(u0);
RWStructuredBuffer<half> numbers : register(u1);

[numthreads(64, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
  uint64_t state = states[id];
  for (uint i = 0; i < rounds; i++) {
    state = state * 6364136223846793005 + 1;
    state ^= state >> 29;
  }
  states[id] = state;
  numbers[id] = (half)((uint)(state >> 54) / 1024.0);
}
