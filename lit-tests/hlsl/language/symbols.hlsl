// A shader may use the names of the functions that the front end adds or calls.
// RUN: run-shader %s -T cs_6_0
// BUFFER: 0 u32 5 0 0
// EXPECT: 0 u32 5 5 8

RWStructuredBuffer<uint> data;
static uint globals = data[0], initialize = globals;
[[vk::constant_id(0)]] const uint seven = 7;
uint __spirv_SpecConstant(uint value) { return value + 1; }

[numthreads(1, 1, 1)] void main() {
  data[1] = initialize;
  data[2] = __spirv_SpecConstant(seven);
}
