// A warning names each struct that DXC would lay out otherwise in a byte address buffer.
// RUN: llspv dxc -T cs_6_0 -WX %s -Fo %t.spv 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: llspv dxc -T cs_6_0 -fvk-use-dx-layout %s -Fo %t.spv 2>&1 | count 0
// RUN: run-shader %s -T cs_6_0
// BUFFER: 0 u32 0 1 2 3 4 5 6 7
// EXPECT: 0 u32 4 3 4 3 20 5 6 7

struct Same { uint a; uint3 b; uint2x2 c; };
struct Straddles { uint3 a, b; };
struct Point { uint3 a; };
struct Placed { uint a; [[vk::offset(16)]] uint b; };

RWByteAddressBuffer data;

[numthreads(1, 1, 1)]
void main() {
  uint4 loaded;
  loaded.x = data.Load<Same>(0).c._11;
  // CHECK: warning: {{.*}}'Straddles' is packed in a byte address buffer
  loaded.y = data.Load<Straddles>(0).b.x;
  loaded.z = data.Load<Placed>(0).b + data.Load<Point>(0).a.x;
  // CHECK: warning: {{.*}}'Point[2]' is packed
  loaded.w = data.Load<Point[2]>(0)[1].a.x;
  data.Store4(0, loaded);
  data.Store(16, sizeof(Placed));
}
