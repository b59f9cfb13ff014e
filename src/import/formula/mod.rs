//! Writes built-in functions as Rust expressions, each operator of which emits an instruction.
//!
//! ```text
//! let t = (x - low) / (high - low);      // fsub, fsub, fdiv
//! ```
//!
//! A declaration can have any signature, so every instruction is checked against the IR's typing
//! rules. One that fails becomes `undef`, and [`Body::formula`] then discards the whole formula.

mod operators;
mod term;

use std::cell::{Cell, RefCell};

pub(super) use operators::Operand;
pub(super) use term::Term;

use super::body::Body;
use crate::ir::{
    Block, Builder, Edge, Flags, Func, Function, Op, Operands, Pointee, Storage, Terminator,
    Transfer, Type, Types, Value,
};

/// The body of a function that we supply, given its parameters. Only such a body may branch.
pub(super) type Routine = for<'w> fn(&[Term<'w>]) -> Term<'w>;

/// The routines that the module has so far, by name and parameter types.
pub(super) type Routines = rustc_hash::FxHashMap<(&'static str, Vec<Type>), Func>;

/// Where a formula's instructions go.
#[derive(Clone, Copy)]
pub(super) struct Writer<'w> {
    body: &'w dyn SharedBody,
    is_malformed: &'w Cell<bool>,
}

/// Hides the lifetimes of a [`Body`], which every formula would otherwise have to name.
trait SharedBody {
    fn lend(&self, borrower: &mut dyn FnMut(&mut Body));
}

impl SharedBody for RefCell<&mut Body<'_, '_>> {
    fn lend(&self, borrower: &mut dyn FnMut(&mut Body)) {
        borrower(&mut self.borrow_mut());
    }
}

impl Body<'_, '_> {
    /// Emits `formula` of `args`. `None` if it gives that, or if their types do not suit it.
    pub fn formula(
        &mut self,
        args: &[Value],
        formula: impl for<'w> FnOnce(Writer<'w>, &[Term<'w>]) -> Option<Term<'w>>,
    ) -> Option<Value> {
        let (body, is_malformed) = (RefCell::new(self), Cell::new(false));
        let writer = Writer { body: &body, is_malformed: &is_malformed };
        let args: Vec<_> = args.iter().map(|&arg| writer.term(arg)).collect();
        formula(writer, &args).filter(|_| !is_malformed.get()).map(|result| result.value)
    }

    /// The function that has `routine` as its body, for parameters of these types.
    fn routine(&mut self, name: &'static str, types: Vec<Type>, routine: Routine) -> Option<Func> {
        let key = (name, types);
        if let Some(&known) = self.importer.routines.get(&key) {
            return Some(known);
        }
        let mut function = Function::new(name.to_owned(), Type::VOID);
        function.add_block();
        let mut parameters = Operands::new();
        for &ty in &key.1 {
            parameters.push(function.add_parameter(Block::ENTRY, ty).into());
            function.pointees.push((ty == Type::POINTER).then(|| Pointee::new(Storage::Function)));
        }
        let mut body = Body::new(self.importer, &mut function, 0);
        // Error-free transformations depend on each rounding.
        body.strictness = Flags::STRICTNESS;
        let result = body.formula(&parameters, |_, parameters| Some(routine(parameters)))?;
        let mut builder = body.builder();
        builder.function.result = builder.ty(result);
        let result = Some(result).filter(|_| builder.function.result != Type::VOID);
        builder.terminate(Terminator { transfer: Transfer::Return(result), ..Default::default() });
        let id = self.importer.module.functions.push(function);
        self.importer.routines.insert(key, id);
        Some(id)
    }
}

impl<'w> Writer<'w> {
    pub fn body<T>(self, borrower: impl FnOnce(&mut Body) -> T) -> T {
        let (mut borrower, mut result) = (Some(borrower), None);
        self.body.lend(&mut |body| result = borrower.take().map(|borrower| borrower(body)));
        result.expect("the body was lent")
    }

    pub fn types<T>(self, query: impl FnOnce(&mut Types) -> T) -> T {
        self.body(|body| query(&mut body.importer.module.pool.types))
    }

    /// An unsigned term.
    pub fn term(self, value: Value) -> Term<'w> {
        let ty = self.body(|body| body.builder().ty(value));
        Term { writer: self, value, ty, is_signed: false }
    }

