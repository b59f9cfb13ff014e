// The counter of an append buffer follows it. Those of other buffers come last, in the order of
// their first use, and only for a buffer that is counted in or copied.
// RUN: run-shader %s -T cs_6_0
// RUN: llspv dxc -T cs_6_0 %s -Fo %t.spv && spirv-dis %t.spv | FileCheck %s --implicit-check-not=counter_var_plain
// CHECK-DAG: OpName %type_ACSBuffer_counter "type.ACSBuffer.counter"
// CHECK-DAG: OpMemberName %type_ACSBuffer_counter 0 "counter"
// CHECK-DAG: OpName %type_AppendStructuredBuffer_uint "type.AppendStructuredBuffer.uint"
// CHECK-DAG: OpDecorate %counter_var_queue Binding 3
// CHECK-DAG: OpDecorate %counter_var_second Binding 6
// CHECK-DAG: OpDecorate %counter_var_first Binding 7
// CHECK-DAG: OpDecorate %counter_var_placed Binding 9

// BUFFER: 0 u32 0*2
// BUFFER: 1 u32 0*2
// BUFFER: 2 u32 0*2
// BUFFER: 3 u32 1
// BUFFER: 4 u32 0*2
// BUFFER: 5 u32 0*2
// BUFFER: 6 u32 1
// BUFFER: 7 u32 0
// BUFFER: 9 u32 2
// EXPECT: 0 u32 20 0
// EXPECT: 1 u32 0 10
// EXPECT: 2 u32 0 30
// EXPECT: 3 u32 2
// EXPECT: 4 u32 50 0
// EXPECT: 5 u32 0 40
// EXPECT: 6 u32 2
// EXPECT: 7 u32 1
// EXPECT: 9 u32 1

RWStructuredBuffer<uint> first, second;
AppendStructuredBuffer<uint> queue;
RWStructuredBuffer<uint> plain;
[[vk::counter_binding(9)]] RWStructuredBuffer<uint> placed;

void push(RWStructuredBuffer<uint> buffer, uint value) { buffer[buffer.IncrementCounter()] = value; }

[numthreads(1, 1, 1)]
void main() {
  plain[0] = 50;
  second[second.IncrementCounter()] = 10;
  push(first, 20);
  queue.Append(30);
  placed[placed.DecrementCounter()] = 40;
}
