; The stride of a buffer's elements is the host's, whatever the data layout says.
; RUN: llspv %s --print-after import | FileCheck %s -DSTRIDE=12
; RUN: llspv %s --layout std --print-after import | FileCheck %s -DSTRIDE=16
; CHECK: return [[STRIDE]]

%Points = type target("spirv.VulkanBuffer", [0 x <3 x float>], 12, 0)

declare i32 @__llspv_resource_getstride(%Points)

define i32 @stride() {
  %stride = call i32 @__llspv_resource_getstride(%Points poison)
  ret i32 %stride
}
