//! Replaces pointers and handles that pass through phis, selects and memory by integers.
//!
//! SPIR-V allows such pointers only with a feature, and then only into some storage classes. It
//! never allows such handles. So an [`Encoding`] flows in their place, and each use becomes a
//! switch whose arms rebuild the value from one [target](super::points_to) and use it there:
//!
//! ```text
//! %p = select i1 %c, ptr @a, ptr @b
//! %v = load i32, ptr %p
//!
//! tag = select c, 1, 2
//! switch tag { 1: v = load @a; default: v = load @b }
//! ```
//!
//! An array of resources gets an arm for each [constant descriptor](super::descriptors). Exactly
//! one arm runs, so no access is added or lost. Only an operation that needs its quad can tell that
//! it is under a branch; see [`gradients`]. Unused parts of an encoding go with the dead code.

use cranelift_entity::{PrimaryMap, SecondaryMap};
use rustc_hash::FxHashMap;
use smallvec::smallvec;

use super::address::unbound_handle;
use super::alternatives;
use super::descriptors::{Choices, Descriptors};
use super::encoding::Encoding;
use super::gradients;
use super::points_to::{Candidate, PointsTo, Target, has_variable_pointers};
use crate::error::{Error, Result};
use crate::ir::{
    Binary, Block, Builder, Edit, Flags, Func, GepData, Global, GlobalData, ImageOp, Inst,
    InstData, IntPredicate, Linkage, Module, Op, Operands, Resource, ResourceData, Rewriter,
    Subscript, Type, Value, remove_dead_code,
};
use crate::limits::MAX_STORED_ORIGINS;

pub(super) fn eliminate(module: &mut Module, id: Func) -> Result<()> {
    let has_variables = has_variable_pointers(&module.pool, &module.functions[id]);
    if has_variables {
        alternatives::separate(module, id)?;
    }
    let Module { pool, functions, globals, resources, .. } = module;
    let function = &mut functions[id];
    let choices = Choices::new(pool, function);
    if choices.is_empty() && !has_variables {
        return Ok(());
    }
    let order = function.reverse_post_order();
    let mut eliminator = Eliminator {
        points_to: PointsTo::new(pool, function, &order, &choices),
        globals,
        resources,
        encodings: SecondaryMap::new(),
        tags: FxHashMap::default(),
    };
    let mut rewriter = Rewriter::new(pool, function);
    for block in order {
        eliminator.encode_parameters(&mut rewriter.builder, block);
        rewriter.block(block, |builder, inst| eliminator.instruction(builder, inst))?;
        eliminator.encode_arguments(&mut rewriter.builder);
    }
    rewriter.finish();
    remove_dead_code(function);
    Ok(())
}

struct Eliminator<'a> {
    points_to: PointsTo,
    globals: &'a PrimaryMap<Global, GlobalData>,
    resources: &'a PrimaryMap<Resource, ResourceData>,
    encodings: SecondaryMap<Inst, Option<Encoding>>,
    tags: FxHashMap<Target, u32>,
}

