// Closest-hit and shadow rays against a triangle BVH with a local stack and near-child ordering.
// RUN: run-shader --also-clang %s -fvk-use-dx-layout -T cs_6_0

static const int MISS = -1;
static const int OCCLUDED = -2;
static const uint RAY_FLAG_SHADOW = 1;
static const float NO_HIT = 1e30;

struct BvhNode {
  float3 boundsMin;
  uint firstChildOrTriangle;
  float3 boundsMax;
  uint triangleCount;

  bool isLeaf() { return triangleCount != 0; }
};

struct Triangle { float3 v[3]; };

struct Ray {
  float3 origin;
  float tMax;
  float3 direction;
  uint flags;
};

struct Hit {
  float t;
  float2 barycentrics;
  int primitive;
};

template <typename T, int Capacity>
struct Stack {
  T items[Capacity];
  int size;

  void push(T value) { items[size++] = value; }
  T pop() { return items[--size]; }
  bool empty() { return size == 0; }
};

StructuredBuffer<BvhNode> Nodes : register(t0);
StructuredBuffer<Triangle> Triangles : register(t1);
StructuredBuffer<Ray> Rays : register(t2);
RWStructuredBuffer<float3> HitAttributes : register(u3);
RWStructuredBuffer<int> HitIds : register(u4);

template <typename T>
void swap(inout T a, inout T b) { T t = a; a = b; b = t; }

float intersectBox(BvhNode node, float3 origin, float3 invDirection, float tMax) {
  float3 t0 = (node.boundsMin - origin) * invDirection;
  float3 t1 = (node.boundsMax - origin) * invDirection;
  float3 near = min(t0, t1), far = max(t0, t1);
  float enter = max(max(near.x, near.y), max(near.z, 0.0));
  float leave = min(min(far.x, far.y), min(far.z, tMax));
  return enter <= leave ? enter : NO_HIT;
}

bool intersectTriangle(Ray ray, Triangle tri, out float t, out float2 uv) {
  t = 0;
  uv = 0;
  float3 e1 = tri.v[1] - tri.v[0], e2 = tri.v[2] - tri.v[0];
  float3 p = cross(ray.direction, e2);
  float det = dot(e1, p);
  if (abs(det) < 1e-7)
    return false;
  float3 s = ray.origin - tri.v[0];
  uv.x = dot(s, p) / det;
  if (uv.x < 0 || uv.x > 1)
    return false;
  float3 q = cross(s, e1);
  uv.y = dot(ray.direction, q) / det;
  if (uv.y < 0 || uv.x + uv.y > 1)
    return false;
  t = dot(e2, q) / det;
  return t > 0;
}

Hit trace(Ray ray) {
  Hit best = { ray.tMax, float2(0, 0), MISS };
  float3 invDirection = rcp(ray.direction);
  Stack<uint, 16> stack;
  stack.size = 0;
  stack.push(0);

  while (!stack.empty()) {
    BvhNode node = Nodes[stack.pop()];
    if (node.isLeaf()) {
      for (uint i = 0; i < node.triangleCount; i++) {
        uint index = node.firstChildOrTriangle + i;
        float t;
        float2 uv;
        if (!intersectTriangle(ray, Triangles[index], t, uv) || t >= best.t)
          continue;
        if (ray.flags & RAY_FLAG_SHADOW) {
          Hit blocked = { 0.0, float2(0, 0), OCCLUDED };
          return blocked;
        }
        best.t = t;
        best.barycentrics = uv;
        best.primitive = index;
      }
      continue;
    }

    uint first = node.firstChildOrTriangle, second = first + 1;
    float tFirst = intersectBox(Nodes[first], ray.origin, invDirection, best.t);
    float tSecond = intersectBox(Nodes[second], ray.origin, invDirection, best.t);
    if (tSecond < tFirst) {
      swap(first, second);
      swap(tFirst, tSecond);
    }
    if (tSecond < NO_HIT) stack.push(second);
    if (tFirst < NO_HIT) stack.push(first);
  }
  return best;
}

