// Loads and stores at any alignment, halves in memory, shuffles, and copies by a workgroup.
// RUN: compare-opencl %s --edgy --bytes 65536

#include "Inputs/table.h"

#define COPY(N, T) vstore##N(vload##N(i, from + 1), i, by##N + 3);
#define COPIES(T)                                                                                  \
  kernel void copies_##T(constant T *from, global T *by2, global T *by3, global T *by4,            \
                         global T *by8, global T *by16) {                                          \
    size_t i = get_global_id(0);                                                                   \
    COPY(2, T) COPY(3, T) COPY(4, T) COPY(8, T) COPY(16, T)                                        \
  }

COPIES(char)
COPIES(short)
COPIES(uint)
COPIES(double)

kernel void other_memory(global int *from, global int *to) {
  local int shared[8 * 3];
  int own[5] = {1, 2, 3, 4, 5};
  size_t i = get_global_id(0), lane = get_local_id(0);
  vstore3(vload3(i, from), lane, shared);
  barrier(CLK_LOCAL_MEM_FENCE);
  vstore2(vload2(lane, shared + 5), lane & 1, own + 1);
  vstore4(vload4(0, own + (lane >> 2)), i, to);
}

// Read as shorts, so that the subnormal halves are among them.
kernel void load_halves(global ushort *bits, global float *one, global float *three,
                        global float *aligned_three, global float8 *eight) {
  size_t i = get_global_id(0);
  global half *from = (global half *)bits;
  one[i] = vload_half(i, from);
  vstore3(vload_half3(i, from), i, three);
  vstore3(vloada_half3(i, from), i, aligned_three);
  eight[i] = vloada_half8(i, from);
}

#define STORES(T)                                                                                  \
  kernel void store_halves_##T(global T##4 *from, global half *plain, global half *rte,            \
                               global half *rtz, global half *rtp, global half *rtn) {             \
    size_t i = get_global_id(0);                                                                   \
    vstore_half(from[i].x, i, plain);                                                              \
    vstore_half2_rte(from[i].xy, i, rte);                                                          \
    vstore_half3_rtz(from[i].xyz, i, rtz);                                                         \
    vstorea_half4_rtp(from[i], i, rtp);                                                            \
    vstorea_half4_rtn(from[i], i, rtn);                                                            \
  }

STORES(float)
STORES(double)

#define shuffles(R, T, U, HALF, DOUBLE)                                                            \
  R(T, shuffle, shuffle(x, as_##U(z)))                                                             \
  R(T, shuffle2, shuffle2(x, y, as_##U(z)))                                                        \
  R(HALF, fewer, shuffle(x, as_##U(z).lo))                                                         \
  R(DOUBLE, more, shuffle2(x, y, (u##DOUBLE)(as_##U(z), as_##U(y))))

TABLE(shuffles, char8, uchar8, char4, char16)
TABLE(shuffles, int4, uint4, int2, int8)
TABLE(shuffles, long4, ulong4, long2, long8)

#define TOGETHER(T)                                                                                \
  kernel void together_##T(global T *from, global T *packed, global T *spread, local T *tile) {    \
    size_t start = 64 * get_group_id(0);                                                           \
    prefetch(from + start, 64);                                                                    \
    event_t events[2];                                                                             \
    events[0] = async_work_group_copy(tile, from + start, 13, 0);                                  \
    events[1] = async_work_group_strided_copy(tile + 13, from + start, 7, 3, 0);                   \
    wait_group_events(2, events);                                                                  \
    event_t event = async_work_group_copy(packed + start, tile, 20, 0);                            \
    event = async_work_group_strided_copy(spread + start, tile, 20, 2, event);                     \
    wait_group_events(1, &event);                                                                  \
  }

TOGETHER(uchar)
TOGETHER(float)
TOGETHER(short4)
TOGETHER(long2)
