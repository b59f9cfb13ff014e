; Neither stripping names nor naming passes at -O0 turns inlining on.
; RUN: llspv -O0 --strip-debug %s -o - | grep OpFunctionCall
; RUN: llspv -O0 --passes dead-code %s -o - | grep OpFunctionCall
; RUN: llspv --strip-debug %s -o - | not grep OpFunctionCall

target triple = "spirv-unknown-vulkan1.3-compute"

define internal void @wait() {
  call void @llvm.spv.group.memory.barrier.with.group.sync()
  ret void
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  call void @wait()
  ret void
}
