//! Values, blocks, and the writing of one instruction.

use std::fmt::{self, Display, Write};

use super::{Emitter, Name};
use crate::hlsl::types::{Scalar, Type};

/// An LLVM value. Its `Display` form has its type, as an argument does.
#[derive(Clone, Copy, Debug)]
pub(super) struct Value<'a> {
    /// `Void` for a value that HLSL has no type for, such as a pointer.
    pub ty: Type<'a>,
    pub llvm: &'a str,
    pub operand: Operand<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Operand<'a> {
    Register(u32),
    /// An `alloca` or a global, with its sigil.
    Named(&'a str),
    Integer(i64),
    /// Any other constant.
    Constant(&'a str),
}

impl<'a> Value<'a> {
    pub const VOID: Self = Self::raw("void", Operand::Constant(""));

    pub const fn raw(llvm: &'a str, operand: Operand<'a>) -> Self {
        Self { ty: Type::Void, llvm, operand }
    }

    pub const fn uint(value: u32) -> Self {
        Self { ty: Type::UINT, llvm: "i32", operand: Operand::Integer(value as i64) }
    }

    pub fn integer(self) -> Option<i64> {
        match self.operand {
            Operand::Integer(value) => Some(value),
            _ => None,
        }
    }

    pub fn is_constant(self) -> bool {
        matches!(self.operand, Operand::Integer(_) | Operand::Constant(_))
    }

    /// The same value under a type that LLVM does not tell from its own.
    pub fn retyped(self, ty: Type<'a>) -> Self {
        Self { ty, ..self }
    }
}

impl Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.llvm)?;
        f.write_char(' ')?;
        self.operand.fmt(f)
    }
}

impl Display for Operand<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Register(number) => write!(f, "%{number}"),
            Self::Integer(value) => value.fmt(f),
            Self::Named(text) | Self::Constant(text) => f.write_str(text),
        }
    }
}

/// Values with commas between them.
pub(super) struct List<'v, 'a>(pub &'v [Value<'a>]);

impl Display for List<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, value) in self.0.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { ", " })?;
            value.fmt(f)?;
        }
        Ok(())
    }
}

/// A basic block. Its `Display` form is an operand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Block(pub u32);

impl Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "%b{}", self.0)
    }
}

