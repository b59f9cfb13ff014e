; A declaration gives an image its format or its sampler, while its handle keeps the plain type. Other
; words say where a binding's number comes from, and describe variables to tools.
; RUN: llspv %s -fvk-u-shift 10 all -filetype=obj -o %t.spv --reflect - | tr -d ' \n"' \
; RUN:   | FileCheck %s --check-prefix=JSON
; RUN: %validate %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --implicit-check-not=OpTypeSampler --implicit-check-not=OpSampledImage
; CHECK:     OpEntryPoint {{.*}}%unread
; CHECK-DAG: OpMemberName %Counter 0 "count"
; CHECK-DAG: OpDecorateString %unread UserSemantic "COLOR"
; CHECK-DAG: OpDecorateString %items UserTypeGOOGLE "rwstructuredbuffer"
; CHECK-DAG: OpDecorateId %items CounterBuffer %tally
; CHECK-DAG: OpTypeImage %float 2D 2 0 0 2 Rgba8
; CHECK-DAG: OpTypeImage %float 2D 2 0 0 2 Rgba32f
; CHECK:     AccessChain %{{.*}} %items %uint_2
; JSON:      binding:0,name:picture,kind:combined_image_sampler,
; JSON-SAME: binding:1,name:bytes,{{[^}]*}}explicit:false}
; JSON-SAME: binding:2,name:words,{{[^}]*}}explicit:true,register:u7}

target triple = "spirv-unknown-vulkan1.3-pixel"

%Picture = type target("spirv.Image", float, 1, 2, 0, 0, 1, 0)
%Sampler = type target("spirv.Sampler")
%Canvas = type target("spirv.Image", float, 1, 2, 0, 0, 2, 1)
%Word = type target("spirv.VulkanBuffer", i32, 12, 1)

@picture = private constant [8 x i8] c"picture\00", !llspv.declaration !{!"", !"combined"}
@how = private constant [4 x i8] c"how\00", !llspv.declaration !{!"", !"combined"}
@bytes = private constant [6 x i8] c"bytes\00", !llspv.declaration !{!"", !"automatic", !"format", i32 4}
@words = private constant [6 x i8] c"words\00", !llspv.declaration !{!"", !"binding_of", !"u", i32 7}
@items = private constant [6 x i8] c"items\00",
    !llspv.declaration !{!"", !"user_type", !"rwstructuredbuffer", !"counter", !"tally"}
@tally = private constant [6 x i8] c"tally\00", !llspv.declaration !{!"", !"block", !"Counter", !"member", !"count"}
@unread = external addrspace(7) global float, !spirv.Decorations !{!{i32 30, i32 0}},
    !llspv.declaration !{!"", !"interface_of", !"main", !"semantic", !"COLOR"}

define void @main() "hlsl.shader"="pixel" {
  %picture = call %Picture @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @picture)
  %how = call %Sampler @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @how)
  %colour = call <4 x float> @llvm.spv.resource.sample(%Picture %picture, %Sampler %how, <2 x float> zeroinitializer, <2 x i32> zeroinitializer)
  %bytes = call %Canvas @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @bytes)
  %words = call %Canvas @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr @words)
  %first = call %Word @llvm.spv.resource.handlefrombinding(i32 0, i32 3, i32 4, i32 0, ptr @items)
  %third = call %Word @llvm.spv.resource.handlefromarray(%Word %first, i32 2)
  %tally = call %Word @llvm.spv.resource.handlefrombinding(i32 0, i32 4, i32 1, i32 0, ptr @tally)
  %count = call i32 @llvm.spv.resource.updatecounter(%Word %tally, i8 1)
  %item = call ptr addrspace(11) @llvm.spv.resource.getbasepointer(%Word %third)
  store i32 %count, ptr addrspace(11) %item
  %is_first = icmp eq i32 %count, 0
  %canvas = select i1 %is_first, %Canvas %bytes, %Canvas %words
  %texel = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Canvas %canvas, <2 x i32> zeroinitializer)
  store <4 x float> %colour, ptr addrspace(11) %texel
  ret void
}

declare %Word @llvm.spv.resource.handlefromarray(%Word, i32)
declare ptr addrspace(11) @llvm.spv.resource.getbasepointer(%Word)
declare ptr addrspace(11) @llvm.spv.resource.getpointer(%Canvas, <2 x i32>)
declare <4 x float> @llvm.spv.resource.sample(%Picture, %Sampler, <2 x float>, <2 x i32>)
