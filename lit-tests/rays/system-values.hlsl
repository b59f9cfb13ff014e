// Every system value of a hit, and a matrix that reaches the host through a payload.
// RUN: run-shader %s -T lib_6_5 -fspv-target-env=vulkan1.2
// RUN: llspv dxc %s -T lib_6_5 -fspv-target-env=vulkan1.2 -Fo %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s

// As in DXC, a matrix in a payload has a column for each row, and a `bool` is one.
// CHECK: OpDecorate {{%.*}} Location 0
// CHECK: %Flags{{[_0-9]*}} = OpTypeStruct %v2bool %_arr_bool_uint_2
// CHECK: %Payload{{[_0-9]*}} = OpTypeStruct %mat3v4float %Flags
struct Flags { bool2 pair; bool list[2]; };
struct Payload { float3x4 transform; Flags flags; };

[[vk::binding(0)]] RWStructuredBuffer<float> results;
[[vk::binding(1)]] RaytracingAccelerationStructure scene;
[[vk::binding(2)]] RWStructuredBuffer<Flags> flags;

static uint count = 0;
void put(float value) { results[count++] = value; }
void put(float3 value) { put(value.x); put(value.y); put(value.z); }

[shader("raygeneration")]
void generate() {
  if (any(DispatchRaysIndex() != uint3(0, 1, 2))) return;
  RayDesc ray = { float3(2.25, 1.25, -1), 0.5, float3(0, 0, 2), 100 };
  Payload payload = (Payload)0;
  payload.flags = flags[0];
  TraceRay(scene, RAY_FLAG_FORCE_OPAQUE, 255, 0, 0, 0, ray, payload);
  flags[0] = payload.flags;
  count = 35;
  put(mul(payload.transform, float4(10, 20, 30, 1)));
}

[shader("closesthit")]
void hit(inout Payload payload, BuiltInTriangleIntersectionAttributes attributes) {
  put(DispatchRaysIndex()); put(DispatchRaysDimensions());
  put(WorldRayOrigin()); put(WorldRayDirection());
  put(ObjectRayOrigin()); put(ObjectRayDirection());
  put(RayTMin()); put(RayTCurrent()); put(RayFlags()); put(HitKind() >= 254);
  put(InstanceID()); put(InstanceIndex()); put(GeometryIndex()); put(PrimitiveIndex());
  put(ObjectToWorld4x3()[3]); put(WorldToObject4x3()[3]); put(WorldToObject3x4()._m03_m13_m23);
  payload.transform = ObjectToWorld3x4();
  payload.flags.pair = payload.flags.pair.yx;
  payload.flags.list[InstanceIndex()] = payload.flags.pair[InstanceIndex()];
}

// BUFFER: 0 f32 9*38
// BUFFER: 2 u32 1 0 0 0
// SCENE: 1 opaque 5 9 9 9  0 0 0  1 0 0  0 1 0
// + triangle 77 2 1 3  0 0 0  1 0 0  0 1 0
// RAY-GENERATION: generate
// RAY-HIT: - - -
// RAY-HIT: hit - -
// TRACE: 1 2 3
// EXPECT: 0 f32 0 1 2  1 2 3  2.25 1.25 -1  0 0 2  0.25 0.25 -4  0 0 2  0.5 2 1 1  77 1 0 0
// + 2 1 3  -2 -1 -3  -2 -1 -3  12 21 33
// EXPECT: 2 u32 0 1 0 1
