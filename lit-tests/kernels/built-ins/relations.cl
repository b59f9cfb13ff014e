// RUN: compare-opencl %s --edgy

#include "Inputs/table.h"

#define relations(R, T, TRUTH, MASK)                                                               \
  R(TRUTH, isequal, isequal(x, y))                                                                 \
  R(TRUTH, isnotequal, isnotequal(x, y))                                                           \
  R(TRUTH, isgreater, isgreater(x, y))                                                             \
  R(TRUTH, isgreaterequal, isgreaterequal(x, y))                                                   \
  R(TRUTH, isless, isless(x, y))                                                                   \
  R(TRUTH, islessequal, islessequal(x, y))                                                         \
  R(TRUTH, islessgreater, islessgreater(x, y))                                                     \
  R(TRUTH, isordered, isordered(x, y))                                                             \
  R(TRUTH, isunordered, isunordered(x, y))                                                         \
  R(TRUTH, isfinite, isfinite(x))                                                                  \
  R(TRUTH, isinf, isinf(x))                                                                        \
  R(TRUTH, isnan, isnan(x))                                                                        \
  R(TRUTH, isnormal, isnormal(x))                                                                  \
  R(TRUTH, signbit, signbit(x))                                                                    \
  R(T, select, select(x, y, as_##MASK(z)))                                                         \
  R(MASK, bitselect, as_##MASK(bitselect(x, y, z)))

#define choices(R, T, U)                                                                           \
  R(int, any, any(x))                                                                              \
  R(int, all, all(x))                                                                              \
  R(T, select, select(x, y, z))                                                                    \
  R(T, select_by_unsigned, select(x, y, as_##U(z)))                                                \
  R(T, bitselect, bitselect(x, y, z))

TABLE(relations, float, int, int)
TABLE(relations, float4, int4, uint4)
TABLE(relations, double, int, long)
TABLE(relations, double2, long2, long2)
TABLE(choices, char, uchar)
TABLE(choices, int, uint)
TABLE(choices, short2, ushort2)
TABLE(choices, int8, uint8)
TABLE(choices, long2, ulong2)
