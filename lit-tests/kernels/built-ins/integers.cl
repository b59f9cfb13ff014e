// RUN: compare-opencl %s --edgy -- -cl-std=CL3.0

#include "Inputs/table.h"

#define integers(R, T, U)                                                                          \
  R(U, abs, abs(x))                                                                                \
  R(U, abs_diff, abs_diff(x, y))                                                                   \
  R(T, add_sat, add_sat(x, y))                                                                     \
  R(T, sub_sat, sub_sat(x, y))                                                                     \
  R(T, hadd, hadd(x, y))                                                                           \
  R(T, rhadd, rhadd(x, y))                                                                         \
  R(T, min, min(x, y))                                                                             \
  R(T, max, max(x, y))                                                                             \
  R(T, clamp, clamp(x, min(y, z), max(y, z)))                                                      \
  R(T, clz, clz(x))                                                                                \
  R(T, ctz, ctz(x))                                                                                \
  R(T, popcount, popcount(x))                                                                      \
  R(T, rotate, rotate(x, y))                                                                       \
  R(T, mul_hi, mul_hi(x, y))                                                                       \
  R(T, mad_hi, mad_hi(x, y, z))                                                                    \
  R(T, mad_sat, mad_sat(x, y, z))

#define widened(R, T, U, WIDE) R(WIDE, upsample, upsample(x, as_##U(y)))

#define of_24_bits(R, T)                                                                           \
  R(T, mul24, mul24(x >> 8, y >> 8))                                                               \
  R(T, mad24, mad24(x >> 8, y >> 8, z))

#define beside_scalars(R, T)                                                                       \
  R(T, min, min(x, y.s0))                                                                          \
  R(T, max, max(x, y.s0))                                                                          \
  R(T, clamp, clamp(x, min(y.s0, y.s1), max(y.s0, y.s1)))

TABLE(integers, char, uchar)
TABLE(integers, uchar, uchar)
TABLE(integers, short, ushort)
TABLE(integers, ushort, ushort)
TABLE(integers, int, uint)
TABLE(integers, uint, uint)
TABLE(integers, long, ulong)
TABLE(integers, ulong, ulong)
TABLE(integers, char4, uchar4)
TABLE(integers, uint8, uint8)
TABLE(integers, long2, ulong2)
TABLE(widened, char, uchar, short)
TABLE(widened, ushort, ushort, uint)
TABLE(widened, int2, uint2, long2)
TABLE(of_24_bits, int)
TABLE(of_24_bits, uint4)
TABLE(beside_scalars, short4)
TABLE(beside_scalars, uint2)
