//! Shapes with many functions or calls.

use super::Shader;

pub fn functions(shader: &mut Shader, size: u32) -> String {
    let b = shader.b.clone();
    (0..size).fold(shader.a.clone(), |state, i| {
        let shift = 1 + i % 15;
        shader.item(format_args!(
            "define internal spir_func i32 @f{i}(i32 %x, i32 %y) noinline norecurse nounwind {{
  %shifted = lshr i32 %x, {shift}
  %scaled = mul i32 %x, 31
  %mixed = xor i32 %shifted, %scaled
  %result = add i32 %mixed, %y
  ret i32 %result
}}"
        ));
        shader.value(format_args!("call spir_func i32 @f{i}(i32 {state}, i32 {b})"))
    })
}

/// Every variable stays live to the end, and is assigned under a condition.
pub fn allocas(shader: &mut Shader, size: u32) -> String {
    shader.item(
        "define internal spir_func void @update(ptr %target, i32 %value) alwaysinline {
entry:
  %target.addr = alloca ptr
  %value.addr = alloca i32
  store ptr %target, ptr %target.addr
  store i32 %value, ptr %value.addr
  %tested = load i32, ptr %value.addr
  %large = icmp ugt i32 %tested, 1000
  br i1 %large, label %then, label %end
then:
  %pointer = load ptr, ptr %target.addr
  %old = load i32, ptr %pointer
  %added = load i32, ptr %value.addr
  %new = add i32 %old, %added
  store i32 %new, ptr %pointer
  br label %end
end:
  ret void
}",
    );
    let variables: Vec<_> =
        (0..size).map(|_| format!("ptr {}", shader.value("alloca i32"))).collect();
    let mut state = shader.a.clone();
    for variable in &variables {
        shader.store(variable, &shader.b.clone());
        shader.emit(format_args!("call spir_func void @update({variable}, i32 {state})"));
        state = shader.mix_load(&state, variable);
    }
    variables.iter().fold(state, |state, variable| shader.mix_load(&state, variable))
}

/// Each function returns a pointer, which no function of a Vulkan shader can do.
pub fn chain(shader: &mut Shader, size: u32) -> String {
    shader.item("define internal spir_func ptr @f0(ptr %state) alwaysinline { ret ptr %state }");
    for i in 1..=size {
        let before = i - 1;
        shader.item(format_args!(
            "define internal spir_func ptr @f{i}(ptr %state) alwaysinline {{
  %inner = call spir_func ptr @f{before}(ptr %state)
  %old = load i32, ptr %inner
  %scaled = mul i32 %old, 31
  %new = xor i32 %scaled, {i}
  store i32 %new, ptr %inner
  ret ptr %inner
}}"
        ));
    }
    let state = format!("ptr {}", shader.value("alloca i32"));
    shader.store(&state, &shader.a.clone());
    let result = shader.value(format_args!("call spir_func ptr @f{size}({state})"));
    shader.load(&format!("ptr {result}"))
}

/// Inlining everything would double the code at each level.
pub fn tree(shader: &mut Shader, size: u32) -> String {
    shader.item(
        "define internal spir_func i32 @f0(i32 %x) alwaysinline {
  %result = mul i32 %x, %x
  ret i32 %result
}",
    );
    for i in 1..=size {
        let before = i - 1;
        shader.item(format_args!(
            "define internal spir_func i32 @f{i}(i32 %x) alwaysinline {{
  %first = call spir_func i32 @f{before}(i32 %x)
  %mixed = xor i32 %first, {i}
  %second = call spir_func i32 @f{before}(i32 %mixed)
  ret i32 %second
}}"
        ));
    }
    let a = shader.a.clone();
    shader.value(format_args!("call spir_func i32 @f{size}(i32 {a})"))
}