impl Eliminator<'_> {
    fn tag(&mut self, target: Target) -> u32 {
        let next = self.tags.len() as u32 + 1;
        *self.tags.entry(target).or_insert(next)
    }

    fn start_of(&mut self, builder: &mut Builder, target: Target) -> Encoding {
        Encoding { tag: builder.u32(self.tag(target)), ..Encoding::null(builder) }
    }

    fn encoding(&mut self, builder: &mut Builder, value: Value) -> Encoding {
        match (
            value.as_inst().and_then(|inst| self.encodings[inst]),
            builder.pool.as_address(value),
        ) {
            (Some(encoding), _) => encoding,
            (None, Some(global)) => self.start_of(builder, Target::Global(global)),
            (None, None) => Encoding::null(builder),
        }
    }

    fn encode_parameters(&mut self, builder: &mut Builder, block: Block) {
        for parameter in std::mem::take(&mut builder.function.blocks[block].parameters) {
            let is_opaque = builder.types().is_opaque(builder.ty(parameter.into()));
            if !is_opaque || block == Block::ENTRY {
                builder.function.blocks[block].parameters.push(parameter);
            }
            self.encodings[parameter] = is_opaque.then(|| match block {
                Block::ENTRY => self.start_of(builder, Target::Parameter(parameter)),
                _ => Encoding::from_parts(Encoding::null(builder).parts().map(|part| {
                    let ty = builder.ty(part);
                    builder.function.add_parameter(block, ty).into()
                })),
            });
        }
    }

    fn encode_arguments(&mut self, builder: &mut Builder) {
        let mut edges =
            std::mem::take(&mut builder.function.blocks[builder.block].terminator.edges);
        for edge in &mut edges {
            for arg in std::mem::take(&mut edge.args) {
                if builder.types().is_opaque(builder.ty(arg)) {
                    edge.args.extend(self.encoding(builder, arg).parts());
                } else {
                    edge.args.push(arg);
                }
            }
        }
        builder.function.blocks[builder.block].terminator.edges = edges;
    }

    fn instruction(&mut self, builder: &mut Builder, inst: Inst) -> Result<Edit> {
        let is_opaque = |value: Value| builder.types().is_opaque(builder.ty(value));
        let data = &builder.function.insts[inst];
        if !is_opaque(inst.into()) && !data.args.iter().any(|&arg| is_opaque(arg)) {
            return Ok(Edit::Keep);
        }
        let (mut data, defines) = (data.clone(), is_opaque(inst.into()));
        match data.op {
            Op::Atomic(_) if defines || data.args.iter().skip(1).any(|&arg| is_opaque(arg)) => {
                Err(Error::unsupported("Vulkan has no atomic operations on pointers"))
            }
            _ if defines => {
                self.encodings[inst] = Some(self.encode(builder, data)?);
                // What derives from a variable pointer is rebuilt at each use.
                Ok(if self.points_to.variable_base(inst.into()).is_some() {
                    Edit::Remove
                } else {
                    Edit::Keep
                })
            }
            Op::IntCompare(predicate) => {
                let [a, b] = [0, 1].map(|at| self.encoding(builder, data.args[at]));
                let are_texels = data.args.iter().any(|&arg| self.points_to.may_be_texel(arg));
                Ok(Edit::Replace(a.compare(builder, predicate, b, are_texels)))
            }
            Op::Cast(_) => {
                Ok(Edit::Replace(self.encoding(builder, data.args[0]).to_integer(builder, data.ty)))
            }
            Op::Store { .. } if is_opaque(data.args[1]) => {
                data.args[1] = self.pack(builder, data.args[1])?;
                Ok(self.dispatch(builder, data)?.into())
            }
            _ if data.args.iter().all(|&arg| self.points_to.variable_base(arg).is_none()) => {
                Ok(Edit::Keep)
            }
            _ => Ok(self.dispatch(builder, data)?.into()),
        }
    }

    /// The encoding of the pointer or handle that an instruction defines.
    fn encode(&mut self, builder: &mut Builder, data: InstData) -> Result<Encoding> {
        Ok(match data.op {
            Op::Local(local) => self.start_of(builder, Target::Local(local)),
            Op::Handle(resource) => Encoding {
                descriptor: data.args[0],
                ..self.start_of(builder, Target::Resource(resource))
            },
            Op::Cast(_) => {
                if data.args[0].as_constant().is_none() {
                    require_room(builder)?;
                }
                Encoding::from_integer(builder, data.args[0])
            }
            Op::Freeze => self.encoding(builder, data.args[0]),
            Op::Select => {
                let [then, otherwise] =
                    [1, 2].map(|at| self.encoding(builder, data.args[at]).parts());
                Encoding::from_parts(
                    [0, 1, 2, 3].map(|at| builder.select(data.args[0], then[at], otherwise[at])),
                )
            }
            Op::Load { .. } => {
                if builder.function.linkage == Linkage::Export
                    && !self.points_to.is_local(data.args[0])
                {
                    return Err(Error::unsupported(
                        "an exported function cannot use a pointer or resource that another \
                         function left in memory",
                    ));
                }
                require_room(builder)?;
                let ty = builder.pool.types.vector(Type::I32, 2);
                let words = self.dispatch(builder, InstData { ty, ..data })?;
                Encoding::unpack(builder, words.expect("a load has a result"))
            }
            Op::Gep(_) | Op::ResourcePointer { .. } => {
                self.encoding(builder, data.args[0]).derive(builder, &data)
            }
            _ => return Err(Error::unsupported("Vulkan cannot make a pointer this way")),
        })
    }

    fn pack(&mut self, builder: &mut Builder, value: Value) -> Result<Value> {
        require_room(builder)?;
        let encoding = self.encoding(builder, value);
        if self.points_to.may_be_texel(value) {
            Err(Error::unsupported("a pointer to a texel cannot be kept in memory"))
        } else if self.tags.len() > MAX_STORED_ORIGINS {
            Err(Error::limit(format!(
                "a function that keeps pointers in memory may use at most {MAX_STORED_ORIGINS} \
                 variables and resources"
            )))
        } else {
            Ok(encoding.pack(builder))
        }
    }

    /// Emits `data` once for each target and constant descriptor that its variable operands may
    /// have.
    fn dispatch(&mut self, builder: &mut Builder, mut data: InstData) -> Result<Option<Value>> {
        let mut operands = data.args.iter().enumerate();
        let Some((position, base)) =
            operands.find_map(|(at, &arg)| Some((at, self.points_to.variable_base(arg)?)))
        else {
            return Ok(Some(builder.emit_with(data.op, data.ty, &data.args, data.flags)));
        };
        let is_written = position == 0 && data.op.writes_memory();
        let mut candidates = self.points_to.candidates(base).to_vec();
        candidates.retain(|candidate| !is_written || self.is_writable(builder, candidate.target));
        if candidates.is_empty() {
            return match builder.ty(base.into()) {
                Type::POINTER => Ok((data.ty != Type::VOID).then(|| builder.undef(data.ty))),
                _ => Err(unbound_handle()),
            };
        }
        let encoding = self.encoding(builder, base.into());
        let tags: Vec<u32> =
            candidates.iter().map(|candidate| self.tag(candidate.target)).collect();
        let subscripts = subscripts(builder, encoding.offset, &candidates);
        let descriptors: Vec<_> = candidates.iter().map(|each| self.descriptors(each)).collect();
        if candidates.len() > 1 || descriptors[0].len() > 1 {
            gradients::make_explicit(builder, &mut data);
        }
        choose(builder, &data, encoding.tag, &tags, |builder, index| {
            let (candidate, descriptors) = (&candidates[index], &descriptors[index]);
            choose(builder, &data, encoding.descriptor, descriptors, |builder, descriptor| {
                let descriptor = descriptors.get(descriptor).copied();
                let mut start = self.start(builder, base, encoding, candidate, descriptor);
                if builder.ty(start) == Type::POINTER {
                    start = advance(builder, start, candidate, subscripts[index]);
                }
                let mut data = data.clone();
                data.args[position] = replay(builder, data.args[position], base, start);
                self.dispatch(builder, data)
            })
        })
    }

    /// The descriptor indices that a candidate can be used with. Empty unless all are constant.
    fn descriptors(&self, candidate: &Candidate) -> Vec<u32> {
        let (Target::Resource(resource), Descriptors::Constant(indices)) =
            (candidate.target, &candidate.descriptors)
        else {
            return Vec::new();
        };
        // An index outside the array, such as -1 for "none", can only be on a path without the use.
        let count = self.resources[resource].count.filter(|&count| count > 0).unwrap_or(1 << 31);
        let inside: Vec<u32> = indices.range(..count).copied().collect();
        if inside.is_empty() { indices.first().copied().into_iter().collect() } else { inside }
    }

    fn is_writable(&self, builder: &Builder, target: Target) -> bool {
        match target {
            Target::Local(_) | Target::Parameter(_) => true,
            Target::Global(global) => {
                let GlobalData { storage, is_constant, .. } = self.globals[global];
                !is_constant && !storage.is_read_only()
            }
            Target::Resource(resource) => builder.types().is_writable(self.resources[resource].ty),
        }
    }

    /// The candidate's target, as a pointer or a handle like `base`.
    fn start(
        &self,
        builder: &mut Builder,
        base: Inst,
        encoding: Encoding,
        candidate: &Candidate,
        descriptor: Option<u32>,
    ) -> Value {
        let resource = match candidate.target {
            Target::Local(local) => return builder.emit(Op::Local(local), Type::POINTER, &[]),
            Target::Parameter(parameter) => return parameter.into(),
            Target::Global(global) => return builder.pool.address(global).into(),
            Target::Resource(resource) => resource,
        };
        // Invocations may have come by different ways, each with an index of its own.
        let (index, flags) = match descriptor {
            Some(constant) => (builder.u32(constant), Flags::empty()),
            None => (encoding.descriptor, Flags::NON_UNIFORM),
        };
        let ty = self.resources[resource].ty;
        let handle = builder.emit_with(Op::Handle(resource), ty, &[index], flags);
        if builder.ty(base.into()) != Type::POINTER {
            return handle;
        }
        let (mut op, mut args): (_, Operands) =
            (Op::ResourcePointer { size: 0 }, smallvec![handle]);
        if let Some(sample) = candidate.texel.map(|sample| &builder.function.insts[sample]) {
            let lanes = sample.args.get(1).map(|&arg| builder.types().lanes(builder.ty(arg)));
            op = sample.op;
            args.extend(lanes.map(|lanes| builder.slice(encoding.coordinate, 0, lanes)));
        }
        builder.emit(op, Type::POINTER, &args)
    }
}

