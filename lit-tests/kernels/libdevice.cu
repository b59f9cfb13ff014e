// What CUDA's headers call, with no libdevice linked.
// RUN: run-shader %s --workgroup-size 1

#include "Inputs/cuda.h"

extern "C" {
__device__ float __nv_expf(float), __nv_fast_logf(float), __nv_rsqrtf(float), __nv_saturatef(float);
__device__ float __nv_fminf(float, float), __nv_fadd_rn(float, float), __nv_int2float_rd(int);
__device__ double __nv_sin(double);
__device__ int __nv_float2int_ru(float), __nv_ffs(int), __nv_clz(int), __nv_isnanf(float);
__device__ int __nv_mulhi(int, int), __nv_umul24(int, int), __nv_float_as_int(float);
__device__ int __nv_umin(int, int), __nv_brev(int);
}

__global__ void k(float x, int n, float *floats, int *integers) {
  *floats++ = __nv_expf(x);
  *floats++ = __nv_fast_logf(x);
  *floats++ = __nv_rsqrtf(x);
  *floats++ = __nv_saturatef(x);
  *floats++ = __nv_fminf(x, 2);
  *floats++ = __nv_fadd_rn(x, x);
  *floats++ = __nv_sin(x);
  *floats++ = __nvvm_ex2_approx_f(x);
  *integers++ = __nv_int2float_rd(n + 3);
  *integers++ = __nv_float2int_ru(x);
  *integers++ = __nv_ffs(n);
  *integers++ = __nv_clz(n);
  *integers++ = __nv_isnanf(x);
  *integers++ = __nv_mulhi(n, -256);
  *integers++ = __nv_umul24(n, 3);
  *integers++ = __nv_float_as_int(x);
  *integers++ = __nv_umin(n, -1);
  *integers++ = __nv_brev(n);
}

// PUSH: f32 2.25 i32 0x02000010
// BUFFER: 0 f32 0*8
// BUFFER: 1 i32 0*10
// EXPECT: 0 f32 ~1e-5 9.487736 0.8109302 0.6666667 1 2 4.5 0.7780732 4.7568285
// EXPECT: 1 i32 0x02000010 3 5 6 0 -3 48 0x40100000 0x02000010 0x08000040
