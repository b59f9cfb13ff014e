// Signed-distance ray marcher with shadows, one reflection bounce and tone mapping, written to a
// typed buffer.
// RUN: run-shader --also-clang %s -fvk-use-dx-layout -T cs_6_0

#define SHAPE_PLANE 0
#define SHAPE_SPHERE 1
#define SHAPE_BOX 2
#define SHAPE_TORUS 3

struct Material {
  float3 albedo;
  float reflectivity;
};

struct Shape {
  float3 center;
  uint kind;
  float3 size;
  float rounding;
  Material material;
};

cbuffer Frame : register(b0) {
  float3 cameraPosition;
  float tanHalfFov;
  float3 sunDirection;
  uint shapeCount;
  uint2 resolution;
  uint maxBounces;
  bool shadowsEnabled;
};

StructuredBuffer<Shape> Shapes : register(t1);
RWBuffer<float4> Color : register(u2);
RWBuffer<int> ShapeIds : register(u3);

static const int MAX_STEPS = 64;
static const float SURFACE = 0.01;
static const float FAR_PLANE = 12.0;

struct Ray {
  float3 origin, direction;
  float3 at(float t) { return origin + direction * t; }
};

struct Intersection {
  bool found;
  int shape;
  float3 position;
};

namespace sdf {
float box(float3 p, float3 halfSize) {
  float3 d = abs(p) - halfSize;
  return length(max(d, 0.0)) + min(max(d.x, max(d.y, d.z)), 0.0);
}

float evaluate(Shape s, float3 p) {
  p -= s.center;
  switch (s.kind) {
  case SHAPE_PLANE:  return dot(p, s.size);
  case SHAPE_SPHERE: return length(p) - s.size.x;
  case SHAPE_BOX:    return box(p, s.size) - s.rounding;
  case SHAPE_TORUS:  return length(float2(length(p.xy) - s.size.x, p.z)) - s.size.y;
  }
  return FAR_PLANE;
}

float3 normal(Shape s, float3 p) {
  const float2 h = float2(0.05, 0);
  return normalize(float3(evaluate(s, p + h.xyy) - evaluate(s, p - h.xyy),
                          evaluate(s, p + h.yxy) - evaluate(s, p - h.yxy),
                          evaluate(s, p + h.yyx) - evaluate(s, p - h.yyx)));
}
}

float sceneDistance(float3 p, out int nearest) {
  float best = 1e9;
  nearest = -1;
  for (uint i = 0; i < shapeCount; i++) {
    float d = sdf::evaluate(Shapes[i], p);
    if (d < best) {
      best = d;
      nearest = i;
    }
  }
  return best;
}

Intersection march(Ray ray) {
  Intersection hit = (Intersection)0;
  float t = 0;
  [loop] for (int i = 0; i < MAX_STEPS && t <= FAR_PLANE; i++) {
    hit.position = ray.at(t);
    float d = sceneDistance(hit.position, hit.shape);
    if (d < SURFACE) {
      hit.found = true;
      return hit;
    }
    t += d;
  }
  hit.shape = -1;
  return hit;
}

float3 sky(float3 direction) {
  return lerp(float3(0.9, 0.9, 1.0), float3(0.3, 0.5, 0.9), saturate(direction.y * 0.5 + 0.5));
}

float sunlight(float3 p, float3 n) {
  Ray toSun = { p, normalize(sunDirection) };
  float facing = dot(n, toSun.direction);
  if (facing <= 0 || (shadowsEnabled && march(toSun).found))
    return 0;
  return facing;
}

[numthreads(8, 8, 1)]
void main(uint3 pixel : SV_DispatchThreadID) {
  if (any(pixel.xy >= resolution))
    return;
  uint index = pixel.y * resolution.x + pixel.x;
  float2 ndc = (2.0 * (float2(pixel.xy) + 0.5) - float2(resolution)) / resolution.y;

  Ray ray;
  ray.origin = cameraPosition;
  ray.direction = normalize(float3(ndc * float2(1, -1) * tanHalfFov, 1));

  float3 radiance = 0;
  float throughput = 1;
  for (uint bounce = 0; bounce < maxBounces; bounce++) {
    Intersection hit = march(ray);
    if (bounce == 0)
      ShapeIds[index] = hit.shape;
    if (!hit.found) {
      radiance += throughput * sky(ray.direction);
      break;
    }
    Material m = Shapes[hit.shape].material;
    float3 n = sdf::normal(Shapes[hit.shape], hit.position);
    ray.origin = hit.position + n * 0.05;
    radiance += throughput * (1 - m.reflectivity) * m.albedo * (0.15 + sunlight(ray.origin, n));
    if (m.reflectivity == 0)
      break;
    throughput *= m.reflectivity;
    ray.direction = reflect(ray.direction, n);
  }
  Color[index] = float4(pow(radiance / (1 + radiance), (float3)(1 / 2.2)), 1);
}