/// Refuses to keep an encoding in the bits of a pointer, if those are too few.
fn require_room(builder: &Builder) -> Result<()> {
    if builder.types().size(Type::POINTER) < 8 {
        return Err(Error::unsupported(
            "a 32-bit pointer cannot be kept in memory or made from an integer; compile the source \
             for a 64-bit target",
        ));
    }
    Ok(())
}

/// Gives the result of `arm` number `i` where `selector` equals `cases[i]`. With fewer than two
/// cases there is nothing to choose. Each arm is a version of the instruction `data`.
fn choose(
    builder: &mut Builder,
    data: &InstData,
    selector: Value,
    cases: &[u32],
    mut arm: impl FnMut(&mut Builder, usize) -> Result<Option<Value>>,
) -> Result<Option<Value>> {
    match data.op {
        _ if cases.len() < 2 => arm(builder, 0),
        // It needs its whole quad and has no form with explicit gradients. It has no effect either,
        // so every arm runs.
        Op::Image(ImageOp::LevelOfDetail, _) => {
            let mut chosen = arm(builder, 0)?;
            for (index, &case) in cases.iter().enumerate().skip(1) {
                let is_case = builder.compare_to(IntPredicate::Eq, selector, case.into());
                let results = arm(builder, index)?.zip(chosen);
                chosen = results.map(|(own, other)| builder.select(is_case, own, other));
            }
            Ok(chosen)
        }
        _ => builder.switch(selector, cases, data.ty, arm),
    }
}

