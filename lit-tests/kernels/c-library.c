// libm by both of its spellings, the helpers that clang calls, and a failed assertion.
// RUN: run-shader %s --entry k --workgroup-size 2
// RUN: run-shader %s --entry k --workgroup-size 2 -X-fno-builtin

#include <assert.h>
#include <complex.h>
#include <llspv_kernel.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define CMPLXF(x, y) __builtin_complex((float)(x), (float)(y))
#define CMPLX(x, y) __builtin_complex((double)(x), (double)(y))

void k(const float *in, const char *text, float *floats, double *doubles, int *integers) {
  *integers++ = 1;
  assert(llspv_global_id(0) == 0);
  if (llspv_global_id(0))
    *floats = -1;

  float x = in[0], y = in[1];
  float complex product = CMPLXF(x, y) * CMPLXF(y, x), infinite = CMPLXF(in[2], in[2]) * CMPLXF(1, 0);
  double complex quotient = CMPLX(x, y) / CMPLX(y, x);
  float results[] = {erff(x),       tgammaf(y), hypotf(x, y), fmodf(y, x + 1), cbrtf(y),
                     sinf(1e9f * x), cimagf(product), crealf(infinite), cabsf(product)};
  memcpy(floats, results, sizeof results);
  double whole, wide[] = {exp(x), log(y), pow(y, x), atan2(x, -y), modf(y + x, &whole), creal(quotient)};
  memmove(doubles, wide, sizeof wide);
  *integers++ = lroundf(y + x);
  *integers++ = lrint(y - x);
  *integers++ = abs(-text[0]);
  *integers++ = strlen(text);
  *integers++ = memcmp(text, "abd", (int)y) < 0;
}

// BUFFER: 0 f32 0.5 3 inf
// BUFFER: 1 u8 97 98 99 0
// BUFFER: 2 f32 0*9
// BUFFER: 3 f64 0*6
// BUFFER: 4 i32 0*6
// EXPECT: 2 f32 ~4ulp 0.5204998778 2 3.0413812651 0 1.4422495703 -0.2847040732 9.25 inf 9.25
// EXPECT: 3 f64 ~2ulp 1.6487212707001282 1.0986122886681098 1.7320508075688772 2.976443976175166
//   + 0.5 0.32432432432432434
// EXPECT: 4 i32 1 4 2 97 3 1
