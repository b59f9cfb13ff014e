/* llspv: compiles HLSL and LLVM IR to Vulkan SPIR-V.
 *
 * Any number of threads may call these functions at once. None prints, exits or needs setting up,
 * and none keeps a pointer that it is given.
 *
 * SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
 */

#ifndef LLSPV_H
#define LLSPV_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The version of the library, such as "0.1.0". */
const char *llspv_version(void);

/* What a compilation leaves, whether it succeeds or not. Free it with llspv_result_free. */
typedef struct llspv_result llspv_result;

typedef enum llspv_include_status {
  LLSPV_INCLUDE_FOUND = 0,     /* *data and *size are the contents of the file. */
  LLSPV_INCLUDE_NOT_FOUND = 1, /* The search goes on with the next path. */
  LLSPV_INCLUDE_FAILED = 2     /* The file cannot be read, which fails the shader. */
} llspv_include_status;

/* Supplies the file at `path`, which is one of the places where an #include could lead.
 *
 * The contents must last until the callback's next call for this compilation, or the end of that.
 * It runs on the thread that compiles, and must not throw or longjmp.
 */
typedef llspv_include_status (*llspv_include_callback)(void *user, const char *path,
                                                       const void **data, size_t *size);

/* In the next three, `name` is what messages call the input, and may be NULL. `flags` are those of
 * the llspv command, a word each, less those that name an output. The result is never NULL.
 */

/* Compiles HLSL, with the flags of `llspv dxc`. A quoted #include is first sought beside `name`.
 * If `include` is NULL, files come from the file system.
 */
llspv_result *llspv_compile_hlsl(const char *name, const void *source, size_t size,
                                 const char *const *flags, size_t flag_count,
                                 llspv_include_callback include, void *user);

/* Compiles LLVM IR, as text or bitcode, with the flags of `llspv`.
 * LLVM's reader can crash on corrupt input, so give what you do not trust to the command instead.
 */
llspv_result *llspv_compile_ir(const char *name, const void *ir, size_t size,
                               const char *const *flags, size_t flag_count);

/* Optimises a SPIR-V module of `size` bytes from any compiler, with the flags of `llspv opt`. */
llspv_result *llspv_optimize(const char *name, const void *spirv, size_t size,
                             const char *const *flags, size_t flag_count);

/* What the next four return lasts until the result is freed. */

/* The module, and in *count its length in words. NULL and 0 mean that the compilation failed. */
const uint32_t *llspv_result_words(const llspv_result *result, size_t *count);

typedef enum llspv_severity { LLSPV_SEVERITY_ERROR = 0, LLSPV_SEVERITY_WARNING = 1 } llspv_severity;

/* An error or a warning. No string is NULL. Later versions may add members at the end. */
typedef struct llspv_diagnostic {
  llspv_severity severity;
  const char *code;    /* A stable name, such as "unsupported". */
  const char *message; /* Without the place. */
  const char *file;
  uint32_t line;       /* From 1, or 0 if it is unknown. */
  uint32_t column;     /* Likewise, in bytes. */
  const char *text;    /* All of the above with an excerpt and notes, for a person to read. */
} llspv_diagnostic;

/* The diagnostic at `index`, or NULL past the last. A failure has at least one error. */
const llspv_diagnostic *llspv_result_diagnostic(const llspv_result *result, size_t index);

/* The path at `index` among the HLSL files that were read, or NULL past the last. The first is
 * `name`. A shader that failed has them too, so that a host knows which files to watch.
 */
const char *llspv_result_dependency(const llspv_result *result, size_t index);

/* The module's entry points, bindings and needs as JSON, or NULL if there is no sound module. */
const char *llspv_result_reflection(const llspv_result *result);

/* Frees a result, on any thread. NULL is allowed. */
void llspv_result_free(llspv_result *result);

#ifdef __cplusplus
}
#endif

#endif
