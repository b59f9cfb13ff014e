//! One function: its signature, blocks, phis and terminators.
//!
//! Every block of the IR becomes exactly one block, so the structure that it came with holds.

use cranelift_entity::SecondaryMap;
use rspirv::dr::{self, Instruction, Operand};
use rspirv::grammar::reflect::is_abort;
use rustc_hash::FxHashSet;
use smallvec::SmallVec;
use spirv::{Decoration, FunctionControl, LinkageType, LoopControl, SelectionControl, Word};

use super::Lowering;
use super::access::References;
use super::coalesce::Coalescer;
use super::debug::Cursor;
use super::entry::Stages;
use super::writer::{ids, statement, string};
use crate::error::{Error, Result};
use crate::ir::{
    Block, EntryPoint, Func, Function, Hints, Inlining, Inst, InstData, Linkage, Local, Merge, Op,
    Stage, Terminator, Transfer, Type, Unroll, Value, ValueKind,
};
use crate::spv::instruction;

/// The state of the function that is being lowered.
pub(super) struct Body<'m, 'a> {
    pub module: &'m mut Lowering<'a>,
    pub func: Func,
    pub function: &'a Function,
    /// Those that run it.
    pub stages: Stages,
    pub coalescer: Coalescer,
    pub references: References,
    /// The id of each, and whether it has been declared.
    pub locals: SecondaryMap<Local, (Option<Word>, bool)>,
    /// The declarations of the locals, which must open the entry block.
    pub variables: Vec<Instruction>,
    /// The ids that have been decorated `NonUniform`.
    pub non_uniform: FxHashSet<Word>,
    pub cursor: Cursor,
    values: SecondaryMap<Inst, Option<Word>>,
    labels: SecondaryMap<Block, Word>,
    /// Of the current block.
    code: Vec<Instruction>,
}

pub(super) fn lower(module: &mut Lowering, func: Func) -> Result<dr::Function> {
    let function = &module.ir.functions[func];
    let mut body = Body {
        stages: module.entries.stages(func).map(Stages::from).collect(),
        module,
        func,
        function,
        coalescer: Coalescer::new(function),
        references: References::default(),
        locals: SecondaryMap::new(),
        variables: Vec::new(),
        non_uniform: FxHashSet::default(),
        cursor: Cursor::default(),
        values: SecondaryMap::with_capacity(function.insts.len()),
        labels: SecondaryMap::with_capacity(function.blocks.len()),
        code: Vec::new(),
    };
    let def = Some(body.definition());
    let parameters = function.parameters().iter().map(|&each| body.parameter(each)).collect();
    let blocks = if function.has_body() { body.blocks()? } else { Vec::new() };
    body.name_values();
    let end = Some(statement(spirv::Op::FunctionEnd, Vec::new()));
    Ok(dr::Function { def, parameters, blocks, end })
}

/// Appending instructions to the current block.
impl Body<'_, '_> {
    /// An instruction whose operands are all ids.
    pub fn emit(&mut self, op: spirv::Op, ty: Type, operands: &[Word]) -> Word {
        self.emit_with(op, ty, ids(operands))
    }

    pub fn emit_with(&mut self, op: spirv::Op, ty: Type, operands: Vec<Operand>) -> Word {
        let ty = self.module.ty(ty);
        self.emit_raw(op, ty, operands)
    }

    /// An instruction whose type the IR cannot name.
    pub fn emit_raw(&mut self, op: spirv::Op, ty: Word, operands: Vec<Operand>) -> Word {
        let id = self.module.out.id();
        self.code.push(instruction(op, Some(ty), Some(id), operands));
        id
    }

    /// An instruction with the type and arguments of `data`.
    pub fn emit_like(&mut self, op: spirv::Op, data: &InstData) -> Word {
        let operands = data.args.iter().map(|&arg| Operand::IdRef(self.value(arg))).collect();
        self.emit_with(op, data.ty, operands)
    }

    pub fn append(&mut self, instruction: Instruction) {
        self.code.push(instruction);
    }

    pub fn statement(&mut self, op: spirv::Op, operands: Vec<Operand>) {
        self.code.push(statement(op, operands));
    }

    pub fn extract(&mut self, ty: Type, composite: Word, index: u32) -> Word {
        let operands = vec![Operand::IdRef(composite), index.into()];
        self.emit_with(spirv::Op::CompositeExtract, ty, operands)
    }

