//! Writes a compute shader in LLVM 22 IR.

use std::collections::BTreeSet;
use std::fmt::{Display, Write};

const PROLOGUE: &str = r#"target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"
"#;

const EPILOGUE: &str = r#"declare token @llvm.experimental.convergence.entry()
declare token @llvm.experimental.convergence.loop()
declare i32 @llvm.spv.thread.id.i32(i32)

attributes #0 = { convergent noinline norecurse nounwind "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
"#;

/// A structured buffer, as the start of a call that indexes it.
#[derive(Clone, Default)]
pub struct Buffer(String);

/// A module whose `main` starts with two loaded values, `a` and `b`.
#[derive(Default)]
pub struct Shader {
    pub a: String,
    pub b: String,
    pub thread: String,
    /// The label of the current block.
    pub block: String,
    /// The convergence token of the innermost loop, or of the function.
    pub token: String,
    input: Buffer,
    output: Buffer,
    items: String,
    body: String,
    declarations: BTreeSet<String>,
    values: u32,
    bindings: u32,
}

impl Shader {
    pub fn new() -> Self {
        let mut shader = Self::default();
        shader.label("entry");
        shader.token = shader.value("call token @llvm.experimental.convergence.entry()");
        shader.input = shader.bind("i32", false);
        shader.output = shader.bind("i32", true);
        shader.thread = shader.value("call i32 @llvm.spv.thread.id.i32(i32 0)");
        shader.a = shader.read(shader.thread.clone());
        shader.b = shader.read(0);
        shader
    }

    /// Adds a type, a global or a function.
    pub fn item(&mut self, text: impl Display) {
        writeln!(self.items, "{text}").expect("a string can grow");
    }

    pub fn emit(&mut self, instruction: impl Display) {
        writeln!(self.body, "  {instruction}").expect("a string can grow");
    }

    /// The result is numbered, as clang prints it. Names parse more slowly.
    pub fn value(&mut self, instruction: impl Display) -> String {
        let name = format!("%{}", self.values);
        self.values += 1;
        self.emit(format_args!("{name} = {instruction}"));
        name
    }

    pub fn label(&mut self, name: impl Display) {
        self.block = name.to_string();
        writeln!(self.body, "\n{name}:").expect("a string can grow");
    }

    pub fn jump(&mut self, label: impl Display) {
        self.emit(format_args!("br label %{label}"));
    }

    /// Ends the current block with a jump to a new one.
    pub fn enter(&mut self, label: impl Display) {
        self.jump(&label);
        self.label(label);
    }

    /// Branches on some bit of `value`.
    pub fn branch(&mut self, value: &str, bit: u32, then: impl Display, otherwise: impl Display) {
        let masked = self.value(format_args!("and i32 {value}, {}", 1 << (bit % 16)));
        let is_set = self.value(format_args!("icmp ne i32 {masked}, 0"));
        self.emit(format_args!("br i1 {is_set}, label %{then}, label %{otherwise}"));
    }

    /// An operand of a phi, for an edge from the current block.
    pub fn incoming(&self, value: &str) -> String {
        format!("[ {value}, %{} ]", self.block)
    }

    pub fn phi(&mut self, incoming: &[String]) -> String {
        self.value(format_args!("phi i32 {}", incoming.join(", ")))
    }

    pub fn loop_token(&mut self) -> String {
        let bundle = format!("[ \"convergencectrl\"(token {}) ]", self.token);
        self.value(format_args!("call token @llvm.experimental.convergence.loop() {bundle}"))
    }

    /// Folds `value` into `state` in a way that cannot be reassociated.
    pub fn mix(&mut self, state: &str, value: &str) -> String {
        let scaled = self.value(format_args!("mul i32 {state}, 31"));
        self.value(format_args!("xor i32 {scaled}, {value}"))
    }

    /// Folds an element of the input buffer into `state`.
    pub fn mix_input(&mut self, state: &str, index: impl Display) -> String {
        let element = self.read(index);
        self.mix(state, &element)
    }

    /// Folds the integer at a typed `pointer` into `state`.
    pub fn mix_load(&mut self, state: &str, pointer: &str) -> String {
        let loaded = self.load(pointer);
        self.mix(state, &loaded)
    }

    /// A buffer of `element` at the next free binding.
    pub fn bind(&mut self, element: &str, writable: bool) -> Buffer {
        let (writable, binding) = (u8::from(writable), self.bindings);
        self.bindings += 1;
        let ty = format!("target(\"spirv.VulkanBuffer\", [0 x {element}], 12, {writable})");
        let mangled =
            element.strip_prefix('%').map_or(element.to_owned(), |name| format!("s_{name}s"));
        let suffix = format!("tspirv.VulkanBuffer_a0{mangled}_12_{writable}t");
        let create = format!("{ty} @llvm.spv.resource.handlefrombinding.{suffix}");
        let index = format!("ptr addrspace(11) @llvm.spv.resource.getpointer.p11.{suffix}");
        self.declarations.insert(format!("declare {create}(i32, i32, i32, i32, ptr)\n"));
        self.declarations.insert(format!("declare {index}({ty}, i32)\n"));

        let name = format!("Buffer{binding}");
        let text = format!("[{} x i8] c\"{name}\\00\"", name.len() + 1);
        self.item(format_args!("@{name}.str = private unnamed_addr constant {text}"));
        let arguments = format!("i32 0, i32 {binding}, i32 1, i32 0, ptr @{name}.str");
        let handle = self.value(format_args!("call {create}({arguments})"));
        Buffer(format!("call {index}({ty} {handle}"))
    }

    /// A pointer to an element, with its type.
    pub fn element(&mut self, buffer: &Buffer, index: impl Display) -> String {
        format!("ptr addrspace(11) {}", self.value(format_args!("{}, i32 {index})", buffer.0)))
    }

    pub fn load(&mut self, pointer: &str) -> String {
        self.value(format_args!("load i32, {pointer}, align 4"))
    }

    pub fn store(&mut self, pointer: &str, value: &str) {
        self.emit(format_args!("store i32 {value}, {pointer}, align 4"));
    }

    fn read(&mut self, index: impl Display) -> String {
        let pointer = self.element(&self.input.clone(), index);
        self.load(&pointer)
    }

    /// The text of a module that writes `result` to the output buffer.
    pub fn finish(mut self, result: &str) -> String {
        let pointer = self.element(&self.output.clone(), self.thread.clone());
        self.store(&pointer, result);
        let Self { items, body, declarations, .. } = self;
        let declarations = String::from_iter(declarations);
        let main = format!("define void @main() #0 {{{body}  ret void\n}}\n");
        [PROLOGUE, &items, &main, &declarations, EPILOGUE].join("\n")
    }
}
