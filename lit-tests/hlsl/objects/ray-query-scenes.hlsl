// Scenes are chosen at run time, and queries come from arrays and functions.
// RUN: run-shader %s -T cs_6_5 -fspv-target-env=vulkan1.2
// SCENE: 0[0] opaque 1 0 0 1  -1 -1 0  3 -1 0  -1 3 0
// SCENE: 0[1] opaque 2 0 0 1  -1 -1 0  3 -1 0  -1 3 0
// SCENE: 1 opaque 3 0 0 1  -1 -1 0  3 -1 0  -1 3 0
// BUFFER: 2 u32 0*4
// EXPECT: 2 u32 13 23 31 32

RaytracingAccelerationStructure scenes[2] : register(t0), other : register(t1);
RWStructuredBuffer<uint> output : register(u2);

RayQuery<0> started(RaytracingAccelerationStructure scene) {
  RayDesc ray = { 0, 0, 0, 0, 0, 0, 1, 9 };
  RayQuery<0> query;
  query.TraceRayInline(scene, 0, 0xff, ray);
  return query;
}

[numthreads(4, 1, 1)]
void main(uint i : SV_GroupIndex) {
  RaytracingAccelerationStructure scene = scenes[0];
  if (i & 1)
    scene = scenes[1];
  RayQuery<0> queries[2] = { started(scene), started(other) };
  for (uint k = 0; k < 2; ++k) {
    queries[k ^ i / 2].Proceed();
    output[i] = 10 * output[i] + queries[k ^ i / 2].CommittedInstanceID();
  }
}
