; A variable in another storage class keeps its type, however it is accessed.
; RUN: llspv %s -o %t.spv --reflect %t.json && spirv-dis %t.spv | FileCheck %s
; RUN: FileCheck %s --check-prefix=JSON < %t.json

target triple = "spirv-unknown-vulkan1.3-library"

@payload = external global { i32, float }, !llspv.declaration !{!"", !"storage_class", i32 5338}
@record = external global { i32, <2 x float> }, !llspv.declaration !{!"", !"storage_class", i32 5343}

; CHECK: OpCapability RayTracingKHR
; CHECK: OpEntryPoint RayGenerationKHR %main "main" %record %payload
; CHECK: OpMemberDecorate [[RECORD:%[_a-z0-9]+]] 1 Offset
; CHECK: OpDecorate [[RECORD]] Block
; CHECK: %record = OpVariable {{.*}} ShaderRecordBufferKHR
; CHECK: [[PAYLOAD:%[_a-z0-9]+]] = OpTypeStruct %uint %float
; CHECK: OpTypePointer RayPayloadKHR [[PAYLOAD]]
; CHECK: OpStore
define void @main() "hlsl.shader"="raygeneration" {
  %index = load i32, ptr @record
  %byte = getelementptr i8, ptr @payload, i32 %index
  store i8 1, ptr %byte
  ret void
}

; JSON: "other_variables"
; JSON: "name": "payload",
; JSON-NEXT: "storage_class": "RayPayloadKHR",
