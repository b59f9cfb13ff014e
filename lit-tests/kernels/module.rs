// Shared memory and barriers from Rust. The optimiser keeps each barrier in one piece.
// RUN: run-shader %s --entry scan --workgroup-size 8
// RUN: rustc --edition 2024 --crate-type lib -Copt-level=3 --emit=llvm-ir %s -o %t.ll
// RUN: llspv %t.ll --entry scan -o - 2>&1 | FileCheck %s --implicit-check-not=warning
// CHECK-COUNT-4: OpControlBarrier
// CHECK-NOT: OpControlBarrier

#![no_std]

#[path = "../../kernel/llspv.rs"]
mod llspv;

use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

llspv::shared!(TILE: [u32; 8]);

#[unsafe(no_mangle)]
pub fn scan(data: &[u32; 16], total: &AtomicU32) {
    let lane = llspv::local_id(0) as usize % 8;
    // SAFETY: each step reads only elements that no invocation writes in it.
    unsafe {
        TILE.write(lane, data[llspv::global_id(0) as usize % 16]);
        for half in [4, 2, 1] {
            llspv::barrier();
            if lane < half {
                TILE.write(lane, TILE.read(lane) + TILE.read(lane + half));
            }
        }
        llspv::barrier();
        if lane == llspv::group_size(0) as usize - llspv::group_count(0) as usize {
            total.fetch_add(TILE.read(0) << (8 * llspv::group_id(0)), Relaxed);
        }
    }
}

// DISPATCH: 2
// BUFFER: 0 u32 1 2 3 4 5 6 7 8 2*8
// BUFFER: 1 u32 0
// EXPECT: 1 u32 0x1024
