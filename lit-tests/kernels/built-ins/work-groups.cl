// The workgroup is more than one batch. The reference is a loop over the workgroup's values.
// RUN: compare-opencl %s --edgy --groups 2 -- -cl-std=CL3.0

#define SIZE 80
#define ADD(a, b) ((a) + (b))

#ifdef REFERENCE
#define OVER(T, end, pair, identity, call)                                                         \
  ({ T total = identity; for (uint at = 0; at < end; at++) total = pair(total, values[at]); total; })
#define OR_ELSE(plain, call) (plain)
#else
#define OVER(T, end, pair, identity, call) call
#define OR_ELSE(plain, call) call
#endif

#define KERNEL(T, least, greatest)                                                                 \
  kernel __attribute__((reqd_work_group_size(SIZE, 1, 1))) void of_##T(global int *in, global T *out) { \
    local T values[SIZE];                                                                          \
    uint own = get_local_id(0);                                                                    \
    T x = values[own] = in[get_global_id(0)] >> 16;                                                \
    barrier(CLK_LOCAL_MEM_FENCE);                                                                  \
    out += 8 * get_global_id(0);                                                                   \
    out[0] = OVER(T, SIZE, ADD, 0, work_group_reduce_add(x));                                      \
    out[1] = OVER(T, own + 1, ADD, 0, work_group_scan_inclusive_add(x));                           \
    out[2] = OVER(T, own, min, greatest, work_group_scan_exclusive_min(x));                        \
    out[3] = OVER(T, own, max, least, work_group_scan_exclusive_max(x));                           \
    out[4] = OR_ELSE(values[70], work_group_broadcast(x, 70));                                     \
    out[5] = OR_ELSE(values[3], work_group_broadcast(x, 3, 0));                                    \
    out[6] = OR_ELSE(1, !!work_group_any(own == 70) + !!work_group_any(own == SIZE));              \
    out[7] = OR_ELSE(1, !!work_group_all(own + 2) + !!work_group_all(own != 70));                  \
  }

KERNEL(int, INT_MIN, INT_MAX)
KERNEL(ulong, 0, ULONG_MAX)
KERNEL(float, -INFINITY, INFINITY)
