// Past 128 bytes, the plain arguments are in a buffer, which is bound last.
// RUN: run-shader %s --workgroup-size 1

kernel void large(float16 a, global float *out, float16 b, int index, global float *also) {
  out[0] = a.s3 + b.sf;
  also[0] = ((float *)&b)[index];
}

// BUFFER: 0 f32 0
// BUFFER: 1 f32 0
// BUFFER: 2 f32 0 1 2 3 0*12  f32 0 0 7 0*12 40  i32 2
// EXPECT: 0 f32 43
// EXPECT: 1 f32 7
