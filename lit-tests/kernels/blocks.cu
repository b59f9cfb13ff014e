// Indices, both kinds of shared memory, barriers that count, and atomic operations.
// RUN: run-shader %s --workgroup-size 4,2

#include "Inputs/cuda.h"

struct Scale {
  short offset;
  float factor;
};

__device__ const int primes[4] = {2, 3, 5, 7};

__global__ void k(const int *in, Scale scale, int *out, unsigned *counters, float *sum) {
  __shared__ int fixed[8];
  extern __shared__ int dynamic[];
  int lane = threadIdx.y * blockDim.x + threadIdx.x, id = blockIdx.x * 8 + lane;
  fixed[lane] = in[id];
  dynamic[lane] = primes[threadIdx.x] * gridDim.x;
  __syncthreads();
  int *either = lane & 1 ? fixed : dynamic;
  int odd = __nvvm_bar0_popc(in[id] & 1), all = __nvvm_bar0_and(in[id]), any = __nvvm_bar0_or(!in[id]);
  out[id] = either[7 - lane] + scale.offset * odd + 1000 * all + 2000 * any;
  __nvvm_atom_inc_gen_ui(counters, 4);
  __nvvm_atom_max_gen_ui(counters + 1, -id);
  __nvvm_membar_gl();
  __nvvm_atom_add_gen_f(sum, scale.factor);
}

// DISPATCH: 2
// SPEC: 3 u32 32
// PUSH: i16 100 0 f32 0.5
// BUFFER: 0 i32 1 2 3 4 5 6 7 8  0 1 0 0 0 0 0 0
// BUFFER: 1 i32 0*16
// BUFFER: 2 u32 0 0
// BUFFER: 3 f32 1
// EXPECT: 1 i32 1414 1407 1406 1405 1414 1403 1406 1401  2114 2100 2106 2100 2114 2100 2106 2100
// EXPECT: 2 u32 1 0xffffffff
// EXPECT: 3 f32 9
