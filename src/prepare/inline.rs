//! Inlining, from the top down.
//!
//! Only functions that remain are expanded, each from its callees' original bodies. The work is
//! then linear in the result, even for a chain of calls thousands deep.

use cranelift_entity::{PrimaryMap, SecondaryMap};

use super::calls::{CallGraph, calls, is_root};
use crate::ir::{
    Block, Edge, Func, Function, Inst, InstData, Local, Module, Op, Terminator, Token, Transfer,
    Type, Value,
};

/// Replaces every call to an `inlined` function. Returns the functions that changed.
pub(super) fn run(
    module: &mut Module,
    graph: &CallGraph,
    inlined: &SecondaryMap<Func, bool>,
) -> Vec<Func> {
    let mut changed = Vec::new();
    for &id in &graph.callers_first {
        let remains = !inlined[id] || is_root(module, id);
        if remains && calls(&module.functions[id]).any(|(callee, _)| inlined[callee]) {
            let placeholder = Function::new(String::new(), Type::VOID);
            let mut caller = std::mem::replace(&mut module.functions[id], placeholder);
            expand(&mut caller, &module.functions, inlined);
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
) {
    let mut pending: Vec<Block> = caller.blocks.keys().rev().collect();
    while let Some(mut block) = pending.pop() {
        for inst in std::mem::take(&mut caller.blocks[block].insts) {
            match caller.insts[inst].op {
                Op::Call(callee) if inlined[callee] => {
                    block = splice(caller, block, inst, &functions[callee], &mut pending);
                }
                _ => caller.blocks[block].insts.push(inst),
            }
        }
    }
}

/// Ends `block` with a jump into a copy of `callee`, and returns the block that this returns to.
/// The call becomes that block's parameter, so its users need no change.
fn splice(
    caller: &mut Function,
    block: Block,
    call: Inst,
    callee: &Function,
    copied: &mut Vec<Block>,
) -> Block {
    let InstData { ty, origin, .. } = caller.insts[call];
    let call_data =
        std::mem::replace(&mut caller.insts[call], InstData::new(Op::Parameter, ty, &[], origin));
    let rest = caller.add_block();
    if ty != Type::VOID {
        caller.blocks[rest].parameters.push(call);
    }
    let order = callee.reverse_post_order();
    let mut copy = Splice::new(caller, callee, &order, call_data.token.expand(), rest);
    order.iter().for_each(|&original| copy.block(original));
    let entry = copy.new_block(Block::ENTRY);
    copied.extend(order.iter().rev().map(|&original| copy.new_block(original)));
    copy.names();

    let jump = Terminator { origin, ..Terminator::jump(Edge::new(entry, &call_data.args)) };
    caller.blocks[rest].terminator = std::mem::replace(&mut caller.blocks[block].terminator, jump);
    rest
}

/// A copy of a callee's body in the making.
struct Splice<'a> {
    caller: &'a mut Function,
    callee: &'a Function,
    blocks: SecondaryMap<Block, Option<Block>>,
    insts: SecondaryMap<Inst, Option<Inst>>,
    locals: SecondaryMap<Local, Option<Local>>,
    /// The call's token, which stands for the callee's entry token.
    token: Option<Inst>,
    return_to: Block,
}

impl<'a> Splice<'a> {
    fn new(
        caller: &'a mut Function,
        callee: &'a Function,
        order: &[Block],
        token: Option<Inst>,
        return_to: Block,
    ) -> Self {
        let mut blocks = SecondaryMap::new();
        order.iter().for_each(|&block| blocks[block] = Some(caller.add_block()));
        let (insts, locals) = (SecondaryMap::new(), SecondaryMap::new());
        Self { caller, callee, blocks, insts, locals, token, return_to }
    }

    fn new_block(&self, original: Block) -> Block {
        self.blocks[original].expect("a reachable block leads only to reachable blocks")
    }

    fn new_value(&self, original: Value) -> Value {
        original.as_inst().and_then(|inst| self.insts[inst]).map_or(original, Value::from)
    }

    fn block(&mut self, original: Block) {
        let (data, block) = (&self.callee.blocks[original], self.new_block(original));
        for &parameter in &data.parameters {
            let ty = self.callee.insts[parameter].ty;
            self.insts[parameter] = Some(self.caller.add_parameter(block, ty));
        }
        for &inst in &data.insts {
            self.insts[inst] = Some(self.instruction(block, self.callee.insts[inst].clone()));
        }
        let mut terminator = data.terminator.clone();
        terminator.map_operands(|value| self.new_value(value));
        terminator.edges.iter_mut().for_each(|edge| edge.target = self.new_block(edge.target));
        if let Transfer::Return(result) = terminator.transfer {
            terminator.transfer = Transfer::Jump;
            terminator.edges.push(Edge::new(self.return_to, result.as_slice()));
        }
        self.caller.blocks[block].terminator = terminator;
    }

    fn instruction(&mut self, block: Block, mut data: InstData) -> Inst {
        data.map_operands(|value| self.new_value(value));
        match (data.op, self.token) {
            (Op::Token(Token::Entry), Some(token)) => return token,
            (Op::Token(Token::Entry), None) => data.op = Op::Token(Token::Anchor),
            (Op::Local(local), _) => {
                let declare = || self.caller.locals.push(self.callee.locals[local].clone());
                data.op = Op::Local(*self.locals[local].get_or_insert_with(declare));
            }
            _ => {}
        }
        let inst = self.caller.insts.push(data);
        self.caller.blocks[block].insts.push(inst);
        inst
    }

    fn names(self) {
        let names = self.callee.value_names.iter();
        let names = names.filter_map(|(inst, name)| Some((self.insts[*inst]?, name.clone())));
        self.caller.value_names.extend(names);
    }
}