    pub fn value(&mut self, value: Value) -> Word {
        match value.kind() {
            ValueKind::Constant(constant) => self.module.constant(constant),
            ValueKind::Inst(inst) => self.values[inst].expect("blocks follow their dominators"),
        }
    }

    /// The id of a value, unless it is not defined by now.
    pub fn lowered(&mut self, value: Value) -> Option<Word> {
        match value.kind() {
            ValueKind::Constant(constant) => Some(self.module.constant(constant)),
            ValueKind::Inst(inst) => self.values[inst],
        }
    }

    pub fn values(&mut self, values: &[Value]) -> SmallVec<[Word; 4]> {
        values.iter().map(|&value| self.value(value)).collect()
    }

    pub fn type_of(&self, value: Value) -> Type {
        self.function.type_of(&self.module.pool, value)
    }
}

impl Body<'_, '_> {
    fn definition(&mut self) -> Instruction {
        let Self { function, module, .. } = self;
        let id = module.function(self.func);
        module.out.name(id, &function.name);
        let linkage = match function.linkage {
            Linkage::Export => Some(LinkageType::Export),
            Linkage::Import => Some(LinkageType::Import),
            Linkage::Internal | Linkage::EntryPoint(_) => None,
        };
        if let Some(linkage) = linkage {
            let attributes = [string(&function.name), linkage.into()];
            module.out.decorate(id, Decoration::LinkageAttributes, &attributes);
        }
        let control = match (function.inlining, &function.linkage) {
            (Inlining::Unspecified, _) | (_, Linkage::EntryPoint(_)) => FunctionControl::NONE,
            (Inlining::Always, _) => FunctionControl::INLINE,
            (Inlining::Never, _) => FunctionControl::DONT_INLINE,
        };
        let parameters = function.parameters().iter().map(|&each| function.insts[each].ty);
        let types = [function.result].into_iter().chain(parameters);
        let types: Vec<_> = types.map(|ty| module.ty(ty)).collect();
        let signature = module.out.shared_type(spirv::Op::TypeFunction, ids(&types));
        let operands = vec![control.into(), Operand::IdRef(signature)];
        instruction(spirv::Op::Function, Some(types[0]), Some(id), operands)
    }

    fn parameter(&mut self, parameter: Inst) -> Instruction {
        let (id, ty) = (self.module.out.id(), self.function.insts[parameter].ty);
        self.values[parameter] = Some(id);
        if let Some((storage, pointee)) = self.module.pool.types.referent(ty) {
            let reference = self.reference_to(id, storage, pointee);
            self.references.insert(parameter, reference);
        }
        instruction(spirv::Op::FunctionParameter, Some(self.module.ty(ty)), Some(id), Vec::new())
    }

    fn blocks(&mut self) -> Result<Vec<dr::Block>> {
        let order = &self.function.order;
        let mut is_entered = SecondaryMap::<Block, bool>::new();
        for &block in order {
            self.labels[block] = self.module.out.id();
            for edge in &self.function.blocks[block].terminator.edges {
                is_entered[edge.target] = true;
            }
        }
        self.open_scope();
        let blocks = order.iter().map(|&block| self.block(block, is_entered[block]));
        let mut blocks = blocks.collect::<Result<Vec<_>>>()?;
        self.complete_phis(&mut blocks);
        blocks[0].instructions.splice(..0, std::mem::take(&mut self.variables));
        Ok(blocks)
    }

