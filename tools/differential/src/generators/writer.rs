//! Writes a shader as LLVM IR, and beside it its twin for the host, which `lli` runs.
//!
//! The two share every line except those that name a resource or depend on the data layout.

use std::mem;

use spirv::Capability;

use super::frame::{self, Dialect, HASH_FACTOR, INPUT_WORDS};
use crate::dice::Dice;
use crate::program::{Buffer, Constants, Program, Reference, Source, bytes_of};

/// The invocations of one dispatch.
pub const LANES: usize = 8;

/// Text for the shader, and text for its twin.
#[derive(Default)]
struct Pair {
    shader: String,
    twin: String,
}

impl Pair {
    fn push(&mut self, shader: &str, twin: &str) {
        self.shader += shader;
        self.twin += twin;
    }
}

/// A function that is being written.
pub struct Function {
    text: Pair,
    block: String,
    hash: String,
    /// Values of type `i32` that differ between lanes and are usable everywhere.
    words: Vec<String>,
}

impl Function {
    fn new(words: Vec<String>) -> Self {
        Self { text: Pair::default(), block: "%entry".into(), hash: words[0].clone(), words }
    }
}

/// A block that is being skipped by some lanes.
pub struct Guard {
    before: String,
    after: String,
    hash: String,
}

/// A loop whose body is being written. It runs at least once.
pub struct Loop {
    header: String,
    pub counter: String,
    /// The value that the loop carries.
    pub carried: String,
}

pub struct Writer<'a> {
    pub dice: &'a Dice,
    globals: Pair,
    function: Function,
    buffers: Vec<Buffer>,
    allowed: Vec<Capability>,
    names: usize,
}

impl<'a> Writer<'a> {
    /// Starts an entry point whose input words come from `word`.
    pub fn new(dice: &'a Dice, word: fn(&Dice) -> u32) -> Self {
        let function = Function::new((0..INPUT_WORDS).map(|index| format!("%in{index}")).collect());
        let (buffers, allowed) = (Vec::new(), Vec::new());
        let mut writer =
            Self { dice, globals: Pair::default(), function, buffers, allowed, names: 0 };
        let input: Vec<_> = (0..LANES * INPUT_WORDS).map(|_| word(dice)).collect();
        for words in [&input[..], &[0; LANES]] {
            writer.add_buffer(Buffer::of_words(words), &bytes_of(words));
        }
        let twin = "  %input = getelementptr [4 x i32], ptr @.buffer0, i32 %lane\n  \
                    %output = getelementptr i32, ptr @.buffer1, i32 %lane\n";
        writer.split(&frame::locate_buffers(), twin);
        writer.split(&frame::read_input(), &frame::read_input());
        writer
    }

    /// Returns the buffer's binding. The twin has it as `@.bufferN`, holding `twin_data`.
    pub fn add_buffer(&mut self, buffer: Buffer, twin_data: &[u8]) -> usize {
        let binding = self.buffers.len();
        self.buffers.push(buffer);
        self.global(
            "",
            &format!("@.buffer{binding} = global {}, align 4\n", byte_array(twin_data)),
        );
        binding
    }

    pub fn allow(&mut self, capability: Capability) {
        self.allowed.push(capability);
    }

    /// A new name that starts with `prefix`.
    pub fn name(&mut self, prefix: &str) -> String {
        self.names += 1;
        format!("{prefix}{}", self.names)
    }

    pub fn global(&mut self, shader: &str, twin: &str) {
        self.globals.push(shader, twin);
    }

    /// Adds whole lines that differ between the shader and its twin.
    pub fn split(&mut self, shader: &str, twin: &str) {
        self.function.text.push(shader, twin);
    }

    pub fn line(&mut self, instruction: String) {
        let line = format!("  {instruction}\n");
        self.split(&line, &line);
    }

    /// Adds an instruction, and returns the name of its result.
    pub fn value(&mut self, instruction: String) -> String {
        self.split_value(&instruction, &instruction)
    }

    pub fn split_value(&mut self, shader: &str, twin: &str) -> String {
        let name = self.name("%v");
        self.split(&format!("  {name} = {shader}\n"), &format!("  {name} = {twin}\n"));
        name
    }

    /// Adds an instruction to the twin alone.
    pub fn twin_value(&mut self, instruction: String) -> String {
        let name = self.name("%t");
        self.split("", &format!("  {name} = {instruction}\n"));
        name
    }