[numthreads(16, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  Hit hit = trace(Rays[id.x]);
  HitAttributes[id.x] = float3(hit.t, hit.barycentrics);
  HitIds[id.x] = hit.primitive;
}

// BUFFER: 0 u32 0xc0700000 0xc0480000 0xc0820000 1 0x40700000 0x40680000 0x40580000 0 0xc0700000
//   + 0xc02c0000 0xc05c0000 3 0xbe400000 0x40680000 0x40580000 0 0xc0100000 0xc0480000 0xc0820000 9
//   + 0x40700000 0x40300000 0x40200000 0 0xc0700000 0xc02c0000 0xc05c0000 5 0xbe400000 0x40680000
//   + 0x3d800000 0 0xc0500000 0xc0240000 0xbf900000 7 0xbf500000 0x40000000 0x40580000 0 0xc0380000
//   + 0xc02c0000 0xc0540000 0 0xbe400000 0x3f500000 0x3d800000 3 0xc0700000 0xbf100000 0xc05c0000 3
//   + 0xbf300000 0x40680000 0xbf400000 3 0xc0300000 0xc0240000 0xbf900000 6 0xbf600000 0xbe800000
//   + 0x40580000 3 0xc0500000 0xbfd80000 0xbf700000 9 0xbf500000 0x40000000 0x40180000 3 0xc0100000
//   + 0xc0480000 0xc0820000 11 0x40700000 0x40300000 0x3fd80000 0 0xbff00000 0xc0140000 0x3d800000
//   + 13 0x40540000 0x40280000 0x40200000 0 0xc0100000 0xc0480000 0xc0820000 12 0x3f000000
//   + 0x400c0000 0x3d800000 3 0xbf880000 0xbe400000 0xc0380000 15 0x40700000 0x40300000 0x3fd80000
//   + 3 0xbff00000 0xbfc80000 0x3d800000 18 0x3fc00000 0x40280000 0x40200000 3 0x3f700000
//   + 0xc0140000 0x3ea00000 21 0x40540000 0x3f200000 0x40040000 3
// BUFFER: 1 f32 -1.75 -1.0625 -0.375 -2.8125 -2.625 -1.4375 -1.1875 -2.4375 0 -1.625 -1.625 -2.75
//   + -1.875 -1.6875 -1.1875 -0.25 -2 -0.5 -1.25 -0.1875 -3.25 -0.5 0.75 -2.5 -2.25 -1.375 -1.125
//   + -2.0625 -0.5 -2.4375 -1.4375 0.3125 -2.9375 -3.6875 0.8125 -0.8125 -2.5625 1.375 -2.3125
//   + -0.75 0.1875 -0.8125 -1.875 2.5 -3.125 -2.6875 2.25 -3.375 -2.8125 3.5625 -2.5625 -3.375
//   + 2.875 -2.8125 -1.8125 -0.375 1.25 -1.9375 -2.25 2.3125 -1.8125 -2.5 1.1875 -1.3125 -1.875
//   + 3.3125 -1.8125 -0.3125 1.3125 -1.375 -2.1875 1.25 -1.5 -1.3125 1.6875 -2.6875 -1.375 0.6875
//   + -0.9375 -0.75 -1.0625 -2.0625 -1.625 0.8125 -1.6875 -0.9375 0.25 -2.375 -0.6875 0.1875
//   + -1.5625 -0.25 -0.875 -0.875 0.3125 1.9375 -3.1875 0.3125 0.125 -2.8125 -0.625 0.6875 -2.25
//   + 1.9375 2.3125 -1.125 1.75 0.9375 -2.1875 2.125 -0.375 0.4375 1.6875 -0.3125 -0.5625 1.625
//   + -0.25 0.0625 0.5 -2.1875 -1.875 -1.4375 -2.1875 -0.0625 -1.1875 0 0.375 -1.4375 -1.8125
//   + -0.5625 -3.0625 -3 0.0625 -1.4375 -4 -1 1.875 0.5 -0.125 1.9375 1.5 2.0625 0.5 -0.125 2.6875
//   + -0.125 -0.375 1.0625 0.625 1.625 1.4375 -0.125 -0.0625 1.25 2.375 -2.8125 3.6875 2.6875
//   + -1.3125 1.3125 0.4375 -2.5625 -1.8125 -1.5 2.1875 -0.9375 -0.5 0.5 -0.625 -0.75 0.625 0.4375
//   + -0.1875 0.125 1.4375 1.5625 1.8125 -0.8125 2.5625 0.4375 0.5625 0.1875 2.25 -0.0625 0.75
//   + 2.4375 1.4375 1.1875 2.0625 1.6875 0.25 1.3125 1 -0.9375 1.125 1.75 -2.25 2 1.4375 -1.125 1.5
//   + 2.25 0.5625 0.9375 2.5625 0.5 1.25 1.9375 -0.5625 1.375 2.9375 0 2 3.25 -0.5625 0.375
// BUFFER: 2 u32 0xc0940000 0xc0880000 0xbec00000 0x41a00000 0x3f500000 0x3f040000 0x3e880000 0
//   + 0xc0640000 0xbf700000 0x405c0000 0x40a00000 0x3f4c0000 0x3e200000 0xbf140000 0 0x40380000
//   + 0xbf400000 0xc0000000 0x40a00000 0xbf000000 0xbe800000 0x3f540000 0 0xc0800000 0x40340000
//   + 0xc0980000 0x41a00000 0x3ea00000 0xbee80000 0x3f580000 1 0xc0900000 0xbee00000 0xbf100000
//   + 0x40a00000 0x3f4c0000 0x3f180000 0xbe000000 0 0x3ee00000 0x40080000 0x401c0000 0x41a00000
//   + 0x3e500000 0xbf300000 0xbf340000 0 0xc0640000 0xc0840000 0xbee00000 0x41a00000 0x3ec00000
//   + 0x3f540000 0x3ed00000 0 0xc0540000 0xc0740000 0x3ea00000 0x41a00000 0x3f240000 0x3f400000
//   + 0x3de00000 1 0xbec00000 0x40700000 0x3ee00000 0x41a00000 0x3e400000 0xbf7c0000 0xbda00000 0
//   + 0xc0380000 0xc0000000 0x3f400000 0x40a00000 0x3eb80000 0x3f5c0000 0xbeb80000 0 0xc0340000
//   + 0x40920000 0x3fd00000 0x41a00000 0x3ea80000 0xbf680000 0xbe800000 0 0x3e000000 0xbff00000
//   + 0xc0780000 0x41a00000 0xbe980000 0x3f3c0000 0x3f1c0000 1 0x409a0000 0x40140000 0xbf700000
//   + 0x40a00000 0xbf5c0000 0xbeb00000 0x3ec80000 0 0xc0240000 0xc0880000 0x40100000 0x40a00000
//   + 0x3f200000 0x3f240000 0xbee00000 0 0x40940000 0x3f600000 0x40940000 0x41a00000 0xbf1c0000
//   + 0xbe880000 0xbf400000 0 0xbf300000 0x40280000 0xbea00000 0x40a00000 0xbe400000 0xbf580000
//   + 0x3f040000 1 0x3f800000 0x404c0000 0x3fd80000 0x41a00000 0xbf040000 0xbeb80000 0xbf480000 0
//   + 0x3fc00000 0x3f500000 0xc02c0000 0x40a00000 0xbe400000 0xbf2c0000 0x3f380000 0 0x40900000
//   + 0x407c0000 0x3f880000 0x41a00000 0xbf240000 0xbf240000 0xbed80000 0 0x3f900000 0x3f700000
//   + 0x40920000 0x41a00000 0xbe300000 0xbea00000 0xbf700000 1 0x3f100000 0x40700000 0x405c0000
//   + 0x41a00000 0xbe200000 0xbf140000 0xbf4c0000 0 0x408c0000 0xc00c0000 0xc0540000 0x41a00000
//   + 0xbf280000 0x3d800000 0x3f400000 0 0xc06c0000 0xc0600000 0x40040000 0x40a00000 0x3ec00000
//   + 0x3f240000 0xbf2c0000 0 0x40340000 0xc08e0000 0xc0440000 0x41a00000 0xbeb00000 0x3f640000
//   + 0x3e980000 1 0xbfa80000 0xbf500000 0x401c0000 0x41a00000 0x3ec00000 0x3f200000 0xbf2c0000 0
//   + 0xc0240000 0x3ec00000 0x40580000 0x40a00000 0x3ef80000 0x3d400000 0xbf600000 0 0xbfb00000
//   + 0xc0300000 0x3fd00000 0x41a00000 0x3f100000 0x3f080000 0xbf200000 0 0x40440000 0x3ea00000
//   + 0x3fe80000 0x41a00000 0xbf640000 0x3e200000 0xbee00000 1 0xc0200000 0xc09e0000 0xbfe80000
//   + 0x41a00000 0x3ee80000 0x3f480000 0x3ed80000 0 0xc0380000 0x3f700000 0xc0880000 0x41a00000
//   + 0x3ea00000 0xbef00000 0x3f540000 0 0x3f800000 0x3f800000 0x40820000 0x41a00000 0xbf000000
//   + 0xbe700000 0xbf580000 0 0xc0440000 0x40040000 0xc0880000 0x40a00000 0x3ee00000 0xbf140000
//   + 0x3f300000 1 0xc08c0000 0xbf100000 0xbf900000 0x40a00000 0x3f6c0000 0xbe700000 0x3e980000 0
//   + 0xc0920000 0xbe000000 0xc09a0000 0x40a00000 0x3f4c0000 0x3c800000 0x3f1c0000 0 0x40380000
//   + 0xc0140000 0xbea00000 0x40a00000 0xbf000000 0x3f600000 0xbd000000 0 0xc08c0000 0x409c0000
//   + 0xc01c0000 0x41a00000 0x3ec80000 0xbf300000 0x3f1c0000 1 0xc0920000 0x3fe00000 0x3f400000
//   + 0x40a00000 0x3f4c0000 0xbf180000 0x3da00000 0 0xc09a0000 0xc0280000 0xbfb00000 0x41a00000
//   + 0x3f740000 0x3e980000 0xbd800000 0 0x3ff00000 0xc0700000 0x40100000 0x41a00000 0xbeb00000
//   + 0x3f4c0000 0xbef80000 0 0 0x403c0000 0x40900000 0x40a00000 0xbdc00000 0xbf2c0000 0xbf3c0000 1
//   + 0xc01c0000 0xc05c0000 0xc0380000 0x41a00000 0x3f240000 0x3f380000 0x3e700000 0 0xc0000000
//   + 0xc0140000 0xc0780000 0x41a00000 0x3f1c0000 0x3e880000 0x3f400000 0 0xc08a0000 0xc0940000
//   + 0x3ff80000 0x40a00000 0x3f280000 0x3f200000 0xbee00000 0 0xbfd00000 0x3d800000 0xc0340000
//   + 0x41a00000 0x3f300000 0x3ef00000 0x3f0c0000 1 0x3d800000 0x40980000 0x40960000 0x41a00000
//   + 0xbe800000 0xbf100000 0xbf4c0000 0 0x3f980000 0x40780000 0xbee00000 0x41a00000 0xbe300000
//   + 0xbf740000 0xbe700000 0 0xc0040000 0xbe400000 0x40280000 0x40a00000 0x3e700000 0x3e100000
//   + 0xbf740000 0 0xbf900000 0x405c0000 0xbfc00000 0x41a00000 0x3ed00000 0xbf640000 0x3e600000 1
// BUFFER: 3 f32 0*144
// BUFFER: 4 i32 0*48
// DISPATCH: 3
// EXPECT: 3 f32 ~0.00001 20 0 0 5 0 0 5 0*5 5 0 0 2.2050712 0.45111513 0.0025680177 3.3620448
//   + 0.68749034 0.026065066 0*3 20 0 0 1.4593698 0.008291874 0.93167496 20 0*5 4.651944 0.43818042
//   + 0.048755832 5 0 0 4.427586 0.22758621 0.27068967 0*3 4.853324 0.40116847 0.48419935 0.2647971
//   + 0.0589187 0.90777946 20 0 0 20 0 0 3.3289526 0.28952456 0.5477387 20 0 0 5 0 0 20 0 0
//   + 3.156619 0.025847523 0.4736923 5 0 0 20 0*5 8.390845 0.93860036 0.059198942 2.324526
//   + 0.21130046 0.13424516 20 0 0 5 0 0 5 0 0 3.5119467 0.5094003 0.012180113 5 0*5 2.6766164
//   + 0.13938193 0.18046011 3.188214 0.71978354 0.02269994 20 0 0 5 0 0 20 0 0 7.035176 0.21105528
//   + 0.10552764 5 0 0 20 0 0 8.81517 0.17294861 0.11500644 20 0 0 2.1341698 0.4530846 0.19156899
//   + 20 0 0
// EXPECT: 4 i32 -1*3 -2 -1 19 8 -2 -1 9 -1 -2 19 -1 22 -2 4 17 -1 -1 19 -1*3 19 -1 -1 -2 19 3 -1*3
//   + 3 -1 -2 11 1 -1*3 23 -1 -1 3 -1 10 -1