/// For each candidate that is not at a constant offset, `offset` counted in its steps. The arms of
/// a switch mostly agree on that, so it is worked out before them.
fn subscripts(
    builder: &mut Builder,
    offset: Value,
    candidates: &[Candidate],
) -> Vec<Option<Value>> {
    let mut known = FxHashMap::default();
    let subscripts = candidates.iter().map(|candidate| {
        let (first, step) = (candidate.first_offset(), candidate.step);
        (step > 0).then(|| {
            *known.entry((first, step)).or_insert_with(|| {
                let bytes = builder.binary_by(Binary::Sub, offset, first.cast_unsigned());
                divide_exactly(builder, bytes, step)
            })
        })
    });
    subscripts.collect()
}

/// The pointer that lies `subscript` of the candidate's steps into its target.
fn advance(
    builder: &mut Builder,
    target: Value,
    candidate: &Candidate,
    subscript: Option<Value>,
) -> Value {
    // The steps are those of no array in the source, so the subscript is one without a bound.
    let subscripts = subscript.map(|_| Subscript { stride: candidate.step as i64, len: Some(0) });
    let (offset, subscripts) = (candidate.first_offset(), subscripts.into_iter().collect());
    let gep = builder.pool.geps.push(GepData { offset, subscripts, types: None });
    let args: Operands = [target].into_iter().chain(subscript).collect();
    builder.emit(Op::Gep(gep), Type::POINTER, &args)
}

/// Repeats on `start` the GEPs that lead from `base` to `value`.
pub(super) fn replay(builder: &mut Builder, value: Value, base: Inst, start: Value) -> Value {
    let Some(inst) = value.as_inst().filter(|&inst| inst != base) else { return start };
    let InstData { op, ty, mut args, flags, .. } = builder.function.insts[inst].clone();
    args[0] = replay(builder, args[0], base, start);
    builder.emit_with(op, ty, &args, flags)
}

/// Divides a signed multiple of `divisor`.
fn divide_exactly(builder: &mut Builder, bytes: Value, divisor: u64) -> Value {
    if divisor.is_power_of_two() {
        builder.binary_by(Binary::AShr, bytes, divisor.trailing_zeros().into())
    } else {
        builder.binary_by(Binary::SDiv, bytes, divisor)
    }
}
