// Using a resource does not force a function inline: the handle is forwarded from its global.
// RUN: run-shader --also-clang %s -T cs_6_0
// RUN: llspv dxc -T cs_6_0 -Od %s -Fc - | FileCheck %s --implicit-check-not=keep
// CHECK: OpName [[FETCH:%[0-9]+]] "fetch"
// CHECK-COUNT-2: OpFunctionCall %{{[0-9]+}} [[FETCH]]
// BUFFER: 0 u32 1 2 3
// BUFFER: 1 u32 0*2
// BUFFER: 2 u32 0*2
// EXPECT: 1 u32 1 2
// EXPECT: 2 u32 2 3

StructuredBuffer<uint> Source : register(t0);
RWStructuredBuffer<uint> Even : register(u1);
RWStructuredBuffer<uint> Odd : register(u2);

[noinline] uint fetch(uint i) { return Source[i]; }
void keep(RWStructuredBuffer<uint> buffer, uint i, uint value) { buffer[i] = value; }

[numthreads(2, 1, 1)]
void main(uint t : SV_GroupIndex) {
  keep(Even, t, fetch(t));
  keep(Odd, t, fetch(t + 1));
}