// UNIFORM: 0 u32 0x3d800000 0x3e800000 0 0x3f000000 0x3f000000 0x3f400000 0xbee00000 4 12 8 2 1
// BUFFER: 1 u32 0 0xbf800000 0*3 0x3f800000 0 0 0x3f400000 0x3f400000 0x3f200000 0x3e800000
//   + 0xbf900000 0xbe000000 0x40800000 1 0x3f600000 0*3 0x3f600000 0x3e800000 0x3e000000 0x3f000000
//   + 0x3fa00000 0xbec00000 0x40600000 2 0x3f000000 0x3f200000 0x3f000000 0x3e000000 0x3e000000
//   + 0x3ec00000 0x3f600000 0 0 0x3fa00000 0x40900000 3 0x3f800000 0x3ea00000 0 0 0x3f600000
//   + 0x3f400000 0x3e800000 0
// RW-TEXELS: 2 f32x4 0*384
// RW-TEXELS: 3 i32 0*96
// DISPATCH: 2
// EXPECT: 2 f32 ~0.00005 0.60627025 0.64976805 0.71813995 1 0.60436195 0.64878386 0.7179848 1
//   + 0.6025897 0.64787394 0.717842 1 0.6010809 0.64710236 0.71772134 1 0.62836903 0.60006934
//   + 0.40696242 1 0.48388508 0.4572007 0.29395527 1 0.4808751 0.45427287 0.2918211 1 0.72090286
//   + 0.6945037 0.4953524 1 0.6010809 0.64710236 0.71772134 1 0.6025897 0.64787394 0.717842 1
//   + 0.60436195 0.64878386 0.7179848 1 0.60627025 0.64976805 0.71813995 1 0.615944 0.65482795
//   + 0.7189499 1 0.6145315 0.6540817 0.71882915 1 0.61321086 0.6533863 0.7187171 1 0.61207944
//   + 0.65279233 0.7186216 1 0.61144346 0.5830695 0.39242288 1 0.6107977 0.6521214 0.71851414 1
//   + 0.6107977 0.6521214 0.71851414 1 0.51773214 0.4902473 0.31847242 1 0.61207944 0.65279233
//   + 0.7186216 1 0.61321086 0.6533863 0.7187171 1 0.6145315 0.6540817 0.71882915 1 0.615944
//   + 0.65482795 0.7189499 1 0.625798 0.66010517 0.7198168 1 0.62494534 0.6596436 0.71974003 1
//   + 0.62414503 0.65921116 0.7196683 1 0.62345684 0.65884 0.7196069 1 0.6969047 0.6697537
//   + 0.47075966 1 0.62267417 0.6584186 0.71953726 1 0.62267417 0.6584186 0.71953726 1 0.5571679
//   + 0.529056 0.3483836 1 0.62345684 0.65884 0.7196069 1 0.62414503 0.65921116 0.7196683 1
//   + 0.62494534 0.6596436 0.71974003 1 0.625798 0.66010517 0.7198168 1 0.63554704 0.6654511
//   + 0.7207188 1 0.63527 0.66529745 0.7206925 1 0.62107086 0.5579655 0.60950005 1 0.6426455
//   + 0.55698586 0.6124983 1 0.6297544 0.44230354 0.3222546 1 0.72081363 0.6944113 0.49525836 1
//   + 0.66560996 0.63775855 0.44055772 1 0.5844631 0.5561274 0.37007168 1 0.63478607 0.6650293
//   + 0.72064674 1 0.6350099 0.66515326 0.7206679 1 0.63527 0.66529745 0.7206925 1 0.63554704
//   + 0.6654511 0.7207188 1 0.64490503 0.6707018 0.72162896 1 0.6451665 0.6708502 0.721655 1
//   + 0.6161036 0.56557745 0.60921365 1 0.6439956 0.57478654 0.61356115 1 0.6601347 0.5836004
//   + 0.616526 1 0.37565678 0.35290697 0.22108795 1 0.6458596 0.6712441 0.72172433 1 0.16267975
//   + 0.26367614 0.37565678 1 0.29529208 0.45903057 0.61174554 1 0.29529208 0.45903057 0.61174554 1
//   + 0.29529208 0.45903057 0.61174554 1 0.64490503 0.6707018 0.72162896 1 0.653113 0.66099745
//   + 0.6566645 1 0.65293235 0.66088283 0.65663505 1 0.54981965 0.5044583 0.46429798 1 0.5934624
//   + 0.52130187 0.4746803 1 0.6060363 0.526637 0.47804138 1 0.6524545 0.6605798 0.6565573 1
//   + 0.6524545 0.6605798 0.6565573 1 0.16267975 0.26367614 0.37565678 1 0.29529208 0.45903057
//   + 0.61174554 1 0.29529208 0.45903057 0.61174554 1 0.29529208 0.45903057 0.61174554 1 0.653113
//   + 0.66099745 0.6566645 1 0.65106684 0.65970165 0.6563326 1 0.4548478 0.478505 0.5161858 1
//   + 0.45410633 0.47806343 0.5160939 1 0.3468105 0.2728963 0.2383176 1 0.3373151 0.32043976
//   + 0.29413798 1 0.45275906 0.47726268 0.5159276 1 0.45275906 0.47726268 0.5159276 1 0.16267975
//   + 0.26367614 0.37565678 1 0.29529208 0.45903057 0.61174554 1 0.29529208 0.45903057 0.61174554 1
//   + 0.29529208 0.45903057 0.61174554 1 0.65106684 0.65970165 0.6563326 1 0.6491435 0.6584889
//   + 0.65602386 1 0.6487737 0.65825635 0.65596485 1 0.61476845 0.61059594 0.5763564 1 0.61476845
//   + 0.61059594 0.5763564 1 0.61840314 0.6116671 0.5770032 1 0.64782333 0.6576595 0.6558137 1
//   + 0.64782333 0.6576595 0.6558137 1 0.61059594 0.6139418 0.58914775 1 0.615445 0.62784505
//   + 0.62424827 1 0.615445 0.62784505 0.62424827 1 0.615445 0.62784505 0.62424827 1 0.6491435
//   + 0.6584889 0.65602386 1
// EXPECT: 3 i32 -1*4 3*4 -1*8 3 -1 -1 3 -1*8 3 -1 -1 3 -1*6 1*3 3*3 -1*6 1*3 3 -1 2*4 -1 0 0 1*3 0
//   + 0 2*4 0*4 1 0*3 2*4 0*13
