// One run reports each syntax error once, and goes on after it.
// RUN: not llspv dxc -T cs_6_0 -DFOREIGN %s 2>&1 | FileCheck %s --check-prefix=FOREIGN --implicit-check-not=error:
// RUN: not llspv dxc -T cs_6_0 -DRECOVERY %s 2>&1 | FileCheck %s --check-prefix=RECOVERY --implicit-check-not=error:
// RUN: not llspv dxc -T cs_6_0 -DWORDS %s 2>&1 | FileCheck %s --check-prefix=WORDS --implicit-check-not=error:
// RUN: not llspv dxc -T cs_6_0 -HV 2016 %s 2>&1 | FileCheck %s --check-prefix=OLD --implicit-check-not=error:

#if defined(FOREIGN)
// FOREIGN: error: {{.*}}:[[#@LINE+1]]:5: HLSL has no pointers
int *pointer;
// FOREIGN: error: {{.*}}:[[#@LINE+1]]:15: HLSL has no references; use an 'out' or 'inout' parameter
void swap(int &a) { a = 0; }
// FOREIGN: error: {{.*}}:[[#@LINE+1]]:1: HLSL has no unions
union U { int a; float b; };
// FOREIGN: error: {{.*}}:[[#@LINE+1]]:19: HLSL has no variadic functions or templates
template <typename... T> void many(T values);
struct S {
// FOREIGN: error: {{.*}}:[[#@LINE+1]]:1: HLSL has no access specifiers
public:
  // FOREIGN: error: {{.*}}:[[#@LINE+1]]:3: HLSL has no constructors
  S() { a = 0; }
  // FOREIGN: error: {{.*}}:[[#@LINE+1]]:3: HLSL has no destructors
  ~S() {}
  int a;
};
void f(S s) {
  // FOREIGN: error: {{.*}}:[[#@LINE+1]]:3: HLSL has no 'goto'
  goto end;
  // FOREIGN: error: {{.*}}:[[#@LINE+1]]:4: HLSL has no pointers, and so no '->'
  s->a = 1;
  // FOREIGN: error: {{.*}}:[[#@LINE+1]]:3: HLSL has no type 'long'
  long wide;
  // FOREIGN: error: {{.*}}:[[#@LINE+1]]:9: expected a parameter; a variable is initialised with '='
  int n(1);
  // FOREIGN: error: {{.*}}:[[#@LINE+1]]:7: a list in braces can only initialise a variable
  s = {1};
  // FOREIGN: error: {{.*}}:[[#@LINE+1]]:6: the length of an array goes after the name
  int[2] pair;
// FOREIGN: error: {{.*}}:[[#@LINE+1]]:1: HLSL has no labels but 'case' and 'default'
end:
  return;
}

#elif defined(RECOVERY)
// RECOVERY: error: {{.*}}:[[#@LINE+1]]:19: expected ';' after the struct
struct A { int a; }
// RECOVERY: error: {{.*}}:[[#@LINE+1]]:31: expected an expression, found ','
static int table[] = {1, {2}, , {3}};
struct B {
  // RECOVERY: error: {{.*}}:[[#@LINE+1]]:28: expected an expression, found ';'
  int get() { return late +; }
  int late;
};
void f(int a) {
  // RECOVERY: error: {{.*}}:[[#@LINE+1]]:11: expected ';' after the declaration
  int b = 1
  // RECOVERY: error: {{.*}}:[[#@LINE+2]]:13: expected ')', found ';'
  // RECOVERY: to match this '('
  b = (a + 1;
  // RECOVERY: error: {{.*}}:[[#@LINE+1]]:23: expected an expression, found ';'
  for (int i = 0; i < ; i++) { a++; }
  // RECOVERY: error: {{.*}}:[[#@LINE+1]]:11: expected an expression, found ')'
  if (a ==) { a = 1; } else { a = 2; }
  a++;
  // RECOVERY: error: {{.*}}:[[#@LINE+1]]:3: this 'else' follows no 'if'
  else a = 3;
  // RECOVERY: error: {{.*}}:[[#@LINE+1]]:12: expected ':' and the other choice, found ';'
  a = b ? 1;
}
// RECOVERY: error: {{.*}}:[[#@LINE+1]]:1: this '}' closes nothing
}
void open() { {
// RECOVERY: error: {{.*}}:[[#@LINE+1]]:6: a function cannot be defined in another; is a '}' missing?
void next() {}
// RECOVERY: error: {{.*}} expected '}' at the end of the file

#elif defined(WORDS)
// WORDS: error: {{.*}}:[[#@LINE+1]]:1: expected '(row_major)' or '(column_major)'
#pragma pack_matrix(diagonal)
// WORDS: error: {{.*}}:[[#@LINE+1]]:7: expected a name, found the keyword 'line'
float line;
// WORDS: error: {{.*}}:[[#@LINE+1]]:10: 'row_major' must come before the type
float2x2 row_major m;
// WORDS: error: {{.*}}:[[#@LINE+1]]:24: the register 'x0' must start with 'b', 'c', 'i', 's', 't' or 'u'
Texture2D a : register(x0);
// WORDS: error: {{.*}}:[[#@LINE+1]]:28: expected a space such as 'space1', found 'set1'
Texture2D b : register(t0, set1);
// WORDS: error: {{.*}}:[[#@LINE+1]]:15: expected 'register' or 'packoffset', found 'registr'
Texture2D c : registr(t0);
// WORDS: error: {{.*}}:[[#@LINE+1]]:37: expected 'x', 'y', 'z' or 'w', found 'xy'
cbuffer C { float d : packoffset(c0.xy); }
// WORDS: error: {{.*}} '1f' needs a decimal point: write '1.0f'
// WORDS: error: {{.*}} '09' starts with 0, but is not an octal number
// WORDS: error: {{.*}} '18446744073709551616' does not fit in 64 bits
// WORDS: error: {{.*}} 'lf' is not a suffix of floating-point numbers
// WORDS: error: {{.*}} '1e' is not a number
// WORDS: error: {{.*}} the suffix 'f16' needs -enable-16bit-types
// WORDS: error: {{.*}} single quotes must hold one ASCII character
static float numbers[] = {1f, 09, 18446744073709551616, 1.0lf, 1e, 1.0f16, 'ab'};

#else
// OLD: error: {{.*}}:[[#@LINE+1]]:1: enums need -HV 2017 or later
enum E { First };
// OLD: error: {{.*}}:[[#@LINE+1]]:1: templates need -HV 2021 or later
template <class T> T same(T x) { return x; }
struct S {
  // OLD: error: {{.*}}:[[#@LINE+1]]:10: bitfields need -HV 2021 or later
  uint a : 3;
  // OLD: error: {{.*}}:[[#@LINE+1]]:7: operator functions need -HV 2021 or later
  int operator+(int b) { return b; }
};
#endif
