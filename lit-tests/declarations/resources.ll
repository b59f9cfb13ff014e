; The global that holds a resource's name says how it is numbered and decorated.
; RUN: llspv %s -o - -filetype=obj -fvk-t-shift 100 all -fvk-u-shift 200 all | spirv-dis - | FileCheck %s --implicit-check-not=Coherent
; RUN: llspv %s -o %t.spv -fvk-t-shift 100 all -fvk-u-shift 200 all --reflect %t.json && %validate %t.spv
; RUN: tr -d ' \n' < %t.json | FileCheck %s --check-prefix JSON

; JSON: "binding":0,"name":"free"
; JSON-NOT: "explicit"
; JSON: "explicit":false},{"set":0,"binding":3,"name":"fixed"
; JSON: "coherent":true,"explicit":true},{"set":0,"binding":102,"name":"stated"
; JSON: "explicit":true,"register":"t2"},{"set":0,"binding":201,"name":"implied"
; JSON: "explicit":true,"register":"u1"}]

target triple = "spirv-unknown-vulkan1.3-compute"

%Words = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

; CHECK-DAG: OpDecorate %implied Binding 201
@implied = private constant [8 x i8] c"implied\00"
; CHECK-DAG: OpDecorate %stated Binding 102
@stated = private constant [7 x i8] c"stated\00", !llspv.declaration !{!"", !"register", !"t"}
; CHECK-DAG: OpDecorate %fixed Binding 3
; CHECK-DAG: OpDecorate %fixed Coherent
@fixed = private constant [6 x i8] c"fixed\00", !llspv.declaration !{!"", !"binding"}, !spirv.Decorations !{!{i32 23}}
; CHECK-DAG: OpDecorate %free Binding 0
@free = private constant [5 x i8] c"free\00"

define internal void @write(%Words %buffer) {
  %slot = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Words %buffer, i32 0)
  store i32 1, ptr addrspace(11) %slot
  ret void
}

define internal void @bind(i32 %number, ptr %name) {
  %buffer = call %Words @llvm.spv.resource.handlefrombinding(i32 0, i32 %number, i32 1, i32 0, ptr %name)
  call void @write(%Words %buffer)
  ret void
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  call void @bind(i32 1, ptr @implied)
  call void @bind(i32 2, ptr @stated)
  call void @bind(i32 3, ptr @fixed)
  %free = call %Words @llvm.spv.resource.handlefromimplicitbinding(i32 0, i32 0, i32 1, i32 0, ptr @free)
  call void @write(%Words %free)
  ret void
}
