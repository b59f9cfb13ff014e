/* Checks what llspv.h promises, on a thread with as small a stack as a job system gives. */

#define _GNU_SOURCE

#include <assert.h>
#include <execinfo.h>
#include <fenv.h>
#include <llspv.h>
#include <pthread.h>
#include <signal.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

static const char ir[] =
    "target triple = \"spirv-unknown-vulkan1.3-compute\"\n"
    "define void @main() \"hlsl.shader\"=\"compute\" \"hlsl.numthreads\"=\"1,1,1\" { ret void }\n";
static const char hlsl[] = "#include \"a.h\"\n[numthreads(1, 1, 1)] void main() {}\n";

/* Checks that the first diagnostic is an error with `code` and `phrase`, and frees the result. */
static void expect_error(llspv_result *result, const char *code, const char *phrase) {
  size_t count = 1;
  assert(llspv_result_words(result, &count) == NULL && count == 0);
  assert(llspv_result_reflection(result) == NULL);
  const llspv_diagnostic *error = llspv_result_diagnostic(result, 0);
  assert(error->severity == LLSPV_SEVERITY_ERROR && strcmp(error->code, code) == 0);
  assert(strstr(error->message, phrase) && strstr(error->text, phrase));
  llspv_result_free(result);
}

struct reply {
  llspv_include_status status;
  const char *text;
};

static llspv_include_status include(void *user, const char *path, const void **data, size_t *size) {
  const struct reply *reply = user;
  (void)path;
  *data = reply->text;
  *size = reply->text ? strlen(reply->text) : 1;
  return reply->status;
}

static llspv_result *with_header(llspv_include_status status, const char *text) {
  const char *flags[] = {"-T", "cs_6_0"};
  struct reply reply = {status, text};
  return llspv_compile_hlsl("d/m.hlsl", hlsl, strlen(hlsl), flags, COUNT(flags), include, &reply);
}

static void diagnostics_are_data(void) {
  llspv_result *result = with_header(LLSPV_INCLUDE_FOUND, "\nfloat2 f(float3 v) { return v; }");
  const llspv_diagnostic *warning = llspv_result_diagnostic(result, 0);
  assert(llspv_result_words(result, NULL) && llspv_result_diagnostic(result, 1) == NULL);
  assert(warning->severity == LLSPV_SEVERITY_WARNING && !strcmp(warning->code, "source-warning"));
  assert(strcmp(warning->file, "d/a.h") == 0 && warning->line == 2 && warning->column == 29);
  llspv_result_free(result);
}

static void a_failure_has_its_dependencies(void) {
  llspv_result *result = with_header(LLSPV_INCLUDE_FOUND, "static int x = nonsense;");
  assert(strcmp(llspv_result_dependency(result, 0), "d/m.hlsl") == 0);
  assert(strcmp(llspv_result_dependency(result, 1), "d/a.h") == 0);
  assert(llspv_result_dependency(result, 2) == NULL);
  expect_error(result, "invalid", "nonsense");
}

static void deep_nesting_needs_no_stack_of_the_host(void) {
  char text[512] = "static int x = ";
  char *end = text + strlen(text);
  memset(end, '(', 200);
  end[200] = '1';
  memset(end + 201, ')', 200);
  end[401] = ';';
  llspv_result *result = with_header(LLSPV_INCLUDE_FOUND, text);
  assert(llspv_result_words(result, NULL));
  llspv_result_free(result);
}

static llspv_include_status unwind(void *user, const char *path, const void **data, size_t *size) {
  void *frames[256];
  (void)path, (void)data, (void)size;
  *(void **)user = frames[backtrace(frames, COUNT(frames)) - 1];
  return LLSPV_INCLUDE_NOT_FOUND;
}

/* The library can only catch a panic if linking has kept its unwind tables. */
static void the_stack_can_be_unwound(void) {
  const char *flags[] = {"-Tcs_6_0"};
  void *outermost, *through_llspv = NULL;
  unwind(&outermost, NULL, NULL, NULL);
  llspv_result_free(llspv_compile_hlsl(NULL, hlsl, strlen(hlsl), flags, 1, unwind, &through_llspv));
  assert(through_llspv == outermost);
}

