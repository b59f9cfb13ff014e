// A panic ends the invocation, whether it would unwind or abort, and its message is never made.
// RUN: run-shader %s --entry lookup --workgroup-size 4
// RUN: run-shader %s --entry lookup --workgroup-size 4 -X-Cpanic=abort
// RUN: run-shader %s --entry lookup --workgroup-size 4 -X-Cdebuginfo=2

#[path = "../../kernel/llspv.rs"]
mod llspv;

struct Counted<'a>(&'a mut u32);

impl Drop for Counted<'_> {
    fn drop(&mut self) {
        *self.0 += 1;
    }
}

#[unsafe(no_mangle)]
pub fn lookup(indices: &[u32], table: &[f32], out: &mut [f32], done: &mut [u32; 4]) {
    let id = llspv::global_id(0) as usize;
    let _counted = Counted(&mut done[id]);
    let index = indices[id].checked_sub(1).expect("indices start at 1");
    assert_ne!(index, 1, "invocation {id} has {:?}", table);
    out[id] = table[index as usize].sqrt() + table.iter().copied().fold(0.0, f32::max).powi(2);
}

// PUSH: u64 4 3 4
// BUFFER: 0 u32 0 2 3 4
// BUFFER: 1 f32 1 4 9 16
// BUFFER: 2 f32 0*4
// BUFFER: 3 u32 0*4
// EXPECT: 2 f32 0 0 84 0
// EXPECT: 3 u32 0 0 1 0
