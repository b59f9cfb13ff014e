//! Adds up each run of 64 values, in a workgroup of 64.

#![no_std]

#[path = "../../kernel/llspv.rs"]
mod llspv;

llspv::shared!(PARTIAL: [f32; 64]);

#[unsafe(no_mangle)]
pub fn sums(values: &[f32], sums: &mut [f32]) {
    let lane = llspv::local_id(0) as usize;
    let value = values.get(llspv::global_id(0) as usize).copied().unwrap_or(0.0);
    // SAFETY: between two barriers, no invocation reads an element that another one writes.
    unsafe {
        PARTIAL.write(lane, value);
        for half in [32, 16, 8, 4, 2, 1] {
            llspv::barrier();
            if lane < half {
                PARTIAL.write(lane, PARTIAL.read(lane) + PARTIAL.read(lane + half));
            }
        }
        if lane == 0 {
            sums[llspv::group_id(0) as usize] = PARTIAL.read(0);
        }
    }
}
