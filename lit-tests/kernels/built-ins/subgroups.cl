// A workgroup of 8 is one subgroup, on lavapipe and on PoCL.
// RUN: compare-opencl %s --integer 1000 -- -cl-std=CL3.0

#include "Inputs/table.h"

#define LANE get_sub_group_local_id()

#define queries(R, T)                                                                              \
  R(T, size, get_sub_group_size())                                                                 \
  R(T, max_size, get_max_sub_group_size())                                                         \
  R(T, count, get_num_sub_groups())                                                                \
  R(T, enqueued_count, get_enqueued_num_sub_groups())                                              \
  R(T, id, get_sub_group_id())                                                                     \
  R(T, lane, LANE)                                                                                 \
  R(T, all, sub_group_all(x > 100) != 0)                                                           \
  R(T, any, sub_group_any(x < 100) != 0)                                                           \
  R(T, after_barrier, (ys[i] = x, sub_group_barrier(CLK_GLOBAL_MEM_FENCE), ys[i ^ 1]))

// The sums of these are exact in any order.
#define WHOLE(T) ((T)(int)(x * 8) - (T)50)

#define COMBINATIONS(R, T, extent)                                                                 \
  R(T, extent##_add, sub_group_##extent##_add(WHOLE(T)))                                           \
  R(T, extent##_min, sub_group_##extent##_min(WHOLE(T) - (T)(LANE & 1) * 4000))                    \
  R(T, extent##_max, sub_group_##extent##_max(WHOLE(T) - (T)(LANE & 1) * 4000))

#define collectives(R, T)                                                                          \
  COMBINATIONS(R, T, reduce)                                                                       \
  COMBINATIONS(R, T, scan_inclusive)                                                               \
  COMBINATIONS(R, T, scan_exclusive)                                                               \
  R(T, broadcast, sub_group_broadcast(x, get_group_id(0) & 7))

TABLE(queries, uint)
TABLE(collectives, int)
TABLE(collectives, uint)
TABLE(collectives, long)
TABLE(collectives, float)
TABLE(collectives, double)

// PoCL lacks most of the extensions, so each row has the call and then what it means.
#ifdef REFERENCE
#define MEANS(call, meaning) (meaning)
#else
#define MEANS(call, meaning) (call)
#endif

// The x of a lane, and an expression folded over the x of those below `end`.
#define AT(lane) xs[i - LANE + (lane)]
#define FOLD(end, start, step) ({ uint it = start; for (uint k = 0; k < (end); k++) it = step; it; })
#define ODD FOLD(8, 0, it | (AT(k) & 1) << k)
#define BALLOT sub_group_ballot(x & 1)

#define extensions(R, T)                                                                           \
  R(T, elect, MEANS(sub_group_elect() != 0, LANE == 0))                                            \
  R(T, all, MEANS(sub_group_non_uniform_all(x > 100) != 0, FOLD(8, 1, it && AT(k) > 100)))         \
  R(T, any, MEANS(sub_group_non_uniform_any(x < 100) != 0, FOLD(8, 0, it || AT(k) < 100)))         \
  R(T, all_equal,                                                                                  \
    MEANS(sub_group_non_uniform_all_equal(x / 900) != 0, FOLD(8, 1, it && AT(k) / 900 == x / 900)))\
  R(T, broadcast, MEANS(sub_group_non_uniform_broadcast(x, 3), AT(3)))                             \
  R(T, broadcast_first, MEANS(sub_group_broadcast_first(x), AT(0)))                                \
  R(T, shuffle, MEANS(sub_group_shuffle(x, y & 7), AT(y & 7)))                                     \
  R(T, shuffle_xor, MEANS(sub_group_shuffle_xor(x, 5), AT(LANE ^ 5)))                              \
  R(T, shuffle_up, MEANS(sub_group_shuffle_up(x, LANE / 2), AT(LANE - LANE / 2)))                  \
  R(T, shuffle_down, MEANS(sub_group_shuffle_down(x, LANE < 7), AT(LANE + (LANE < 7))))            \
  R(T, rotate, MEANS(sub_group_rotate(x, 3), AT((LANE + 3) % 8)))                                  \
  R(T, ballot, MEANS(BALLOT.x, ODD))                                                               \
  R(T, inverse_ballot, MEANS(sub_group_inverse_ballot(BALLOT) != 0, x & 1))                        \
  R(T, bit_extract, MEANS(sub_group_ballot_bit_extract(BALLOT, y & 7) != 0, AT(y & 7) & 1))        \
  R(T, bit_count, MEANS(sub_group_ballot_bit_count(BALLOT), popcount(ODD)))                        \
  R(T, inclusive, MEANS(sub_group_ballot_inclusive_scan(BALLOT), popcount(ODD << 31 - LANE)))      \
  R(T, exclusive, MEANS(sub_group_ballot_exclusive_scan(BALLOT), popcount(ODD % (1 << LANE))))     \
  R(T, find_lsb, MEANS(sub_group_ballot_find_lsb(BALLOT | 16), ctz(ODD | 16)))                     \
  R(T, find_msb, MEANS(sub_group_ballot_find_msb(BALLOT | 16), 31 - clz(ODD | 16)))                \
  R(T, eq_mask, MEANS(get_sub_group_eq_mask().x, 1 << LANE))                                       \
  R(T, lt_mask, MEANS(get_sub_group_lt_mask().x, (1 << LANE) - 1))                                 \
  R(T, le_mask, MEANS(get_sub_group_le_mask().x, (2 << LANE) - 1))                                 \
  R(T, gt_mask, MEANS(get_sub_group_gt_mask().x, 256 - (2 << LANE)))                               \
  R(T, ge_mask, MEANS(get_sub_group_ge_mask().x, 256 - (1 << LANE)))                               \
  R(T, mul, MEANS(sub_group_non_uniform_reduce_mul(x), FOLD(8, 1, it * AT(k))))                    \
  R(T, and, MEANS(sub_group_non_uniform_scan_exclusive_and(x), FOLD(LANE, ~0, it & AT(k))))        \
  R(T, or, MEANS(sub_group_non_uniform_scan_inclusive_or(x), FOLD(LANE + 1, 0, it | AT(k))))       \
  R(T, xor, MEANS(sub_group_non_uniform_reduce_xor(x), FOLD(8, 0, it ^ AT(k))))                    \
  R(T, logical_xor,                                                                                \
    MEANS(sub_group_non_uniform_reduce_logical_xor(x & 2) != 0, FOLD(8, 0, it ^ AT(k) >> 1 & 1)))

TABLE(extensions, uint)
