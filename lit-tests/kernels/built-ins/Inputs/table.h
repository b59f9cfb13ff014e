// TABLE(ROWS, T, ...) is a kernel that evaluates expressions of x, y and z, which have type T.
// ROWS(R, T, ...) lists them as R(type, name, expression), and each gets a buffer of its own.

#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma OPENCL FP_CONTRACT OFF

#define PARAMETER(type, name, ...) , global type *of_##name
#define STATEMENT(type, name, ...) of_##name[i] = (__VA_ARGS__);

#define TABLE(ROWS, T, ...)                                                                        \
  kernel void ROWS##_##T(global T *xs, global T *ys,                                               \
                         global T *zs ROWS(PARAMETER, T, ##__VA_ARGS__)) {                         \
    size_t i = get_global_id(0);                                                                   \
    T x = xs[i], y = ys[i], z = zs[i];                                                             \
    ROWS(STATEMENT, T, ##__VA_ARGS__)                                                              \
  }

// The value that a call writes through `&out`.
#define WRITTEN(type, call) ({ type out; call; out; })