    /// Allocates in the entry block, as clang does.
    pub fn alloca(&mut self, shader_type: &str, twin_type: &str) -> String {
        let name = self.name("%slot");
        let Pair { shader, twin } = &mut self.function.text;
        shader.insert_str(0, &format!("  {name} = alloca {shader_type}\n"));
        twin.insert_str(0, &format!("  {name} = alloca {twin_type}\n"));
        name
    }

    /// An `i32` that the compiler cannot know.
    pub fn word(&self) -> String {
        self.dice.pick(&self.function.words)
    }

    /// An `i32` below `limit` that the compiler cannot know.
    pub fn index(&mut self, limit: usize) -> String {
        let word = self.word();
        let bits = self.value(format!("lshr i32 {word}, {}", self.dice.below(24)));
        match limit.is_power_of_two() {
            true => self.value(format!("and i32 {bits}, {}", limit - 1)),
            false => self.value(format!("urem i32 {bits}, {limit}")),
        }
    }

    /// An `i32` below `limit`, though the compiler cannot tell that it is.
    pub fn unbounded_index(&mut self, limit: usize) -> String {
        let word = self.word();
        let quotient = self.value(format!("udiv i32 {word}, {limit}"));
        let whole = self.value(format!("mul i32 {quotient}, {limit}"));
        self.value(format!("sub i32 {word}, {whole}"))
    }

    /// An `i1` that the compiler cannot know.
    pub fn condition(&mut self) -> String {
        let bit = self.index(2);
        self.value(format!("icmp ne i32 {bit}, 0"))
    }

    /// Stores two values in an array, and loads one of them. The twin only selects, since LLVM's
    /// x86 back end gets vectors of odd integers wrong in memory.
    pub fn choose_in_memory(&mut self, ty: &str, [first, second]: [&str; 2]) -> String {
        let array = format!("[2 x {ty}]");
        let (slot, index) = (self.alloca(&array, &array), self.index(2));
        let pointers = ["0", "1", &index].map(|index| {
            self.value(format!("getelementptr {array}, ptr {slot}, i32 0, i32 {index}"))
        });
        for (value, pointer) in [first, second].into_iter().zip(&pointers) {
            self.split(&format!("  store {ty} {value}, ptr {pointer}\n"), "");
        }
        let is_first = self.twin_value(format!("icmp eq i32 {index}, 0"));
        let twin = format!("select i1 {is_first}, {ty} {first}, {ty} {second}");
        self.split_value(&format!("load {ty}, ptr {}", pointers[2]), &twin)
    }

    /// Makes the result depend on an `i32`.
    pub fn mix(&mut self, word: &str) {
        let scaled = self.value(format!("mul i32 {}, {HASH_FACTOR}", self.function.hash));
        self.function.hash = self.value(format!("add i32 {scaled}, {word}"));
    }

    /// Starts a block, and returns the one that has just ended.
    pub fn begin_block(&mut self, label: &str) -> String {
        let line = format!("{}:\n", &label[1..]);
        self.split(&line, &line);
        mem::replace(&mut self.function.block, label.to_owned())
    }

    pub fn begin_guard(&mut self) -> Guard {
        let (condition, then, after) = (self.condition(), self.name("%then"), self.name("%join"));
        self.line(format!("br i1 {condition}, label {then}, label {after}"));
        Guard { before: self.begin_block(&then), after, hash: self.function.hash.clone() }
    }

    /// Returns a phi of `inside`, for the lanes that entered, and `outside`.
    pub fn end_guard(&mut self, guard: Guard, ty: &str, inside: &str, outside: &str) -> String {
        let Guard { before, after, hash } = guard;
        self.line(format!("br label {after}"));
        let last = self.begin_block(&after);
        let phi = |ty: &str, inside: &str, outside: &str| {
            format!("phi {ty} [ {inside}, {last} ], [ {outside}, {before} ]")
        };
        if self.function.hash != hash {
            self.function.hash = self.value(phi("i32", &self.function.hash, &hash));
        }
        self.value(phi(ty, inside, outside))
    }

