// RUN: run-shader %s --workgroup-size 1 -X-cl-std=CL3.0

kernel void k(global uint *in, global int *out) {
  uint a = in[0], b = in[1];
  *out++ = dot(as_uchar4(a), as_uchar4(b));
  *out++ = dot(as_char4(a), as_char4(b));
  *out++ = dot(as_uchar4(a), as_char4(b));
  *out++ = dot(as_char4(a), as_uchar4(b));
  *out++ = dot_4x8packed_uu_uint(a, b);
  *out++ = dot_4x8packed_ss_int(a, b);
  *out++ = dot_4x8packed_us_int(a, b);
  *out++ = dot_4x8packed_su_int(a, b);
  *out++ = dot_acc_sat(as_uchar4(a), as_uchar4(b), UINT_MAX - 1);
  *out++ = dot_acc_sat(as_char4(a), as_char4(b), 1000);
  *out++ = dot_acc_sat(as_uchar4(a), as_char4(b), INT_MAX - 1);
  *out++ = dot_acc_sat_4x8packed_ss_int(a, b, INT_MIN + 1);
  *out++ = dot_acc_sat_4x8packed_uu_uint(a, b, INT_MAX);
}

// BUFFER: 0 i8 -1 2 3 4  5 -6 7 -8
// BUFFER: 1 i32 0*13
// EXPECT: 1 i32 2788 -28 1252 1508  2788 -28 1252 1508
//   + -1 972 2147483647 -2147483648 u32 2147486435
