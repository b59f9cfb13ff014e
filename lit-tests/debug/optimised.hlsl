RWStructuredBuffer<uint> data;

uint stop(uint value) {
  uint next = value + 1;
  data[100] = value;
  return next;
}

[numthreads(1, 1, 1)]
void main() {
  uint a = data[0], b = data[1];
  uint flattened = 1, unread = 2, bypassed = 3, counted = 4, overwritten = a;
  if (a > 2) { flattened = b; unread = 20; } else { flattened = a + b; unread = 21; }
  data[101] = flattened;
  if (b > 0) { bypassed = 30; }
  for (uint i = 0; i < a; ++i) { counted += i; }
  data[102] = 0;
  overwritten = a * b;
  data[103] = 0;
  overwritten = b;
  uint first = stop(a), second = stop(b);
  [unroll] for (uint j = 0; j < 2; ++j) {
    uint inner = j * a;
    if (inner > 100) { inner = 0; data[104] = inner; } else { data[105] = inner; }
  }
  uint64_t wide = uint64_t(a) << 40 | b;
  data[106] = uint(wide) + first + second + overwritten;
}

// Where the optimiser removes an assignment or a branch, a variable has its new value or none.
// RUN: llspv dxc -T cs_6_0 %described -Od %s -Fo %t.plain.spv && %validate %t.plain.spv
// RUN: llspv dxc -T cs_6_0 %described -O3 %s -Fo %t.spv && %validate %t.spv
// RUN: %debugger compare %t.plain.spv %t.spv
// RUN: %debugger watch %t.spv | FileCheck %s
// RUN: %debugger watch %t.plain.spv | FileCheck %s --check-prefix PLAIN

// PLAIN:      optimised.hlsl:14 {{.*}} a=4 b=5 flattened=5 unread=20 bypassed=3 counted=4 overwritten=4
// PLAIN-NEXT: optimised.hlsl:17 {{.*}} bypassed=30 counted=10 overwritten=4
// PLAIN-NEXT: optimised.hlsl:19 {{.*}} overwritten=20
// PLAIN:      optimised.hlsl:27 {{.*}} wide.low=5 wide.high=1024

// CHECK:      optimised.hlsl:14 {{.*}} a=4 b=5 flattened=5 unread=? bypassed=3 counted=4 overwritten=4
// CHECK-NEXT: optimised.hlsl:17 {{.*}} bypassed=? counted=? overwritten=4
// CHECK-NEXT: optimised.hlsl:19 {{.*}} overwritten=?
// CHECK-NEXT: optimised.hlsl:5 in stop < main:21 {{.*}} value=4 next=5
// CHECK-NEXT: optimised.hlsl:5 in stop < main:21 {{.*}} value=5 next=6
// CHECK-NEXT: optimised.hlsl:24 {{.*}} overwritten=5 first=5 second=6 {{.*}} j=0 inner=0
// CHECK-NEXT: optimised.hlsl:24 {{.*}} j=1 inner=4
