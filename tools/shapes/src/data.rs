//! Shapes with many values, objects or addresses.

use super::Shader;

pub fn straight(shader: &mut Shader, size: u32) -> String {
    let mut history = [shader.b.clone(), shader.b.clone(), shader.a.clone()];
    for i in 0..size {
        let [old, _, last] = &history;
        history[0] = match i % 4 {
            0 => shader.value(format_args!("mul i32 {last}, 31")),
            1 => shader.value(format_args!("xor i32 {last}, {old}")),
            2 => shader.value(format_args!("add i32 {last}, {old}")),
            _ => shader.value(format_args!("lshr i32 {last}, 3")),
        };
        history.rotate_left(1);
    }
    history[2].clone()
}

/// An odd multiplier permutes the odd numbers, so these are distinct.
fn scattered(i: u32) -> u32 {
    (2 * i + 3).wrapping_mul(0x9e37_79b1) % (1 << 31)
}

pub fn constants(shader: &mut Shader, size: u32) -> String {
    (0..size).fold(shader.a.clone(), |state, i| {
        let operation = ["xor", "mul"][i as usize % 2];
        shader.value(format_args!("{operation} i32 {state}, {}", scattered(i)))
    })
}

pub fn table(shader: &mut Shader, size: u32) -> String {
    let entries: Vec<_> = (0..size).map(|i| format!("i32 {}", scattered(i))).collect();
    let ty = format!("[{size} x i32]");
    shader.item(format_args!(
        "@table = internal addrspace(10) constant {ty} [{}]",
        entries.join(", ")
    ));
    (0..8).fold(shader.a.clone(), |state, _| {
        let index = shader.value(format_args!("urem i32 {state}, {size}"));
        let address =
            format!("getelementptr inbounds {ty}, ptr addrspace(10) @table, i32 0, i32 {index}");
        let pointer = shader.value(address);
        shader.mix_load(&state, &format!("ptr addrspace(10) {pointer}"))
    })
}

pub fn geps(shader: &mut Shader, size: u32) -> String {
    shader.item("%Leaf = type { i32, [4 x i32] }");
    shader.item("%Branch = type { i32, [4 x %Leaf] }");
    shader.item("%Root = type { i32, %Branch }");
    let tree = shader.bind("%Root", false);
    (0..size).fold(shader.a.clone(), |state, i| {
        let index = shader.value(format_args!("and i32 {state}, 1"));
        let mut pointer = shader.element(&tree, index);
        // No index is zero: llc -O2 drops such a GEP, and its output is then invalid.
        let types = ["%Root", "%Branch", "[4 x %Leaf]", "%Leaf", "[4 x i32]"];
        for (ty, index) in types.into_iter().zip([1, 1, 1 + i % 3, 1, 1 + i / 3 % 3]) {
            let step = format!("getelementptr inbounds {ty}, {pointer}, i32 0, i32 {index}");
            pointer = format!("ptr addrspace(11) {}", shader.value(step));
        }
        shader.mix_load(&state, &pointer)
    })
}

pub fn resources(shader: &mut Shader, size: u32) -> String {
    (0..size).fold(shader.a.clone(), |state, _| {
        let buffer = shader.bind("i32", false);
        let pointer = shader.element(&buffer, shader.thread.clone());
        shader.mix_load(&state, &pointer)
    })
}

pub fn privates(shader: &mut Shader, size: u32) -> String {
    let pointer = |i| format!("ptr addrspace(10) @g{i}");
    let mut state = shader.a.clone();
    for i in 0..size {
        shader.item(format_args!("@g{i} = internal addrspace(10) global i32 {}, align 4", i % 8));
        state = shader.mix_load(&state, &pointer(i));
        shader.store(&pointer(i), &state);
    }
    (0..size).fold(state, |state, i| shader.mix_load(&state, &pointer(i)))
}

/// Each step either keeps two pointers, or swaps them and gives one a new target.
pub fn pointers(shader: &mut Shader, size: u32) -> String {
    const POINTER: &str = "ptr addrspace(11) ";
    let buffers = [(); 4].map(|()| shader.bind("i32", true));
    let mut state = shader.a.clone();
    let mut pair = [0, 1].map(|buffer| shader.element(&buffers[buffer], &state));
    for i in 0..size {
        let kept = pair.each_ref().map(|pointer| shader.incoming(&pointer[POINTER.len()..]));
        shader.branch(&state, i, format_args!("move{i}"), format_args!("join{i}"));
        shader.label(format_args!("move{i}"));
        let moved = [&pair[1], &shader.element(&buffers[i as usize % 4], &state)]
            .map(|pointer| shader.incoming(&pointer[POINTER.len()..]));
        shader.enter(format_args!("join{i}"));
        pair = [0, 1].map(|at| {
            let phi = shader.value(format_args!("phi {POINTER}{}, {}", kept[at], moved[at]));
            format!("{POINTER}{phi}")
        });
        state = shader.mix_load(&state, &pair[0]);
    }
    state
}
