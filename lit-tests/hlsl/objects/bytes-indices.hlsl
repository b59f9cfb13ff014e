// The words of a value share one division of its offset.
// RUN: llspv dxc -T cs_6_0 %s -Fc - | FileCheck %s
// CHECK: OpShiftRightLogical
// CHECK-NOT: OpShiftRightLogical
// RUN: run-shader %s -T cs_6_0
// BUFFER: 0 u32 8 1 2 3 4 5 0 0
// EXPECT: 0 u32 8 1 5 4 3 2 0 0

RWByteAddressBuffer data : register(u0);

[numthreads(1, 1, 1)]
void main() {
  uint offset = data.Load(0);
  data.Store4(offset, data.Load4(offset).wzyx);
}
