//! What runs before each entry point: the module's constructors, and one of ours.
//!
//! Ours stores the initialisers that hold addresses or expressions. A kernel's module also has
//! variables for code that no kernel reaches, such as the type information of exceptions, and their
//! initialisers may name what only a linker could supply. So there each waits for a first use.

use rustc_hash::FxHashMap;

use super::body::Body;
use super::functions::Callee;
use super::{Importer, llvm};
use crate::error::{Error, Origin, Result};
use crate::ir::{
    Block, Constant, ConstantKind, Func, Function, Global, InstData, Op, Transfer, Type,
};

#[derive(Default)]
pub(super) struct Start<'m> {
    /// The initialisers of variables whose addresses nothing has used yet.
    waiting: FxHashMap<Global, llvm::Value<'m>>,
    /// Those that our constructor has yet to store.
    needed: Vec<(Global, llvm::Value<'m>)>,
    /// The constructors that each entry point must call, unless it does already.
    prologue: Vec<Func>,
}

impl<'m> Importer<'m> {
    pub fn store_at_start(&mut self, global: Global, initializer: llvm::Value<'m>) {
        if self.has_kernels {
            self.start.waiting.insert(global, initializer);
        } else {
            self.start.needed.push((global, initializer));
        }
    }

    /// Notes that code uses the variables whose addresses a constant holds.
    pub fn reach_variables(&mut self, constant: Constant) {
        let pool = &self.module.pool;
        if self.start.waiting.is_empty() || !pool.types.holds_opaque(pool.constants.ty(constant)) {
            return;
        }
        match pool.constants.kind(constant).clone() {
            ConstantKind::Address(global) => {
                self.start.needed.extend(self.start.waiting.remove_entry(&global));
            }
            ConstantKind::Composite(parts) => {
                parts.iter().for_each(|&part| self.reach_variables(part));
            }
            ConstantKind::Undef | ConstantKind::Zero | ConstantKind::Bits(_) => {}
        }
    }

    /// Adds to our constructor the initialisers that are needed so far, and those that they need.
    pub fn store_initializers(&mut self) -> Result<()> {
        while !self.start.needed.is_empty() {
            let (id, needed) =
                (self.module.constructors[0], std::mem::take(&mut self.start.needed));
            self.fill(id, |importer, function| {
                let mut body = Body::new(importer, function, 0);
                for (global, value) in needed {
                    let value = body.operand(value)?;
                    let mut builder = body.builder();
                    let address = builder.pool.address(global);
                    builder.store(address.into(), value);
                }
                Ok(())
            })?;
        }
        Ok(())
    }

    /// Lists the constructors. Ours comes first, and stores what is left of initialisers.
    pub fn find_constructors(&mut self) -> Result<()> {
        if !self.start.needed.is_empty() || !self.start.waiting.is_empty() {
            let mut function = Function::new("initialize_globals".to_owned(), Type::VOID);
            let block = function.add_block();
            function.blocks[block].terminator.transfer = Transfer::Return(None);
            self.module.constructors.push(self.module.functions.push(function));
        }
        let ours = self.module.constructors.len();
        let listed = listed_constructors(self.input).ok_or_else(|| {
            Error::invalid(
                "@llvm.global_ctors must list priorities and functions without parameters",
            )
        })?;
        for function in listed {
            if let Callee::Function(id) = self.callee(function)? {
                self.module.constructors.push(id);
            }
        }
        // clang inlines the constructors into each entry point, but still lists them in a library.
        let are_inlined = self.input.triple().ends_with("library") && self.is_from_clang("");
        let constructors = &self.module.constructors;
        self.start.prologue =
            if are_inlined { &constructors[..ours] } else { constructors }.to_vec();
        Ok(())
    }

    pub fn call_constructors(&self, entry_point: &mut Function) {
        let Function { blocks, insts, .. } = entry_point;
        let start = &mut blocks[Block::ENTRY].insts;
        let calls = self.start.prologue.iter().map(|&constructor| Op::Call(constructor));
        let missing: Vec<Op> =
            calls.filter(|&call| start.iter().all(|&inst| insts[inst].op != call)).collect();
        start.splice(
            ..0,
            missing
                .into_iter()
                .map(|call| insts.push(InstData::new(call, Type::VOID, &[], Origin::NONE))),
        );
    }
}

/// The functions of `@llvm.global_ctors`, in the order that they run.
fn listed_constructors(input: llvm::Module) -> Option<Vec<llvm::Function>> {
    let list = input.variable(c"llvm.global_ctors").and_then(llvm::Variable::initializer);
    let entries =
        (0..).map_while(|index| list?.part(index)).map(|entry| match entry.part(1)?.kind() {
            llvm::ValueKind::Function(function) if function.parameters().next().is_none() => {
                Some((entry.part(0)?.bits()?, function))
            }
            _ => None,
        });
    let mut entries: Vec<_> = entries.collect::<Option<_>>()?;
    entries.sort_by_key(|&(priority, _)| priority);
    Some(entries.into_iter().map(|(_, function)| function).collect())
}
