// A host with an LLVM of its own. Neither that nor llspv's may notice the other.

#include <llspv.h>
#include <llvm/AsmParser/Parser.h>
#include <llvm/IR/LLVMContext.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/SourceMgr.h>

#include <cassert>
#include <cstring>

static const char ir[] = R"(
  target triple = "spirv-unknown-vulkan1.3-compute"
  define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" { ret void }
)";

int main() {
  llvm::LLVMContext context;
  llvm::SMDiagnostic error;
  for (int round = 0; round < 2; round++) {
    auto module = llvm::parseAssemblyString(ir, error, context);
    assert(module && module->getFunction("main"));

    llspv_result *result = llspv_compile_ir("a.ll", ir, std::strlen(ir), nullptr, 0);
    assert(llspv_result_words(result, nullptr));
    llspv_result_free(result);
  }
  // llspv sets this option in its own LLVM.
  auto *option = llvm::cl::getRegisteredOptions().lookup("disable-auto-upgrade-debug-info");
  assert(option && option->getNumOccurrences() == 0);
}
