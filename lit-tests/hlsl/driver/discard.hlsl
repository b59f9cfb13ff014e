// As in DXC, `discard` demotes only from Vulkan 1.3 on, or if the extension is asked for by name.
// RUN: llspv dxc -T ps_6_0 %s | FileCheck %s --check-prefix=KILL
// RUN: llspv dxc -T ps_6_0 %s -fspv-target-env=vulkan1.2 -fspv-extension=KHR | FileCheck %s --check-prefix=KILL
// RUN: llspv dxc -T ps_6_0 %s -fspv-target-env=vulkan1.3 | FileCheck %s --check-prefix=DEMOTE
// RUN: llspv dxc -T ps_6_0 %s -fspv-extension=SPV_EXT_demote_to_helper_invocation \
// RUN:   | FileCheck %s --check-prefix=DEMOTE
// KILL-NOT: Demote
// KILL: OpKill
// DEMOTE-COUNT-2: OpDemoteToHelperInvocation
// DEMOTE-NOT: OpKill

RWBuffer<float> seen;

float main(float2 at : TEXCOORD) : SV_Target {
  if (at.x < 0) discard;
  seen[0] = at.x;
  clip(at.y);
  return at.x;
}
