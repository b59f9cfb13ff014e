// A method is checked at the end of its outermost struct. One that comes from a template is checked
// only if it is called.
// RUN: not llspv dxc -T cs_6_0 %s 2>&1 | FileCheck %s --implicit-check-not=error:

struct Outer {
  struct Inner {
    // CHECK: error: {{.*}} 'in_nested'
    int inner() { return in_nested + later(); }
  };
  // CHECK: error: {{.*}} 'in_plain'
  static int later() { return in_plain; }
  template <typename T> T member() { return in_member_template; }
};

template <typename T> struct Box {
  struct Lid {
    int lid() { return in_nested_of_instance; }
  };
  int uncalled() { return in_uncalled; }
  int called() {
    struct Local {
      // CHECK: error: {{.*}} 'in_local'
      int local() { return in_local; }
    };
    return 1;
  }
};

struct Holder {
  Box<int> box;
  int holder() { return box.called(); }
};

[numthreads(1, 1, 1)] void main() {}
