//! Past a limit on unrolling, a loop stays a loop.

use super::list;
use crate::sandbox::{CAPS, Sandbox};

/// The number of loops that are left of `body`, which may use `data` and change `x`.
fn loops_left(body: &str) -> usize {
    let sandbox = Sandbox::new();
    let main = "[numthreads(1, 1, 1)] void main()";
    let source = format!("RWBuffer<uint> data; {main} {{ uint x = data[0]; {body} data[0] = x; }}");
    sandbox.write("a.hlsl", source);
    let assembly = sandbox.run(&format!("{CAPS}; llspv dxc -T cs_6_0 -Od a.hlsl")).prints();
    assembly.matches("OpLoopMerge").count()
}

fn unrolled(trips: u32, body: &str) -> String {
    format!("[unroll] for (uint i = 0; i < {trips}; i++) {{ {body} }}\n")
}

#[test]
fn iterations() {
    for (trips, left) in [(1024, 0), (1025, 1), (u32::MAX, 1)] {
        assert_eq!(loops_left(&unrolled(trips, "x *= x;")), left, "{trips}");
    }
}

#[test]
fn copies_for_one_loop() {
    let body = "x *= x;".repeat(1000);
    assert_eq!(loops_left(&unrolled(60, &body)), 0);
    assert_eq!(loops_left(&unrolled(70, &body)), 1);
}

#[test]
fn copies_for_a_module() {
    // Each takes a sixteenth of the budget in vain, so that none is left for the short ones.
    let long = unrolled(1000, &"x *= x;".repeat(100));
    let short = unrolled(2, "x += 1;");
    let around = |count| format!("{short}{}{short}", list(count, "", |_| long.clone()));
    assert_eq!(loops_left(&around(2)), 2);
    assert!(loops_left(&around(200)) > 200);
}

#[test]
fn loops_in_loops() {
    let nest = |depth| (0..depth).fold("x *= x;".to_owned(), |body, _| unrolled(1, &body));
    assert_eq!(loops_left(&nest(16)), 0);
    assert_eq!(loops_left(&nest(100)), 84);
}
