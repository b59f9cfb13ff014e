// `precise` reaches all that flows into its value, through variables and calls, and nothing else.
// RUN: llspv dxc -T cs_6_0 %s -Fo %t.spv && spirv-dis %t.spv | FileCheck %s
// RUN: llspv dxc -T cs_6_0 %s -Gis -Fo %t.spv && spirv-dis %t.spv | grep -c NoContraction | grep 4

// CHECK: OpDecorate [[SUM:%[0-9]+]] NoContraction
// CHECK-NEXT: OpDecorate [[QUOTIENT:%[0-9]+]] NoContraction
// CHECK-NEXT: OpDecorate [[ERROR:%[0-9]+]] NoContraction
// CHECK-NOT: NoContraction
// CHECK: [[SUM]] = OpFAdd
// CHECK: OpFMul
// CHECK: [[QUOTIENT]] = OpFDiv
// CHECK: [[ERROR]] = OpFSub

RWStructuredBuffer<float> data;
struct Result { precise float error; float other; };

float divide(float a, float b) { return a / b; }

[numthreads(1, 1, 1)]
void main() {
  float a = data[0], b = data[1], sum = a + b;
  Result result;
  result.other = a * b;
  result.error = divide(sum, a) - b;
  data[0] = result.error;
  data[1] = result.other;
}