    pub fn begin_loop(&mut self, ty: &str, initial: &str) -> Loop {
        let header = self.name("%loop");
        self.line(format!("br label {header}"));
        let before = self.begin_block(&header);
        let hash = self.function.hash.clone();
        // `end_loop` puts the values that come round in the place of these names.
        let [counter, carried, hash] =
            [("i32", "0", "counter"), (ty, initial, "carried"), ("i32", &hash, "hash")].map(
                |(ty, first, next)| {
                    let back = format!("[ {header}.{next}, {header}.latch ]");
                    self.value(format!("phi {ty} [ {first}, {before} ], {back}"))
                },
            );
        self.function.hash = hash;
        Loop { header, counter, carried }
    }

    /// Goes round again, carrying `next`, while the counter is below `last`.
    pub fn end_loop(&mut self, Loop { header, counter, .. }: Loop, next: &str, last: &str) {
        let again = self.value(format!("icmp ult i32 {counter}, {last}"));
        let counter = self.value(format!("add i32 {counter}, 1"));
        let exit = self.name("%exit");
        self.line(format!("br i1 {again}, label {header}, label {exit}"));
        let latch = self.begin_block(&exit);
        let Function { text, hash, .. } = &mut self.function;
        let values = [("counter", &*counter), ("carried", next), ("hash", hash), ("latch", &latch)];
        for (role, value) in values {
            for text in [&mut text.shader, &mut text.twin] {
                *text = text.replace(&format!("{header}.{role}"), value);
            }
        }
    }

    /// Starts a function whose first parameter is `i32 %word`, and returns the interrupted one.
    pub fn begin_function(&mut self) -> Function {
        mem::replace(&mut self.function, Function::new(vec!["%word".to_owned()]))
    }

    /// Ends the function and calls it. It returns its hash, unless `result` is a type and a value.
    /// Each argument is a type with attributes, the parameter's name, and the caller's value.
    pub fn end_and_call(
        &mut self,
        caller: Function,
        result: Option<(&str, &str)>,
        arguments: &[[&str; 3]],
    ) -> String {
        let Function { text, hash, .. } = mem::replace(&mut self.function, caller);
        let (name, (ty, value)) = (self.name("@.function"), result.unwrap_or(("i32", &hash)));
        let list = |which: usize| -> String {
            arguments
                .iter()
                .map(|argument| format!(", {} {}", argument[0], argument[which]))
                .collect()
        };
        let inlining = self.dice.pick(&["", " noinline", " noinline"]);
        let [shader, twin] = [text.shader, text.twin].map(|body| {
            let signature = format!("{ty} {name}(i32 %word{}){inlining}", list(1));
            format!("\ndefine internal {signature} {{\nentry:\n{body}  ret {ty} {value}\n}}\n")
        });
        self.global(&shader, &twin);
        self.value(format!("call {ty} {name}(i32 {}{})", self.word(), list(2)))
    }

    pub fn finish(self, dialect: Dialect) -> Program {
        let Self { globals, function: Function { text, hash, .. }, buffers, allowed, .. } = self;
        let end = frame::write_output(&hash);
        let shader = format!(
            "{}{}\ndefine void @main() {} {{\nentry:\n{}{end}}}\n",
            dialect.header(),
            globals.shader,
            frame::entry_attributes(LANES),
            text.shader,
        );
        let lanes = (0..LANES).map(|lane| format!("  call void @.main(i32 {lane})\n"));
        let dumps = buffers.iter().enumerate().map(|(binding, Buffer { dump_length, .. })| {
            format!("  call i64 @write(i32 1, ptr @.buffer{binding}, i64 {dump_length})\n")
        });
        let mut twin = format!(
            "{}define void @.main(i32 %lane) {{\nentry:\n{}{end}}}\n\
             define void @.run() {{\n{}  ret void\n}}\n",
            globals.twin,
            text.twin,
            lanes.chain(dumps).collect::<String>(),
        );
        for space in [3, 10, 11] {
            twin = twin.replace(&format!(" addrspace({space})"), "");
        }
        let source = Source::Ir(shader.replace("@.", "@"));
        Program {
            source,
            buffers,
            constants: Constants::default(),
            reference: Reference::Ir(twin),
            allowed,
        }
    }
}

/// A constant array of bytes, with its type.
pub fn byte_array(bytes: &[u8]) -> String {
    let escaped: String = bytes.iter().map(|byte| format!("\\{byte:02X}")).collect();
    format!("[{} x i8] c\"{escaped}\"", bytes.len())
}
