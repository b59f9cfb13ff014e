/* Compiles a mix of inputs, a third of them wrong, first on one thread and then on four. Every result
 * must be the same, and the heap must not grow.
 *
 * Usage: stress COUNT
 */

#include <assert.h>
#include <llspv.h>
#include <malloc.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { THREADS = 4, KINDS = 12, VALUES = 8 };

static const char header[] = "float2 flat(float3 v) { return v; }\n";
static const char hlsl[] =
    "#include HEADER\n"
    "RWStructuredBuffer<float2> data;\n"
    "[numthreads(4, 1, 1)] void main(uint id : SV_DispatchThreadID) {\n"
    "  for (uint i = 0; i < id; i++) data[i] += flat(VALUE) * FACTOR;\n"
    "}\n";
static const char ir[] =
    "target triple = \"spirv-unknown-vulkan1.3-compute\"\n"
    "define void @main() \"hlsl.shader\"=\"compute\" \"hlsl.numthreads\"=\"%d,1,1\" {\n%s\n}\n";

static llspv_include_status include(void *user, const char *path, const void **data, size_t *size) {
  *data = user;
  *size = strlen(user);
  return strcmp(path, "flat.h") == 0 ? LLSPV_INCLUDE_FOUND : LLSPV_INCLUDE_NOT_FOUND;
}

static llspv_result *from_hlsl(int value, const char *flag) {
  char define[32];
  sprintf(define, "-DVALUE=%d", value);
  const char *flags[] = {"-Tcs_6_0", "-DHEADER=\"flat.h\"", "-DFACTOR=3", define, flag};
  return llspv_compile_hlsl("a.hlsl", hlsl, strlen(hlsl), flags, 5, include, (void *)header);
}

static llspv_result *from_ir(int value, const char *body) {
  char text[512];
  return llspv_compile_ir("a.ll", text, sprintf(text, ir, value, body), NULL, 0);
}

static llspv_result *optimized(int value) {
  llspv_result *first = from_hlsl(value, "-Od");
  size_t count;
  const uint32_t *words = llspv_result_words(first, &count);
  llspv_result *second = llspv_optimize("a.spv", words, count * sizeof *words, NULL, 0);
  llspv_result_free(first);
  return second;
}

static llspv_result *compile(int kind, int value) {
  switch (kind) {
  case 0: return from_hlsl(value, "-DHEADER=\"absent.h\"");
  case 1: return from_hlsl(value, "-DFACTOR=undeclared");
  case 2: return from_hlsl(value, value % 2 ? "-DFACTOR=WaveActiveSum(i)" : "-no-such-flag");
  case 3: return from_ir(value, value % 2 ? "return" : "%a = add i32 %a, 1\nret void");
  case 4: return from_ir(value, "ret void");
  case 5: return optimized(value);
  case 6: return from_hlsl(value, "-Od");
  case 7: return from_hlsl(value, "-Zi");
  case 8: return from_hlsl(value, "-fspv-debug=vulkan-with-source");
  case 9: return from_hlsl(value, "-DFACTOR=sin(i)");
  case 10: return from_hlsl(value, "-fspv-target-env=vulkan1.3");
  default: return from_hlsl(value, "-O3");
  }
}

static int same_text(const char *a, const char *b) { return a && b ? strcmp(a, b) == 0 : a == b; }

static void expect_same(const llspv_result *a, const llspv_result *b) {
  size_t a_count, b_count;
  const uint32_t *a_words = llspv_result_words(a, &a_count);
  const uint32_t *b_words = llspv_result_words(b, &b_count);
  assert(a_count == b_count);
  assert(a_count == 0 || memcmp(a_words, b_words, a_count * sizeof *a_words) == 0);
  assert(same_text(llspv_result_reflection(a), llspv_result_reflection(b)));
  for (size_t i = 0; i < 8; i++) {
    const llspv_diagnostic *x = llspv_result_diagnostic(a, i), *y = llspv_result_diagnostic(b, i);
    assert(same_text(x ? x->text : NULL, y ? y->text : NULL));
    assert(same_text(llspv_result_dependency(a, i), llspv_result_dependency(b, i)));
  }
}

static llspv_result *expected[KINDS * VALUES];

struct share {
  int first, end;
};

static void *work(void *argument) {
  const struct share *share = argument;
  for (int i = share->first; i < share->end; i += THREADS) {
    /* A step that is prime to the number of kinds gives each thread all of them. */
    int which = (i / THREADS * 5 + i % THREADS * 7) % (KINDS * VALUES);
    llspv_result *result = compile(which % KINDS, which / KINDS + 1);
    expect_same(result, expected[which]);
    llspv_result_free(result);
  }
  return NULL;
}

/* Returns the bytes that are allocated afterwards. */
static size_t run_threads(int first, int end) {
  pthread_t threads[THREADS];
  struct share shares[THREADS];
  for (int i = 0; i < THREADS; i++) {
    shares[i] = (struct share){first + i, end};
    assert(pthread_create(&threads[i], NULL, work, &shares[i]) == 0);
  }
  for (int i = 0; i < THREADS; i++) {
    assert(pthread_join(threads[i], NULL) == 0);
  }
  struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
}

int main(int argc, char **argv) {
  assert(argc == 2);
  int count = atoi(argv[1]);
  for (int i = 0; i < KINDS * VALUES; i++) {
    expected[i] = compile(i % KINDS, i / KINDS + 1);
    assert((llspv_result_words(expected[i], NULL) == NULL) == (i % KINDS < 4));
    /* This is made on demand, and must not count as growth. */
    llspv_result_reflection(expected[i]);
  }
  size_t early = run_threads(0, count / 10), late = run_threads(count / 10, count);
  printf("%d compilations agree; the heap held %zu bytes after a tenth, and %zu after all\n", count,
         early, late);
  for (int i = 0; i < KINDS * VALUES; i++) {
    llspv_result_free(expected[i]);
  }
  /* A leak of one small block in each compilation is more than this. */
  return late > early + 8 * (size_t)count + 4096;
}
