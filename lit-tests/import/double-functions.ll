; Vulkan has no transcendental function of doubles, so even a shader gets ours.
; RUN: run-shader %s
; BUFFER: 0 f64 1e22 0.5 0*3
; EXPECT: 0 f64 1e22 0.5 ~3ulp -0.8522008497671888 1.6487212707001282 1e11

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %buffer = call target("spirv.VulkanBuffer", [0 x double], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %at0 = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x double], 12, 1) %buffer, i32 0)
  %at1 = getelementptr double, ptr addrspace(11) %at0, i32 1
  %at2 = getelementptr double, ptr addrspace(11) %at0, i32 2
  %at3 = getelementptr double, ptr addrspace(11) %at0, i32 3
  %at4 = getelementptr double, ptr addrspace(11) %at0, i32 4
  %huge = load double, ptr addrspace(11) %at0
  %half = load double, ptr addrspace(11) %at1
  %sine = call double @llvm.sin.f64(double %huge)
  %power = call double @exp(double %half)
  %root = call double @llvm.pow.f64(double %huge, double %half)
  store double %sine, ptr addrspace(11) %at2
  store double %power, ptr addrspace(11) %at3
  store double %root, ptr addrspace(11) %at4
  ret void
}

declare double @exp(double)
