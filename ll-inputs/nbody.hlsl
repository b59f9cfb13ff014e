// -T cs_6_0
// One step of an n-body simulation, with tiles of bodies in groupshared memory.

struct Body { float4 position; float4 velocity; };

cbuffer Step : register(b0) { uint count; float duration; float softening; }
StructuredBuffer<Body> before : register(t1);
RWStructuredBuffer<Body> after : register(u2);
groupshared float4 tile[64];

[numthreads(64, 1, 1)]
void main(uint id : SV_DispatchThreadID, uint lane : SV_GroupIndex) {
  float4 position = before[id].position;
  float4 pull = 0;
  for (uint start = 0; start < count; start += 64) {
    tile[lane] = before[start + lane].position;
    GroupMemoryBarrierWithGroupSync();
    [loop] for (uint i = 0; i < 64; i++) {
      float3 offset = tile[i].xyz - position.xyz;
      float inverse = rsqrt(dot(offset, offset) + softening);
      pull.xyz += offset * tile[i].w * inverse * inverse * inverse;
    }
    GroupMemoryBarrierWithGroupSync();
  }
  float4 velocity = before[id].velocity + pull * duration;
  after[id].velocity = velocity;
  after[id].position = position + velocity * duration;
}
