; An address passes through groupshared memory under the Vulkan memory model, and each invocation
; moves its own bytes down over themselves, after a copy through a padded local.
; RUN: run-shader %s
; RUN: llspv %s -o - | FileCheck %s
; PUSH: &0 u32 6
; BUFFER: 0 u8 1 2 3 4 5 6 7 8 11 12 13 14 15 16 17 18
; EXPECT: 0 u8 2 3 4 5 6 7 7 8 12 13 14 15 16 17 17 18

; CHECK: OpMemoryModel PhysicalStorageBuffer64 Vulkan
; CHECK: OpLoad {{.*}} Aligned|MakePointerVisible|NonPrivatePointer 4

target triple = "spirv-unknown-vulkan1.3-compute"

@arguments = external addrspace(13) global { ptr addrspace(1), i32 }
@shared = internal addrspace(3) global ptr addrspace(1) poison

declare void @llvm.spv.all.memory.barrier.with.group.sync()

define void @main() convergent "hlsl.shader"="compute" "hlsl.numthreads"="2,1,1" {
entry:
  %padded = alloca { i8, i32 }
  %t = call i32 @llvm.spv.thread.id(i32 0)
  %is.first = icmp eq i32 %t, 0
  br i1 %is.first, label %publish, label %move
publish:
  %given = load ptr addrspace(1), ptr addrspace(13) @arguments
  store ptr addrspace(1) %given, ptr addrspace(3) @shared
  br label %move
move:
  call void @llvm.spv.all.memory.barrier.with.group.sync()
  %base = load ptr addrspace(1), ptr addrspace(3) @shared
  %n = load i32, ptr addrspace(13) getelementptr (i8, ptr addrspace(13) @arguments, i32 8)
  %own = getelementptr [8 x i8], ptr addrspace(1) %base, i32 %t
  call void @llvm.memcpy(ptr align 4 %padded, ptr addrspace(1) align 4 %own, i32 8, i1 false)
  call void @llvm.memcpy(ptr addrspace(1) align 4 %own, ptr align 4 %padded, i32 8, i1 false)
  %above = getelementptr i8, ptr addrspace(1) %own, i32 1
  call void @llvm.memmove(ptr addrspace(1) align 4 %own, ptr addrspace(1) %above, i32 %n, i1 false)
  ret void
}

!spirv.Capability = !{!0}
!0 = !{i32 5345}
