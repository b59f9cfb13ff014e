/* Compiles a shader whose files are all in memory, as an engine's may be, and writes the module:
 *
 *     cc compile.c $(pkg-config --cflags --libs llspv) -o compile
 *     ./compile brighten.spv -DEXPOSURE=2
 */

#include <llspv.h>
#include <stdio.h>
#include <string.h>

struct file {
  const char *path;
  const char *text;
};

static struct file files[] = {
    {"shaders/brighten.hlsl",
     "#include \"../common/exposure.hlsli\"\n"
     "RWStructuredBuffer<float4> pixels : register(u0);\n"
     "[numthreads(64, 1, 1)]\n"
     "void main(uint id : SV_DispatchThreadID) { pixels[id].rgb = expose(pixels[id].rgb); }\n"},
    {"common/exposure.hlsli",
     "#ifndef EXPOSURE\n"
     "#define EXPOSURE 1.25\n"
     "#endif\n"
     "float3 expose(float3 colour) { return saturate(colour * EXPOSURE); }\n"},
    {NULL, NULL},
};

static llspv_include_status include(void *user, const char *path, const void **data, size_t *size) {
  for (const struct file *file = user; file->path; file++) {
    if (strcmp(file->path, path) == 0) {
      *data = file->text;
      *size = strlen(file->text);
      return LLSPV_INCLUDE_FOUND;
    }
  }
  return LLSPV_INCLUDE_NOT_FOUND;
}

static int save(const char *path, const uint32_t *words, size_t count) {
  FILE *output = fopen(path, "wb");
  int is_written = output && fwrite(words, sizeof *words, count, output) == count;
  if (!output || fclose(output) != 0 || !is_written) {
    perror(path);
    return 1;
  }
  return 0;
}

int main(int argc, char **argv) {
  if (argc != 2 && argc != 3) {
    fprintf(stderr, "usage: %s OUTPUT [FLAG]\n", argv[0]);
    return 2;
  }
  const char *flags[] = {"-T", "cs_6_0", "-fspv-target-env=vulkan1.1", argv[2]};
  llspv_result *result = llspv_compile_hlsl(files[0].path, files[0].text, strlen(files[0].text),
                                            flags, argc == 3 ? 4 : 3, include, files);

  const llspv_diagnostic *diagnostic;
  for (size_t i = 0; (diagnostic = llspv_result_diagnostic(result, i)); i++) {
    fprintf(stderr, "%s\n", diagnostic->text);
  }
  /* For hot reload, these are the files to watch, even after an error. */
  const char *dependency;
  for (size_t i = 0; (dependency = llspv_result_dependency(result, i)); i++) {
    printf("read %s\n", dependency);
  }

  int status = 1;
  size_t count;
  const uint32_t *words = llspv_result_words(result, &count);
  if (words) {
    fputs(llspv_result_reflection(result), stdout);
    status = save(argv[1], words, count);
  }
  llspv_result_free(result);
  return status;
}
