// Structured buffers, their counters, and constant buffers, also when they are passed around.
// RUN: run-shader %s -T cs_6_0 -fvk-use-dx-layout
// BUFFER: 0 f32 1 2 3  u32 4  f32 5 6 7  u32 0
// BUFFER: 1 f32 1 2 3 4
// BUFFER: 2 f32 1 2 3 4
// BUFFER: 3 i32 0*3
// BUFFER: 4 i32 1
// BUFFER: 5 i32 10 20 30
// BUFFER: 6 i32 3
// UNIFORM: 7 f32 0.5  i32 -3
// BUFFER: 8 f32 0*12
// BUFFER: 9 i32 7
// EXPECT: 3 i32 0 30 20
// EXPECT: 4 i32 3
// EXPECT: 6 i32 1
// EXPECT: 8 f32 2 16 6 1  3 2  7 8 7  -1.5 1 2
// EXPECT: 9 i32 7

struct Particle {
  float3 position;
  bool is_alive;
};
struct Settings { float scale; int bias; };
struct Tally { float count; float next() { return ++count; } };

StructuredBuffer<Particle> particles : register(t0);
StructuredBuffer<float2x2> by_columns : register(t1);
RWStructuredBuffer<row_major float2x2> by_rows : register(u2);
[[vk::binding(3), vk::counter_binding(4)]] AppendStructuredBuffer<int> produced;
[[vk::binding(5), vk::counter_binding(6)]] ConsumeStructuredBuffer<int> consumed;
ConstantBuffer<Settings> settings : register(b7);
[[vk::binding(8), vk::counter_binding(9)]] RWStructuredBuffer<Tally> output;

void move(ConsumeStructuredBuffer<int> from, AppendStructuredBuffer<int> to) { to.Append(from.Consume()); }
float product(ConstantBuffer<Settings> given) { return given.scale * given.bias; }

[numthreads(1, 1, 1)]
void main() {
  uint stride;
  particles.GetDimensions(output[0].count, stride);
  output[1].count = stride;
  output[2].count = particles.Load(1).position.y;
  output[3].count = particles[0].is_alive + particles[1].is_alive;
  output[4].count = by_columns[0]._12;
  output[5].count = by_rows[0]._12;
  RWStructuredBuffer<Tally> alias = output;
  output[6].count = alias.IncrementCounter();
  output[7].count = output.IncrementCounter();
  output.DecrementCounter();
  output[8].count = output.DecrementCounter();
  output[9].count = product(settings);
  // `Load` gives a copy, and a subscript the element itself.
  output.Load(10).next();
  output[11].count = output[10].next() + 1;
  move(consumed, produced);
  move(consumed, produced);
}
