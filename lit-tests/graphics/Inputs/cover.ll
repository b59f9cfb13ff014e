; A vertex shader whose one triangle covers the target. It needs no attribute.

target triple = "spirv1.6-unknown-vulkan1.3-vertex"

@index = external addrspace(7) global i32, !spirv.Decorations !{!{i32 11, i32 42}}
@position = external addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 11, i32 0}}
@corners = private constant [3 x <4 x float>] [
  <4 x float> <float -1.0, float -1.0, float 0.0, float 1.0>,
  <4 x float> <float 3.0, float -1.0, float 0.0, float 1.0>,
  <4 x float> <float -1.0, float 3.0, float 0.0, float 1.0>]

define void @main() "hlsl.shader"="vertex" {
  %index = load i32, ptr addrspace(7) @index
  %slot = getelementptr inbounds [3 x <4 x float>], ptr @corners, i32 0, i32 %index
  %corner = load <4 x float>, ptr %slot
  store <4 x float> %corner, ptr addrspace(8) @position
  ret void
}