impl<'a> Emitter<'a, '_> {
    /// Writes an instruction without a result.
    pub(super) fn effect(&mut self, instruction: fmt::Arguments) {
        self.reopen();
        _ = write!(self.body.code, "  {instruction}");
        self.end_line();
    }

    /// Writes an instruction whose result has the LLVM type `llvm`.
    pub(super) fn raw(&mut self, llvm: &'a str, instruction: fmt::Arguments) -> Value<'a> {
        let operand = self.register();
        self.effect(format_args!("{operand} = {instruction}"));
        Value::raw(llvm, operand)
    }

    /// Writes an instruction that gives a value of the type `ty`.
    pub(super) fn instruction(&mut self, ty: Type<'a>, instruction: fmt::Arguments) -> Value<'a> {
        let llvm = self.value_type(ty);
        self.raw(llvm, instruction).retyped(ty)
    }

    /// Writes `opcode`, the flags that suit operands of the type `of`, and `operands`.
    pub(super) fn operation(
        &mut self,
        ty: Type<'a>,
        of: Type<'a>,
        opcode: &str,
        operands: fmt::Arguments,
    ) -> Value<'a> {
        let flags = self.float_flags(of);
        let is_relaxed = of.scalar().is_some_and(Scalar::is_relaxed);
        let decorations = if is_relaxed { ", !spirv.Decorations !{!{i32 0}}" } else { "" };
        self.instruction(ty, format_args!("{opcode}{flags} {operands}{decorations}"))
    }

    /// HLSL lets a compiler rewrite float arithmetic freely, unless it is `precise`.
    fn float_flags(&self, ty: Type) -> &'static str {
        match ty.is_float() && !self.options.is_ieee_strict {
            true if self.body.is_precise => " nnan ninf nsz",
            true => " fast",
            false => "",
        }
    }

    /// Calls the intrinsic `name`, which has no type suffix.
    pub(super) fn intrinsic_call(
        &mut self,
        name: &str,
        result: Type<'a>,
        arguments: &[Value<'a>],
    ) -> Value<'a> {
        self.call_with_token(name, result, arguments, "")
    }

    /// The same for an intrinsic that involves other invocations.
    pub(super) fn convergent_call(
        &mut self,
        name: &str,
        result: Type<'a>,
        arguments: &[Value<'a>],
    ) -> Value<'a> {
        self.call_with_token(name, result, arguments, self.body.token_bundle)
    }

    fn call_with_token(
        &mut self,
        name: &str,
        result: Type<'a>,
        arguments: &[Value<'a>],
        bundle: &str,
    ) -> Value<'a> {
        let llvm = self.value_type(result);
        let symbol = self.declare(name, llvm, arguments);
        let call = format_args!("{llvm} {symbol}({}){bundle}", List(arguments));
        if result == Type::Void {
            self.effect(format_args!("call {call}"));
            return Value::VOID;
        }
        self.operation(result, result, "call", call)
    }

    /// Calls an intrinsic whose result HLSL has no type for.
    pub(super) fn raw_call(
        &mut self,
        name: &str,
        llvm: &'a str,
        arguments: &[Value<'a>],
    ) -> Value<'a> {
        let symbol = self.declare(name, llvm, arguments);
        self.raw(llvm, format_args!("call {llvm} {symbol}({})", List(arguments)))
    }

    /// The symbol of an intrinsic with this signature. Its suffix only has to tell it from the other
    /// signatures, as LLVM's reader replaces it with the right one.
    pub(super) fn declare(&mut self, name: &str, result: &str, arguments: &[Value]) -> &'a str {
        let parameters = arguments.iter().map(|it| it.llvm).collect::<Vec<_>>().join(", ");
        let key = [name, result, &parameters].join(" ");
        if let Some(symbol) = self.module.intrinsics.get(&*key) {
            return symbol;
        }
        let mut symbol = self.text(format_args!("@{}", Name(name)));
        if !self.module.symbols.insert(symbol) {
            symbol = self.symbol(&format!("{name}.i{}", self.module.intrinsics.len()));
        }
        _ = writeln!(self.module.declarations, "declare {result} {symbol}({parameters})");
        self.module.intrinsics.insert(self.arena.alloc_str(&key), symbol);
        symbol
    }

    pub(super) fn register(&mut self) -> Operand<'a> {
        // Numbers must rise through the text.
        if self.body.is_in_prologue {
            return Operand::Named(self.local_name(""));
        }
        self.body.register_count += 1;
        Operand::Register(self.body.register_count - 1)
    }

    pub(super) fn new_block(&mut self) -> Block {
        self.body.block_count += 1;
        Block(self.body.block_count)
    }

    /// Starts `block`, into which the current one falls if it has not ended.
    pub(super) fn start(&mut self, block: Block) {
        self.jump(block);
        _ = writeln!(self.body.code, "b{}:", block.0);
        (self.body.block, self.body.has_ended) = (block, false);
    }

    pub(super) fn jump(&mut self, target: Block) {
        self.terminate(format_args!("br label {target}"));
    }

    pub(super) fn branch(&mut self, condition: Value, then: Block, otherwise: Block) {
        self.terminate(format_args!("br {condition}, label {then}, label {otherwise}"));
    }

    /// Ends the current block, unless it has ended.
    pub(super) fn terminate(&mut self, instruction: fmt::Arguments) {
        if !self.body.has_ended {
            self.effect(instruction);
            self.body.has_ended = true;
        }
    }

    /// Code after a jump gets a block that nothing leads to.
    pub(super) fn reopen(&mut self) {
        if self.body.has_ended {
            let block = self.new_block();
            self.start(block);
        }
    }

    fn end_line(&mut self) {
        self.body.code += self.body.location;
        self.body.code.push('\n');
    }
}