static void the_floating_point_environment_neither_matters_nor_changes(void) {
  const char *flags[] = {"-Tps_6_0"};
  const char *text = "float2 main() : SV_Target { float a = 3, b = 0; return 1 / float2(a, b); }";
  llspv_result *usual = llspv_compile_hlsl(NULL, text, strlen(text), flags, 1, NULL, NULL);
  fesetround(FE_DOWNWARD);
  feenableexcept(FE_DIVBYZERO);
  llspv_result *other = llspv_compile_hlsl(NULL, text, strlen(text), flags, 1, NULL, NULL);
  assert(fegetround() == FE_DOWNWARD && !fetestexcept(FE_ALL_EXCEPT));
  fesetenv(FE_DFL_ENV);

  size_t count, other_count;
  const uint32_t *words = llspv_result_words(usual, &count);
  const uint32_t *other_words = llspv_result_words(other, &other_count);
  assert(words && count == other_count && memcmp(words, other_words, 4 * count) == 0);
  llspv_result_free(usual);
  llspv_result_free(other);
}

static void flags_are_those_of_the_command(void) {
  const char *flags[] = {"--target-env", "vulkan1.0", "-fspv-entrypoint-name=start", "-O0"};
  llspv_result *result = llspv_compile_ir(NULL, ir, strlen(ir), flags, COUNT(flags));
  size_t count;
  const uint32_t *words = llspv_result_words(result, &count);
  assert(words[1] == 0x10000 && strstr(llspv_result_reflection(result), "\"start\""));

  const char *strip[] = {"--strip-debug"};
  llspv_result *smaller = llspv_optimize(NULL, words, 4 * count, strip, 1);
  size_t smaller_count;
  assert(llspv_result_words(smaller, &smaller_count) && smaller_count < count);
  llspv_result_free(smaller);
  llspv_result_free(result);

  const char *output[] = {"-Fo", "a.spv"}, *help[] = {"--help"};
  expect_error(llspv_compile_hlsl(NULL, "", 0, output, 2, NULL, NULL), "invalid", "'-Fo'");
  expect_error(llspv_compile_hlsl(NULL, "", 0, NULL, 0, NULL, NULL), "invalid", "profile");
  expect_error(llspv_compile_ir(NULL, ir, strlen(ir), help, 1), "invalid", "'--help'");
}

static void wrong_arguments_are_errors(void) {
  const char *null_flag[] = {NULL};
  expect_error(llspv_compile_ir(NULL, NULL, 0, NULL, 0), "wrong-format", "empty");
  expect_error(llspv_compile_ir(NULL, NULL, 1, NULL, 0), "invalid", "NULL");
  expect_error(llspv_compile_ir(NULL, ir, strlen(ir), NULL, 1), "invalid", "NULL");
  expect_error(llspv_compile_ir(NULL, ir, strlen(ir), null_flag, 1), "invalid", "NULL");
  expect_error(llspv_optimize(NULL, "\3\2\43\7", 4, NULL, 0), "malformed-spirv", "");
  expect_error(with_header(LLSPV_INCLUDE_NOT_FOUND, NULL), "invalid", "'a.h' file not found");
  expect_error(with_header(LLSPV_INCLUDE_FAILED, NULL), "invalid", "cannot read d/a.h");
  expect_error(with_header(LLSPV_INCLUDE_FOUND, NULL), "invalid", "NULL");
  assert(!llspv_result_words(NULL, NULL) && !llspv_result_diagnostic(NULL, 0));
  assert(!llspv_result_dependency(NULL, 0) && !llspv_result_reflection(NULL));
  llspv_result_free(NULL);
}

static void *check(void *unused) {
  diagnostics_are_data();
  a_failure_has_its_dependencies();
  deep_nesting_needs_no_stack_of_the_host();
  the_floating_point_environment_neither_matters_nor_changes();
  flags_are_those_of_the_command();
  wrong_arguments_are_errors();
  return unused;
}

int main(void) {
  assert(strcmp(llspv_version(), VERSION) == 0);
  struct sigaction before[32] = {0}, after;
  for (int signal = 1; signal < 32; signal++) {
    sigaction(signal, NULL, &before[signal]);
  }

  pthread_attr_t attributes;
  pthread_t thread;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, 128 << 10);
  assert(pthread_create(&thread, &attributes, check, NULL) == 0 && pthread_join(thread, NULL) == 0);

  the_stack_can_be_unwound();

  for (int signal = 1; signal < 32; signal++) {
    assert(sigaction(signal, NULL, &after) == 0 && after.sa_handler == before[signal].sa_handler);
  }
  return 0;
}