    /// What `build` makes, which must be well typed whatever the formula's arguments are.
    pub fn build(self, build: impl FnOnce(&mut Builder) -> Value) -> Term<'w> {
        self.term(self.body(|body| build(&mut body.builder())))
    }

    pub fn emit(self, op: Op, ty: Type, args: &[Term<'w>]) -> Term<'w> {
        let args: Operands = args.iter().map(|arg| arg.value).collect();
        match self.body(|body| body.checked(op, ty, &args)) {
            Some(value) => self.term(value),
            None => self.malformed(ty),
        }
    }

    /// Gives up the formula, and stands in for a result of type `ty` until it ends.
    pub fn malformed(self, ty: Type) -> Term<'w> {
        self.is_malformed.set(true);
        self.undef(ty)
    }

    pub fn undef(self, ty: Type) -> Term<'w> {
        self.build(|builder| builder.undef(ty))
    }

    /// The result of a built-in that has none.
    pub fn nothing(self) -> Term<'w> {
        self.undef(Type::VOID)
    }

    /// The integer of type `ty`, or the float with these bits.
    pub fn bits(self, ty: Type, bits: u64) -> Term<'w> {
        match self.types(|types| types.bits(ty)) {
            0 => self.malformed(ty),
            _ => self.build(|builder| builder.bits(ty, bits)),
        }
    }

    pub fn u32(self, value: u32) -> Term<'w> {
        self.bits(Type::I32, value.into())
    }

    /// The vector of `lanes`, or the only one.
    pub fn vector(self, lanes: impl IntoIterator<Item = Term<'w>>) -> Term<'w> {
        let lanes: Vec<_> = lanes.into_iter().collect();
        match lanes[..] {
            [only] => only,
            [first, ..] if first.width() > 0 && first.lanes() == 1 => {
                let ty = self.types(|types| types.vector(first.ty, lanes.len() as u32));
                self.emit(Op::Construct, ty, &lanes).with_sign(first.is_signed)
            }
            _ => self.malformed(Type::I32),
        }
    }

    /// Calls a routine, which is added to the module if it is new.
    pub fn call(self, name: &'static str, routine: Routine, args: &[Term<'w>]) -> Term<'w> {
        let types = args.iter().map(|arg| arg.ty).collect();
        let callee = self.body(|body| {
            let callee = body.routine(name, types, routine)?;
            Some((callee, body.importer.module.functions[callee].result))
        });
        match callee {
            Some((callee, result)) => self.emit(Op::Call(callee), result, args),
            None => self.malformed(args[0].ty),
        }
    }

    /// In a routine: gives the results of `then` if `condition` holds, and else `otherwise`.
    pub fn when<const N: usize>(
        self,
        condition: Term<'w>,
        then: impl FnOnce() -> [Term<'w>; N],
        otherwise: [Term<'w>; N],
    ) -> [Term<'w>; N] {
        let (arm, (join, results)) = (self.block([]).0, self.block(otherwise));
        self.leave(Terminator::branch(condition.value, edge(arm, []), edge(join, otherwise)), arm);
        self.leave(Terminator::jump(edge(join, then())), join);
        results
    }

    /// In a routine: applies `step` to a state for as long as `holds` does, and gives the last.
    pub fn repeat<const N: usize>(
        self,
        initial: [Term<'w>; N],
        holds: impl FnOnce([Term<'w>; N]) -> Term<'w>,
        step: impl FnOnce([Term<'w>; N]) -> [Term<'w>; N],
    ) -> [Term<'w>; N] {
        let ((header, state), body, exit) =
            (self.block(initial), self.block([]).0, self.block([]).0);
        self.leave(Terminator::jump(edge(header, initial)), header);
        self.leave(Terminator::branch(holds(state).value, edge(body, []), edge(exit, [])), body);
        self.leave(Terminator::jump(edge(header, step(state))), exit);
        state
    }

    /// A new block, with a parameter like each of `models`.
    fn block<const N: usize>(self, models: [Term<'w>; N]) -> (Block, [Term<'w>; N]) {
        self.body(|Body { function, .. }| {
            let block = function.add_block();
            (
                block,
                models.map(|it| Term { value: function.add_parameter(block, it.ty).into(), ..it }),
            )
        })
    }

    /// Ends the current block, and goes on in `next`.
    fn leave(self, terminator: Terminator, next: Block) {
        self.body(|body| {
            body.builder().terminate(terminator);
            body.block = next;
        });
    }
}

fn edge<const N: usize>(target: Block, args: [Term; N]) -> Edge {
    Edge::new(target, &args.map(|arg| arg.value))
}
