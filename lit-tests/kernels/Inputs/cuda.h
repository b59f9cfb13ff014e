// What the tests need of CUDA's SDK.
#include <__clang_cuda_builtin_vars.h>
#define __global__ extern "C" __attribute__((global))
#define __device__ __attribute__((device))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
