// What a device address leads to is laid out by vector-relaxed std430.
// RUN: run-shader %s -T cs_6_6
// PUSH: &0 &1 &2 u32 1
// BUFFER: 0 u32 1 2 3 4 5 6 7 99 8 9 10 99 f32 11 12 13 14 u32 1 99 99 99
// BUFFER: 1 u32 0*20
// BUFFER: 2 u32 0*6
// EXPECT: 1 u32 1 2 3 4 5 6 7 0 8 9 100 0 f32 11 12 130 14 u32 1
// EXPECT: 2 u32 3 9 f32 12 f64 0.5 u32 1

struct Data {
  uint a;
  uint3 b;
  uint3 rows[2];
  float2x2 m;
  bool flag;
  void scale(uint i) { rows[i].z *= 10; m[0][i] *= 10; }
};
struct Arguments { uint64_t from; vk::BufferPointer<Data> to; uint64_t numbers; uint one; };
[[vk::push_constant]] Arguments arguments;

[numthreads(1, 1, 1)]
void main() {
  vk::RawBufferStore((uint64_t)arguments.to, vk::RawBufferLoad<Data>(arguments.from, 16));
  arguments.to.Get().scale(arguments.one);
  vk::RawBufferStore<uint2>(arguments.numbers, uint2(arguments.to.Get().b.y, arguments.to.Get().rows[1][arguments.one]));
  vk::RawBufferStore(arguments.numbers + 8, arguments.to.Get().m._21);
  vk::RawBufferStore<double>(arguments.numbers + 12, 0.5);
  vk::RawBufferStore(arguments.numbers + 20, arguments.to.Get().flag && vk::RawBufferLoad(arguments.from) == 1);
}
