// One run reports each fault once, at its own line.
// RUN: not llspv dxc -T cs_6_0 %s 2>&1 | FileCheck %s --implicit-check-not=error:

float from_host;
struct S { int a; };
struct Later;
enum E { A };
void takes(out int n) { n = 0; }
int over(int2, float) { return 0; }
int over(float2, int) { return 0; }
template <typename T> int member_of(T value) { return value.a; }

// CHECK: error: {{.*}}:[[#@LINE+1]]:5: 'ends' may end without returning a value
int ends(int n) { if (n) return 1; }

void expressions(float3 v, const int fixed, S s) {
  // CHECK: error: {{.*}}:[[#@LINE+1]]:13: use of undeclared identifier 'missing'
  float a = missing + 1;
  // CHECK: error: {{.*}}:[[#@LINE+1]]:14: cannot convert from 'float3' to 'float4'
  float4 b = v;
  // CHECK: error: {{.*}}:[[#@LINE+1]]:5: 'float3' has no component 'w'
  v.w;
  // CHECK: error: {{.*}}:[[#@LINE+1]]:3: a swizzle that repeats a component cannot be written
  v.xx = 1;
  // CHECK: error: {{.*}}:[[#@LINE+1]]:5: the index 3 is out of the bounds of 'float3'
  v[3];
  // CHECK: error: {{.*}}:[[#@LINE+1]]:3: 'from_host' comes from the host and cannot be written
  from_host = 1;
  // CHECK: error: {{.*}}:[[#@LINE+1]]:9: 'fixed' is 'const'
  takes(fixed);
  // CHECK: error: {{.*}}:[[#@LINE+1]]:3: '&' needs integers
  v & 1;
  // CHECK: error: {{.*}}:[[#@LINE+1]]:3: there is no operator '+' for 'S' and 'S'
  s + s;
  // CHECK: error: {{.*}}:[[#@LINE+1]]:3: '?:' needs a scalar condition since HLSL 2021; use select()
  v > 0 ? 1 : 2;
  // CHECK: error: {{.*}}:[[#@LINE+1]]:7: too few elements: 'float4' has 4, and there are 3
  v = float4(v);
  // CHECK: error: {{.*}}:[[#@LINE+1]]:9: cannot convert from 'literal int' to 'E' without a cast
  E e = 1;
  // CHECK: error: {{.*}}:[[#@LINE+3]]:3: no matching function for the call 'over(S, literal int)'
  // CHECK: candidate: int over(int2, float)
  // CHECK: candidate: int over(float2, int)
  over(s, 1);
  // CHECK: error: {{.*}}:11:61: 'float3' has no component 'a'
  // CHECK: in the instance of 'member_of' that is needed here
  member_of(v);
}

void statements(int n, bool2 flags) {
  // CHECK: error: {{.*}}:[[#@LINE+1]]:7: redefinition of 'n'
  int n;
  // CHECK: error: {{.*}}:[[#@LINE+1]]:9: the type 'Later' is incomplete
  Later later;
  // CHECK: error: {{.*}}:[[#@LINE+1]]:13: the length of an array must be a constant integer
  int sized[n];
  // CHECK: error: {{.*}}:[[#@LINE+1]]:7: a condition must be a scalar, not 'bool2'
  if (flags) {}
  // CHECK: error: {{.*}}:[[#@LINE+1]]:24: the switch has this label already
  switch (n) { case 1: case 1: break; }
}
