// All six stages in one library. The rays meet an opaque triangle, one that is ignored, one that
// ends the search, a box, and nothing. Each shader appends a digit to the payload's trail.
// RUN: run-shader %s -T lib_6_5 -fspv-target-env=vulkan1.2
// RUN: run-shader %s -T lib_6_5 -fspv-target-env=vulkan1.3 -fspv-use-vulkan-memory-model

struct Payload { int trail; float value; bool is_hit; };
struct Data { float value; };
struct Sphere { float3 normal; int code; };
struct Record { int first; float2 rest; };

[[vk::binding(0)]] RWStructuredBuffer<int> results;
[[vk::binding(1)]] RaytracingAccelerationStructure scene;
[[vk::shader_record_ext]] ConstantBuffer<Record> record;
[[vk::shader_record_ext]] cbuffer Scale { float unused; float factor; };

TriangleHitGroup group = { "any", "closest" };

void mark(inout Payload payload, int digit) { payload.trail = payload.trail * 10 + digit; }

[shader("raygeneration")]
void generate() {
  uint index = DispatchRaysIndex().x;
  RayDesc ray = { float3(2 * index + 0.25, 0.5, 0), 0, float3(0, 0, 1), 100 };
  Payload payloads[2] = { { 9, 0, false }, { record.first, 0, false } };
  TraceRay(scene, RAY_FLAG_NONE, 255, 0, 0, 0, ray, payloads[1]);
  results[3 * index] = payloads[1].trail;
  results[3 * index + 1] = round(payloads[1].value);
  results[3 * index + 2] = payloads[1].is_hit;
}

void reject() { IgnoreHit(); }

[shader("anyhit")]
void any(inout Payload payload, BuiltInTriangleIntersectionAttributes attributes) {
  mark(payload, 2);
  for (uint i = 0; i < InstanceIndex(); i++)
    if (InstanceID() == 200) reject();
  if (attributes.barycentrics.y > 0.4) AcceptHitAndEndSearch();
  mark(payload, 9);
}

[shader("closesthit")]
void closest(inout Payload payload, BuiltInTriangleIntersectionAttributes attributes) {
  mark(payload, 3);
  payload.value = InstanceID() + RayTCurrent() + dot(attributes.barycentrics, record.rest);
  payload.is_hit = true;
}

[shader("intersection")]
void intersect() {
  Sphere sphere = { 0, 0, 1, 0 };
  // The hit beyond the ray's end is refused, and the nearest of the others wins.
  sphere.code = ReportHit(200, 1, sphere) ? 1000 : RayTCurrent();
  for (uint i = 0; i < InstanceIndex(); i++) {
    sphere.code += 7;
    ReportHit(7.5 - 0.5 * i, 5, sphere);
  }
}

[shader("closesthit")]
void on_box(inout Payload payload, Sphere sphere) {
  mark(payload, HitKind());
  payload.value = sphere.code * sphere.normal.z;
  // A second ray, which misses, passes the payload on.
  RayDesc ray = { float3(0, 9, 0), 0, float3(0, 0, 1), 1 };
  TraceRay(scene, RAY_FLAG_SKIP_TRIANGLES, 255, 0, 0, 0, ray, payload);
}

[shader("miss")]
void miss(inout Payload payload) {
  mark(payload, 4);
  Data data = { RayTCurrent() };
  CallShader(1, data);
  payload.value += data.value;
}

[shader("callable")]
void scale(inout Data data) { data.value = data.value * factor + DispatchRaysDimensions().x; }

// BUFFER: 0 i32 0*15
// SCENE: 1 opaque 100 0 0 3  0 0 0  1 0 0  0 1 0
// + triangle 200 2 0 4  0 0 0  1 0 0  0 1 0
// + triangle 300 4 0 5  0 0 0  1 0 0  0 1 0
// + box 400 6 0 6  0 0 0  1 1 2
// RAY-GENERATION: generate i32 1
// RAY-MISS: miss
// RAY-HIT: closest any - i32 0 f32 40 4000
// RAY-HIT: closest any -
// RAY-HIT: closest any - i32 0 f32 80 8000
// RAY-HIT: on_box - intersect
// RAY-CALLABLE: scale f32 0 2
// RAY-CALLABLE: scale f32 0 3
// TRACE: 5
// EXPECT: 0 i32 13 2113 1  124 305 0  123 4325 1  154 129 0  14 305 0