    fn block(&mut self, block: Block, is_entered: bool) -> Result<dr::Block> {
        let data = &self.function.blocks[block];
        self.code.reserve(data.parameters.len() + data.insts.len() + 2);
        for &parameter in data.parameters.iter().filter(|_| block != Block::ENTRY) {
            let op = if is_entered { spirv::Op::Phi } else { spirv::Op::Undef };
            let InstData { ty, flags, .. } = self.function.insts[parameter];
            self.check_copyable(ty)?;
            let phi = self.emit(op, ty, &[]);
            self.relax_precision(phi, flags);
            self.values[parameter] = Some(phi);
        }
        self.enter_scope(block);
        let kill = self.final_kill(block)?;
        for &inst in data.insts.iter().filter(|&&inst| Some(inst) != kill) {
            let data = &self.function.insts[inst];
            if let Op::Watch(fragment, held) = data.op {
                if !self.has_aborted() {
                    self.watch(inst, fragment, held)?;
                }
                continue;
            }
            self.mark_line(data.origin);
            let result = self.instruction(inst, data).map_err(|error| error.at(data.origin))?;
            self.preserve_special_values(data);
            // An image instruction has been seen to, and a constant has no precision.
            let is_computed = self.code.last().is_some_and(|last| last.result_id == result);
            if let Some(result) =
                result.filter(|_| is_computed && !matches!(data.op, Op::Image(..)))
            {
                self.relax_precision(result, data.flags);
            }
            self.values[inst] = result;
        }
        if let Some(kill) = kill {
            self.mark_line(self.function.insts[kill].origin);
            self.statement(spirv::Op::Kill, Vec::new());
        }
        if !self.has_aborted() {
            self.mark_line(data.terminator.origin);
            if let Some(merge) = data.merge {
                self.merge(merge, data.terminator.hints);
            }
            self.terminator(&data.terminator)?;
        }
        let label = Some(instruction(spirv::Op::Label, None, Some(self.labels[block]), Vec::new()));
        Ok(dr::Block { label, instructions: std::mem::take(&mut self.code) })
    }

    /// Whether a kill has ended the block, or an instruction that is spelled out.
    fn has_aborted(&self) -> bool {
        self.code.last().is_some_and(|last| is_abort(last.class.opcode))
    }

    /// Gives the phis their operands, now that every value has an id.
    fn complete_phis(&mut self, blocks: &mut [dr::Block]) {
        let order = &self.function.order;
        let mut positions = SecondaryMap::<Block, usize>::new();
        order.iter().enumerate().for_each(|(position, &block)| positions[block] = position);
        for &block in order {
            let label = Operand::IdRef(self.labels[block]);
            for edge in &self.function.blocks[block].terminator.edges {
                let phis = &mut blocks[positions[edge.target]].instructions;
                for (phi, &arg) in phis.iter_mut().zip(&edge.args) {
                    // Several cases of a switch can lead to one block.
                    if phi.operands.last() != Some(&label) {
                        phi.operands.extend([Operand::IdRef(self.value(arg)), label.clone()]);
                    }
                }
            }
        }
    }

    /// Lowers one instruction, and gives its value if it has one.
    fn instruction(&mut self, inst: Inst, data: &InstData) -> Result<Option<Word>> {
        Ok(Some(match data.op {
            Op::Binary(op) => self.binary(op, data),
            Op::IntCompare(predicate) => self.int_compare(predicate, data),
            Op::FloatCompare(predicate) => self.float_compare(predicate, data),
            Op::Cast(cast) => self.cast(cast, data),
            Op::Select => self.emit_like(spirv::Op::Select, data),
            Op::Math(math) => self.math(math, data)?,
            Op::Construct => self.emit_like(spirv::Op::CompositeConstruct, data),
            Op::Extract(index) => {
                let composite = self.value(data.args[0]);
                self.extract(data.ty, composite, index)
            }
            Op::Insert(index) => self.insert(index, data),
            Op::ExtractLane => self.emit_like(spirv::Op::VectorExtractDynamic, data),
            Op::InsertLane => self.emit_like(spirv::Op::VectorInsertDynamic, data),
            Op::Shuffle => self.shuffle(data),
            Op::Local(local) => return Ok(Some(self.local(inst, local))),
            Op::Global(global) => return self.global(inst, global).map(|()| None),
            Op::Contents(resource) => return self.contents(inst, resource, data).map(|()| None),
            Op::Element(resource) => return self.element(inst, resource, data).map(|()| None),
            Op::FromAddress { align } => {
                self.physical(inst, align, data);
                return Ok(None);
            }
            Op::Step => return self.step(inst, data).map(|()| None),
            Op::ElementCount(resource) => self.element_count(resource, data)?,
            Op::Load { .. } => self.load(data)?,
            Op::Store { .. } => return self.store(data).map(|()| None),
            Op::Atomic(atomic) => return self.atomic(atomic, data),
            Op::Barrier(barrier) => return self.barrier(barrier).map(|()| None),
            Op::Handle(_) => return self.handle_definition(inst),
            Op::Image(op, operands) => return self.image(inst, op, operands),
            Op::BuiltIn(built_in) => self.read_built_in(built_in, data.ty)?,
            Op::SpecConstant(number) => self.module.spec_constant(number, data.args[0])?,
            Op::Wave(wave) => self.wave(wave, data)?,
            Op::Derivative(derivative) => self.derivative(derivative, data)?,
            Op::Discard => return self.discard().map(|()| None),
            Op::Spirv(verbatim) => return self.verbatim(verbatim, data),
            Op::Call(callee) => self.call(callee, data),
            Op::Parameter
            | Op::Freeze
            | Op::ToAddress
            | Op::PointsInto(_)
            | Op::ChannelQuery(_)
            | Op::Gep(_)
            | Op::Copy { .. }
            | Op::Fill { .. }
            | Op::ResourcePointer { .. }
            | Op::BufferLength
            | Op::Bind { .. }
            | Op::BindCounter { .. }
            | Op::BindElement
            | Op::NonUniform
            | Op::AtVertex
            | Op::Trap
            | Op::Refuse(_)
            | Op::Watch(..)
            | Op::Token(_) => return Err(Error::internal(format!("{:?} is not legal", data.op))),
        }))
    }

