// -T cs_6_0
// Push constants, a typed buffer, a constant table and an append buffer.

struct Spark { float2 place; uint age; };
struct Push { float2 origin; float speed; };

[[vk::push_constant]] Push push;
Buffer<uint> lifetimes : register(t0);
AppendStructuredBuffer<Spark> sparks : register(u1);
static const float2 directions[4] = {float2(1, 0), float2(0, 1), float2(-1, 0), float2(0, -1)};

[numthreads(16, 1, 1)]
void main(uint id : SV_DispatchThreadID) {
  Spark spark = {push.origin + push.speed * directions[id % 4], lifetimes[id]};
  if (spark.age != 0) sparks.Append(spark);
}
