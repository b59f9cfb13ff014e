// With -Gis, no expansion fuses a multiplication with an addition.
// RUN: llspv dxc -T cs_6_0 -Gis %s -Fo %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s --implicit-check-not=Fma

// CHECK: NoContraction
// CHECK: OpMatrixTimesMatrix
// CHECK: OpFMul
// CHECK: OpFAdd

RWStructuredBuffer<float3x3> matrices;

[numthreads(1, 1, 1)]
void main() {
    matrices[0] = mul(matrices[1], matrices[2]);
    matrices[1][0] = matrices[2][0] * matrices[2][1] + matrices[2][2];
}
