RWStructuredBuffer<int> data;

enum Mode { Idle, Busy = 5 };
struct Base { int id; };
struct Light : Base {
  float3 colour;
  bool isOn;
  uint low : 4;
  int high : 28;

  void dim(float by) { colour *= by; data[8] = id; }
};

static int calls = 10;
groupshared float tile[2];

int twice(int value, inout int total) {
  int doubled = 2 * value;
  total += doubled;
  data[9] = ++calls;
  return doubled;
}

[numthreads(1, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  int seed = data[id.x];
  float unread = seed * 0.5;
  Mode mode = seed > 0 ? Busy : Idle;
  float2x3 m = { 1, 2, 3, 4, 5, seed };
  Light light = { 7, float3(2, 4, 8), true, 3, -seed };
  int table[2][2] = { 1, 2, 3, 4 };
  table[seed & 1][1] = -1;
  tile[1] = unread;
  int sum = 0;
  for (int i = 0; i < 2; ++i) {
    int seed = twice(i + 1, sum);
    data[1] = seed;
  }
  light.dim(0.5);
  data[2] = sum + table[1][seed & 1];
}

// RUN: llspv dxc -T cs_6_0 -HV 2021 %described -Od %s -Fo %t.plain.spv && %validate %t.plain.spv
// RUN: llspv dxc -T cs_6_0 -HV 2021 %described -O3 %s -Fo %t.spv && %validate %t.spv

// Each variable has its type, its scope and its place, optimised or not.
// RUN: %debugger describe %t.plain.spv | FileCheck %s --match-full-lines
// RUN: %debugger describe %t.spv | FileCheck %s --match-full-lines
// CHECK-DAG: global calls: int in the unit at variables.hlsl:14
// CHECK-DAG: global tile: float[2] in the unit at variables.hlsl:15
// CHECK-DAG: function main(uint3) -> void at variables.hlsl:25
// CHECK-DAG: parameter 1 id: uint3 in main at variables.hlsl:25
// CHECK-DAG: local seed: int in main at variables.hlsl:26
// CHECK-DAG: local unread: float in main at variables.hlsl:27
// CHECK-DAG: enum Mode at variables.hlsl:3 { Idle = 0, Busy = 5 }
// CHECK-DAG: local mode: Mode in main at variables.hlsl:28
// CHECK-DAG: local m: 2 rows of float3 in main at variables.hlsl:29
// CHECK-DAG: struct Base at variables.hlsl:4 { id: int @0+32; }
// CHECK-DAG: struct Light at variables.hlsl:5 { Base: Base @0+32; colour: float3 @32+96; isOn: bool @128+32; low: uint @160+4; high: int @192+28; }
// CHECK-DAG: local light: Light in main at variables.hlsl:30
// CHECK-DAG: local table: int[2][2] in main at variables.hlsl:31
// CHECK-DAG: local sum: int in main at variables.hlsl:34
// CHECK-DAG: local i: int in main/block:35 at variables.hlsl:35
// CHECK-DAG: local seed: int in main/block:35/block:35 at variables.hlsl:36
// CHECK-DAG: inlined at line 39 of main
// CHECK-DAG: function dim(Light, float) -> void at variables.hlsl:11
// CHECK-DAG: parameter 1 this: Light in dim at variables.hlsl:11
// CHECK-DAG: parameter 2 by: float in dim at variables.hlsl:11
// CHECK-DAG: function twice(int, int) -> int at variables.hlsl:17
// CHECK-DAG: parameter 1 value: int in twice at variables.hlsl:17
// CHECK-DAG: parameter 2 total: int in twice at variables.hlsl:17
// CHECK-DAG: local doubled: int in twice at variables.hlsl:18

// At -Od each has its value. The debugger's `data[0]` is 4, and `tile[0]` is never written.
// RUN: %debugger watch %t.plain.spv | FileCheck %s --check-prefix WATCH
// WATCH:      variables.hlsl:20 in twice: tile[0]=? tile[1]=2 calls=11 value=1 total=2 doubled=2
// WATCH-NEXT: variables.hlsl:37 in main/block:35/block:35: {{.*}} seed=2 {{.*}} sum=2 i=0
// WATCH-NEXT: variables.hlsl:20 in twice: {{.*}} calls=12 value=2 total=6 doubled=4
// WATCH-NEXT: variables.hlsl:37 in main/block:35/block:35: {{.*}} seed=4 {{.*}} sum=6 i=1
// WATCH-NEXT: variables.hlsl:11 in dim < main:39: {{.*}} this.colour[2]=4 {{.*}} by=0.5
// WATCH-NEXT: variables.hlsl:40 in main: {{.*}} id[0]=0 id[1]=0 id[2]=0 seed=4 unread=2 mode=5
// WATCH-SAME:   m[0][0]=1 m[0][1]=2 m[0][2]=3 m[1][0]=4 m[1][1]=5 m[1][2]=4
// WATCH-SAME:   light.Base.id=7 light.colour[0]=1 light.colour[1]=2 light.colour[2]=4
// WATCH-SAME:   light.isOn=true light.low=3 light.high=-4
// WATCH-SAME:   table[0][0]=1 table[0][1]=-1 table[1][0]=3 table[1][1]=4 sum=6{{$}}

// RUN: %debugger compare %t.plain.spv %t.spv | FileCheck %s --check-prefix KEPT
// KEPT: {{[6-9][0-9]}} of 100 values are kept

// RenderDoc shows no value of a variable whose type is a DebugTypeEnum.
// RUN: spirv-dis %t.plain.spv | FileCheck %s --check-prefix ENUM
// ENUM:      DebugTypeEnum [[NAME:%[0-9]+]]
// ENUM-NEXT: [[NUMBER:%[0-9]+]] = {{.*}} DebugTypeBasic [[NAME]]
// ENUM:      DebugLocalVariable {{%[0-9]+}} [[NUMBER]]
