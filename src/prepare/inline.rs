//! Inlining, from the top down.
//!
//! Only functions that remain are expanded, each from its callees' original bodies. The work is
//! then linear in the result, even for a chain of calls thousands deep.

use std::mem::{replace, take};

use cranelift_entity::packed_option::PackedOption;
use cranelift_entity::{PrimaryMap, SecondaryMap};

use super::calls::{CallGraph, calls};
use crate::error::Origin;
use crate::ir::debug::DebugInfo;
use crate::ir::{
    Block, Edge, Func, Function, Inst, InstData, Local, Module, Op, Operands, Terminator, Token,
    Transfer, Type, Value,
};

/// Replaces every call to an `inlined` function. Returns the functions that changed.
pub(super) fn run(
    module: &mut Module,
    graph: &CallGraph,
    inlined: &SecondaryMap<Func, bool>,
) -> Vec<Func> {
    let (mut changed, mut copies) = (Vec::new(), Copies::default());
    for &id in &graph.callers_first {
        let remains = !inlined[id] || graph.is_root[id];
        if remains && calls(&module.functions[id]).any(|(callee, _)| inlined[callee]) {
            let placeholder = Function::new(String::new(), Type::VOID);
            let mut caller = replace(&mut module.functions[id], placeholder);
            expand(&mut caller, &module.functions, inlined, &mut copies, &mut module.pool.debug);
            module.functions[id] = caller;
            changed.push(id);
        }
    }
    changed
}

fn expand(
    caller: &mut Function,
    functions: &PrimaryMap<Func, Function>,
    inlined: &SecondaryMap<Func, bool>,
    copies: &mut Copies,
    debug: &mut DebugInfo,
) {
    let mut pending: Vec<Block> = caller.blocks.keys().rev().collect();
    while let Some(mut block) = pending.pop() {
        for inst in take(&mut caller.blocks[block].insts) {
            match caller.insts[inst].op {
                Op::Call(callee) if inlined[callee] => {
                    let InstData { token, origin, .. } = caller.insts[inst];
                    let call = debug.unit.map_or(Origin::NONE.call, |_| debug.add_call(origin));
                    let (callee, token) = (&functions[callee], token.expand());
                    let splice = Splice { caller, callee, copies, token, call };
                    block = splice.run(block, inst, &mut pending);
                }
                _ => caller.blocks[block].insts.push(inst),
            }
        }
    }
}

/// What stands for each part of the callee that is being copied.
///
/// All calls share it, and each clears what it has set. Tables of its own would cost a call as much
/// as its callee had before it was simplified.
#[derive(Default)]
struct Copies {
    blocks: SecondaryMap<Block, PackedOption<Block>>,
    insts: SecondaryMap<Inst, PackedOption<Inst>>,
    locals: SecondaryMap<Local, PackedOption<Local>>,
}

impl Copies {
    fn block(&self, original: Block) -> Block {
        self.blocks[original].expect("a reachable block leads only to reachable blocks")
    }

    fn value(&self, original: Value) -> Value {
        original.as_inst().and_then(|inst| self.insts[inst].expand()).map_or(original, Value::from)
    }

    fn clear(&mut self, callee: &Function) {
        for data in callee.blocks.values() {
            for &inst in data.parameters.iter().chain(&data.insts) {
                self.insts[inst] = None.into();
                if let Op::Local(local) = callee.insts[inst].op {
                    self.locals[local] = None.into();
                }
            }
        }
    }
}

/// A copy of a callee's body in the making.
struct Splice<'a> {
    caller: &'a mut Function,
    callee: &'a Function,
    copies: &'a mut Copies,
    /// The call's token, which stands for the callee's entry token.
    token: Option<Inst>,
    /// The [`Origin::call`] of the copy.
    call: u32,
}

impl Splice<'_> {
    /// Ends `block` with a jump into the copy, and returns the block that this returns to. The call
    /// becomes that block's parameter, so its users need no change.
    fn run(mut self, block: Block, call: Inst, copied: &mut Vec<Block>) -> Block {
        let InstData { ty, origin, .. } = self.caller.insts[call];
        let result = InstData::new(Op::Parameter, ty, &[], origin);
        let args = replace(&mut self.caller.insts[call], result).args;
        let rest = self.caller.add_block();
        self.caller.blocks[rest].parameters.extend((ty != Type::VOID).then_some(call));

        let order = self.callee.reverse_post_order();
        for &original in &order {
            self.copies.blocks[original] = self.caller.add_block().into();
        }
        order.iter().for_each(|&original| self.block(original, rest));
        copied.extend(order.iter().rev().map(|&original| self.copies.block(original)));
        self.names();
        self.copies.clear(self.callee);

        let entry = Edge { target: self.copies.block(Block::ENTRY), args };
        let jump = Terminator { origin, ..Terminator::jump(entry) };
        let blocks = &mut self.caller.blocks;
        blocks[rest].terminator = replace(&mut blocks[block].terminator, jump);
        rest
    }

    fn block(&mut self, original: Block, return_to: Block) {
        let (data, block) = (&self.callee.blocks[original], self.copies.block(original));
        for &parameter in &data.parameters {
            let ty = self.callee.insts[parameter].ty;
            self.copies.insts[parameter] = self.caller.add_parameter(block, ty).into();
        }
        for &inst in &data.insts {
            self.copies.insts[inst] = self.instruction(block, &self.callee.insts[inst]).into();
        }
        let mut terminator = data.terminator.clone();
        terminator.origin.call = self.call;
        terminator.map_operands(|value| self.copies.value(value));
        terminator.edges.iter_mut().for_each(|edge| edge.target = self.copies.block(edge.target));
        if let Transfer::Return(result) = terminator.transfer {
            terminator.transfer = Transfer::Jump;
            terminator.edges.push(Edge::new(return_to, result.as_slice()));
        }
        self.caller.blocks[block].terminator = terminator;
    }

    fn instruction(&mut self, block: Block, original: &InstData) -> Inst {
        let mut data = InstData { args: Operands::from_slice(&original.args), ..*original };
        data.origin.call = self.call;
        data.release(|value| self.copies.insts[value].is_none());
        data.map_operands(|value| self.copies.value(value));
        match (data.op, self.token) {
            (Op::Token(Token::Entry), Some(token)) => return token,
            (Op::Token(Token::Entry), None) => data.op = Op::Token(Token::Anchor),
            (Op::Local(local), _) => data.op = Op::Local(self.local(local)),
            _ => {}
        }
        let inst = self.caller.insts.push(data);
        self.caller.blocks[block].insts.push(inst);
        inst
    }

    fn local(&mut self, original: Local) -> Local {
        let declare = || self.caller.locals.push(self.callee.locals[original].clone());
        let local = self.copies.locals[original].expand().unwrap_or_else(declare);
        self.copies.locals[original] = local.into();
        local
    }

    fn names(&mut self) {
        let copy = |(inst, name): &(Inst, Box<str>)| {
            Some((self.copies.insts[*inst].expand()?, name.clone()))
        };
        self.caller.value_names.extend(self.callee.value_names.iter().filter_map(copy));
    }
}