    fn call(&mut self, callee: Func, data: &InstData) -> Word {
        let mut operands = self.values(&data.args);
        operands.insert(0, self.module.function(callee));
        self.emit(spirv::Op::FunctionCall, data.ty, &operands)
    }

    fn merge(&mut self, merge: Merge, hints: Hints) {
        match merge {
            Merge::Selection { merge } => {
                let control = match hints.flatten {
                    None => SelectionControl::NONE,
                    Some(true) => SelectionControl::FLATTEN,
                    Some(false) => SelectionControl::DONT_FLATTEN,
                };
                let operands = vec![Operand::IdRef(self.labels[merge]), control.into()];
                self.statement(spirv::Op::SelectionMerge, operands);
            }
            Merge::Loop { merge, continue_target } => {
                let (control, count) = match hints.unroll {
                    None => (LoopControl::NONE, None),
                    Some(Unroll::Disable | Unroll::Count(..=1)) => (LoopControl::DONT_UNROLL, None),
                    Some(Unroll::Count(count)) if self.module.has_spirv((1, 4)) => {
                        (LoopControl::PARTIAL_COUNT, Some(count))
                    }
                    Some(Unroll::Enable | Unroll::Count(_)) => (LoopControl::UNROLL, None),
                };
                let mut operands = ids(&[self.labels[merge], self.labels[continue_target]]);
                operands.push(control.into());
                operands.extend(count.map(Operand::from));
                self.statement(spirv::Op::LoopMerge, operands);
            }
        }
    }

    fn terminator(&mut self, terminator: &Terminator) -> Result<()> {
        let operand = terminator.operand().map(|value| self.value(value));
        let mut operands = ids(operand.as_slice());
        let mut targets =
            terminator.edges.iter().map(|edge| Operand::IdRef(self.labels[edge.target]));
        if let Transfer::Switch(_, cases) = &terminator.transfer {
            operands.extend(targets.next());
            for (&case, target) in cases.iter().zip(&mut targets) {
                let bits = self.module.pool.as_bits(case.into()).expect("a case is a number");
                operands.extend([Operand::LiteralBit32(bits as u32), target]);
            }
        }
        operands.extend(targets);
        let op = match terminator.transfer {
            Transfer::Unreachable => spirv::Op::Unreachable,
            Transfer::Return(None) => spirv::Op::Return,
            Transfer::Return(Some(_)) => spirv::Op::ReturnValue,
            Transfer::Jump => spirv::Op::Branch,
            Transfer::Branch(_) => spirv::Op::BranchConditional,
            Transfer::Switch(..) => spirv::Op::Switch,
        };
        if op == spirv::Op::Return
            && self.module.options.invert_y
            && let Linkage::EntryPoint(EntryPoint { stage: Stage::Vertex | Stage::Domain, .. }) =
                self.function.linkage
        {
            self.invert_y()?;
        }
        self.statement(op, operands);
        Ok(())
    }

    fn name_values(&mut self) {
        let mut named = FxHashSet::default();
        for (inst, name) in &self.function.value_names {
            let is_variable = matches!(self.function.insts[*inst].op, Op::Local(_));
            if let Some(id) = self.values[*inst].filter(|&id| !is_variable && named.insert(id)) {
                self.module.out.name(id, name);
            }
        }
    }
}
