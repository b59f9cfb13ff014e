// Five rays along z: at an opaque triangle, at one that is committed, at one that is not, at a box,
// and at nothing. A copy of a query, in a parameter or a struct, is the same query.
// RUN: run-shader %s -T cs_6_5 -fspv-target-env=vulkan1.2
// SCENE: 0 opaque 10 0 0 3  0 0 0  1 0 0  0 1 0
// + triangle 11 2 0 4  0 0 0  1 0 0  0 1 0
// + triangle 12 4 0 5  0 0 0  1 0 0  0 1 0
// + box 13 6 0 6  0 0 0  1 1 1
// BUFFER: 1 f32 0*60
// EXPECT: 1 f32 ~1e-4 1 3 10 0  0.25 0.5 0 3  0 -3 0 1
// + 1 4 11 1  0.25 0.5 2 4  -2 -4 1 1
// + 0 0 0 0  0 0 0 0  0 0 0 0
// + 2 6.5 13 3  0 0 6 6  -6 -6 3 0
// + 0 0 0 0  0 0 0 0  0 0 0 0

RaytracingAccelerationStructure scene : register(t0);
RWStructuredBuffer<float4> output : register(u1);

typedef RayQuery<RAY_FLAG_NONE> Query;
struct Tracer { uint steps; Query query; };
static RayQuery<RAY_FLAG_SKIP_PROCEDURAL_PRIMITIVES> shadow;

void consider(Query query) {
  if (query.CandidateType() == CANDIDATE_PROCEDURAL_PRIMITIVE) {
    if (query.CandidateProceduralPrimitiveNonOpaque())
      query.CommitProceduralPrimitiveHit(query.WorldRayDirection().z * 6.5);
  } else if (query.CandidateInstanceID() == 11 && query.CandidateTriangleRayT() > query.RayTMin()) {
    query.CommitNonOpaqueTriangleHit();
  }
}

bool isShadowed(RaytracingAccelerationStructure within, RayDesc ray) {
  shadow.TraceRayInline(within, RAY_FLAG_FORCE_OPAQUE, 0xff, ray);
  shadow.Proceed();
  return shadow.CommittedStatus() != COMMITTED_NOTHING;
}

[numthreads(5, 1, 1)]
void main(uint i : SV_GroupIndex) {
  RayDesc ray = { 2.0 * i + 0.25, 0.5, 0, 0.5, 0, 0, 1, 100 };
  Tracer tracer;
  tracer.query = Query();
  Query query = tracer.query;
  query.TraceRayInline(scene, RAY_FLAG_NONE, 0xff, ray);
  while (tracer.query.Proceed())
    consider(query);
  uint status = query.CommittedStatus();
  if (status == COMMITTED_NOTHING)
    return;
  float2 weights = status == COMMITTED_TRIANGLE_HIT ? query.CommittedTriangleBarycentrics() : 0;
  output[3 * i] = float4(status, query.CommittedRayT(), query.CommittedInstanceID(), query.CommittedInstanceIndex());
  output[3 * i + 1] = float4(weights, query.CommittedObjectToWorld3x4()._14_34);
  output[3 * i + 2] = float4(query.CommittedWorldToObject4x3()[3].xz,
                             query.CommittedInstanceContributionToHitGroupIndex(), isShadowed(scene, ray));
}
