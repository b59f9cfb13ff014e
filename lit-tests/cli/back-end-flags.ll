; The back end's flags, in our spelling and in DXC's, reach the module.

; RUN: llspv %s -o %t.spv && %validate %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=DEFAULT
; DEFAULT: Version: 1.6
; DEFAULT: OpEntryPoint GLCompute %{{.*}} "main"
; DEFAULT-NOT: MaximallyReconvergesKHR
; DEFAULT-DAG: OpName %Out "Out"
; DEFAULT-DAG: OpDecorate %Out Binding 1{{$}}
; DEFAULT-DAG: ArrayStride 12

; RUN: llspv %s --target-env vulkan1.0 --layout std -o %t.spv
; RUN: spirv-val --target-env vulkan1.0 %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=OLD
; RUN: llspv %s -fspv-target-env=vulkan1.0 -fvk-use-gl-layout -o %t.dxc.spv
; RUN: diff %t.spv %t.dxc.spv
; OLD: Version: 1.0
; OLD: ArrayStride 16

; RUN: llspv %s -fvk-u-shift 10 all -fvk-u-shift 20 2 -fvk-u-shift 30 0 -fvk-t-shift 40 2 \
; RUN:   -fspv-entrypoint-name=start -fspv-enable-maximal-reconvergence -o %t.spv
; RUN: %validate %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=DXC
; DXC: OpEntryPoint GLCompute %{{.*}} "start"
; DXC: MaximallyReconvergesKHR
; DXC: OpDecorate %Out Binding 21

; RUN: not llspv %s -fspv-enable-maximal-reconvergence -fspv-extension=SPV_KHR_multiview -o - 2>&1 \
; RUN:   | FileCheck %s --check-prefix=BANNED
; BANNED: error: {{.*}}SPV_KHR_maximal_reconvergence

; RUN: llspv %s --strip-debug -o - | FileCheck %s --check-prefix=STRIPPED --implicit-check-not=OpName
; STRIPPED: OpEntryPoint

target triple = "spirv1.6-unknown-vulkan1.3-compute"

@Out.str = private unnamed_addr constant [4 x i8] c"Out\00"

define void @main() #0 {
  %out = call target("spirv.VulkanBuffer", [0 x <3 x float>], 12, 1) @llvm.spv.resource.handlefrombinding(i32 2, i32 1, i32 1, i32 0, ptr @Out.str)
  %slot = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x <3 x float>], 12, 1) %out, i32 1)
  store <3 x float> zeroinitializer, ptr addrspace(11) %slot, align 4
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
