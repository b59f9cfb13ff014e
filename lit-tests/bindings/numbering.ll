; Implicit bindings take the lowest numbers that used resources leave free, in the order of their
; ids. An array in a struct takes one for each element. Two resources on one binding get a warning.
; RUN: llspv -O0 %s -o - 2>%t.err | FileCheck %s
; RUN: FileCheck %s --check-prefix WARNING --input-file %t.err
; RUN: llspv -O0 -fvk-u-shift 10 0 %s -o - 2>&1 | FileCheck %s --check-prefix SHIFTED --implicit-check-not warning

; CHECK-DAG: OpName %[[#early:]] "s.two"
; CHECK-DAG: OpName %[[#late:]] "late"
; CHECK-DAG: OpDecorate %[[#early]] Binding 1
; CHECK-DAG: OpDecorate %[[#late]] Binding 3

; WARNING: 'in' and 'out' are both at binding 0 of set 0

; SHIFTED: OpName %[[#out:]] "out"
; SHIFTED: OpDecorate %[[#out]] Binding 10

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%In = type target("spirv.VulkanBuffer", [0 x i32], 12, 0)
%Out = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
@in = private constant [3 x i8] c"in\00"
@out = private constant [4 x i8] c"out\00"
@early = private constant [6 x i8] c"s.two\00"
@late = private constant [5 x i8] c"late\00"

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %in = call %In @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @in)
  %out = call %Out @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @out)
  %unused = call %Out @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %late = call %Out @llvm.spv.resource.handlefromimplicitbinding(i32 7, i32 0, i32 1, i32 0, ptr @late)
  %early = call %Out @llvm.spv.resource.handlefromimplicitbinding(i32 3, i32 0, i32 2, i32 0, ptr @early)
  %p = call ptr addrspace(11) @llvm.spv.resource.getpointer(%In %in, i32 0)
  %v = load i32, ptr addrspace(11) %p
  %a = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %out, i32 0)
  %b = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %late, i32 0)
  %c = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Out %early, i32 0)
  store i32 %v, ptr addrspace(11) %a
  store i32 %v, ptr addrspace(11) %b
  store i32 %v, ptr addrspace(11) %c
  ret void
}
