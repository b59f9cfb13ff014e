// Entry points of one name are numbered, and each lists the output that it never writes.
// RUN: llspv dxc -T lib_6_3 %s -Fo %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s
// CHECK: OpEntryPoint Vertex %{{[^ ]+}} "draw" %gl_Position %out_var_NEAR{{$}}
// CHECK: OpEntryPoint Vertex %{{[^ ]+}} "draw.1" %gl_Position %out_var_FAR{{$}}

namespace near {
[shader("vertex")] float4 draw(out float unwritten : NEAR) : SV_Position { return 0; }
}
namespace far {
[shader("vertex")] float4 draw(out float unwritten : FAR) : SV_Position { return 1; }
}
