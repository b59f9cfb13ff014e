// Permutations of bytes, and a float as the bits of a half.
// RUN: run-shader %s --workgroup-size 1

#include "Inputs/cuda.h"

extern "C" __device__ unsigned __nv_byte_perm(unsigned, unsigned, unsigned);

__global__ void k(unsigned *data) {
  data[3] = __nvvm_prmt(data[0], data[1], data[2]);
  data[4] = __nv_byte_perm(data[0], data[1], data[2]);
  data[5] = (unsigned short)__nvvm_f2h_rn(data[5] * 0.5f);
}

// BUFFER: 0 u32 0x33221100 0xF7665544 0x9F52 0 0 3
// EXPECT: 0 u32 _ _ _ 0x00FF5522 0x11F75522 0x3E00
