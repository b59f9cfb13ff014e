//! Replaces merged pointers and handles by integers, so that no variable pointers are needed.
//!
//! A pointer or handle is encoded as a tag for its origin, a descriptor index, a byte offset and a
//! texel coordinate. Those pass through block parameters, selects and memory, and are what
//! comparisons compare. Each use of a merged value becomes a switch on the tag, whose arms rebuild
//! the value from one origin and use it there. Unused parts of an encoding die with the dead code.

use cranelift_entity::{PrimaryMap, SecondaryMap};
use rustc_hash::FxHashMap;
use smallvec::smallvec;

use super::address::{element_stride, unbound_handle};
use super::webs::{Candidate, Origin, Webs};
use crate::error::{Error, Result};
use crate::ir::{
    Binary, Block, Builder, Cast, Edit, Flags, Func, GepData, Global, GlobalData, Inst, InstData,
    IntPredicate, Module, Op, Operands, Resource, ResourceData, Rewriter, Storage, Subscript, Type,
    TypeKind, Value, remove_dead_code,
};

/// In memory, the tag takes this many bits of the first word, and the descriptor index the rest.
const TAG_BITS: u64 = 12;

pub(super) fn run(module: &mut Module, id: Func) -> Result<()> {
    let Module { pool, functions, globals, resources, .. } = module;
    let function = &mut functions[id];
    let order = function.reverse_post_order();
    let Some(webs) = Webs::new(pool, function, &order) else { return Ok(()) };
    let mut merger = Merger {
        webs,
        globals,
        resources,
        encodings: SecondaryMap::new(),
        tags: FxHashMap::default(),
    };
    let mut rewriter = Rewriter::new(pool, function);
    for block in order {
        merger.encode_parameters(&mut rewriter.builder, block);
        rewriter.block(block, |builder, inst| merger.instruction(builder, inst))?;
        merger.encode_arguments(&mut rewriter.builder);
    }
    rewriter.finish();
    remove_dead_code(function);
    Ok(())
}

#[derive(Clone, Copy)]
struct Encoding {
    /// 0 for null.
    tag: Value,
    descriptor: Value,
    offset: Value,
    /// Always four lanes.
    coordinate: Value,
}

impl Encoding {
    fn from_parts([tag, descriptor, offset, coordinate]: [Value; 4]) -> Self {
        Self { tag, descriptor, offset, coordinate }
    }

    fn parts(self) -> [Value; 4] {
        [self.tag, self.descriptor, self.offset, self.coordinate]
    }

    fn null(builder: &mut Builder) -> Self {
        let (zero, coordinate) = (builder.u32(0), builder.pool.types.vector(Type::I32, 4));
        Self::from_parts([zero, zero, zero, builder.zero(coordinate)])
    }

    /// The tag and descriptor index in one word.
    fn identity(self, builder: &mut Builder) -> Value {
        let descriptor = builder.binary_by(Binary::Shl, self.descriptor, TAG_BITS);
        builder.binary(Binary::Or, self.tag, descriptor)
    }
}

struct Merger<'a> {
    webs: Webs,
    globals: &'a PrimaryMap<Global, GlobalData>,
    resources: &'a PrimaryMap<Resource, ResourceData>,
    encodings: SecondaryMap<Inst, Option<Encoding>>,
    tags: FxHashMap<Origin, u32>,
}

impl Merger<'_> {
    fn tag(&mut self, origin: Origin) -> u32 {
        let next = self.tags.len() as u32 + 1;
        *self.tags.entry(origin).or_insert(next)
    }

    fn start_of(&mut self, builder: &mut Builder, origin: Origin) -> Encoding {
        Encoding { tag: builder.u32(self.tag(origin)), ..Encoding::null(builder) }
    }

    fn encoding(&mut self, builder: &mut Builder, value: Value) -> Encoding {
        match (
            value.as_inst().and_then(|inst| self.encodings[inst]),
            builder.pool.as_address(value),
        ) {
            (Some(encoding), _) => encoding,
            (None, Some(global)) => self.start_of(builder, Origin::Global(global)),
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
                Block::ENTRY => self.start_of(builder, Origin::Parameter(parameter)),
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
                self.encodings[inst] = Some(self.encode(builder, inst, data)?);
                // What derives from a merged value is rebuilt at each use.
                Ok(if self.webs.merged_base(inst.into()).is_some() {
                    Edit::Remove
                } else {
                    Edit::Keep
                })
            }
            Op::IntCompare(predicate) => {
                Ok(Edit::Replace(self.compare(builder, predicate, &data.args)))
            }
            Op::Cast(_) => Ok(Edit::Replace(self.as_integer(builder, data.args[0], data.ty))),
            Op::Store { .. } if is_opaque(data.args[1]) => {
                data.args[1] = self.pack(builder, data.args[1])?;
                Ok(self.dispatch(builder, data)?.into())
            }
            _ if data.args.iter().all(|&arg| self.webs.merged_base(arg).is_none()) => {
                Ok(Edit::Keep)
            }
            _ => Ok(self.dispatch(builder, data)?.into()),
        }
    }

    fn encode(&mut self, builder: &mut Builder, inst: Inst, data: InstData) -> Result<Encoding> {
        Ok(match data.op {
            Op::Local(local) => self.start_of(builder, Origin::Local(local)),
            Op::Handle(resource) => Encoding {
                descriptor: data.args[0],
                ..self.start_of(builder, Origin::Resource(resource))
            },
            Op::Freeze => self.encoding(builder, data.args[0]),
            Op::Select => {
                let [then, otherwise] =
                    [1, 2].map(|at| self.encoding(builder, data.args[at]).parts());
                Encoding::from_parts(
                    [0, 1, 2, 3].map(|at| builder.select(data.args[0], then[at], otherwise[at])),
                )
            }
            Op::Load { .. } => {
                let ty = builder.pool.types.vector(Type::I32, 2);
                let words =
                    self.dispatch(builder, InstData { ty, ..data })?.expect("a load has a result");
                let [identity, offset] = [0, 1].map(|lane| builder.extract(words, lane));
                let tag = builder.binary_by(Binary::And, identity, (1 << TAG_BITS) - 1);
                let descriptor = builder.binary_by(Binary::LShr, identity, TAG_BITS);
                Encoding { tag, descriptor, offset, ..Encoding::null(builder) }
            }
            Op::Gep(gep) => {
                let (base, gep) =
                    (self.encoding(builder, data.args[0]), builder.pool.geps[gep].clone());
                let start = builder.binary_by(Binary::Add, base.offset, gep.offset.cast_unsigned());
                let steps = gep.subscripts.iter().zip(&data.args[1..]);
                let offset = steps.fold(start, |sum, (subscript, &index)| {
                    add_scaled(builder, sum, index, subscript.stride.cast_unsigned())
                });
                Encoding { offset, ..base }
            }
            Op::ResourcePointer { .. } => {
                let base = self.encoding(builder, data.args[0]);
                match (builder.types().kind(builder.ty(data.args[0])), data.args.get(1)) {
                    (TypeKind::Buffer(buffer), Some(&index)) => {
                        let stride = element_stride(builder.types(), buffer.contents);
                        Encoding { offset: add_scaled(builder, base.offset, index, stride), ..base }
                    }
                    (_, Some(&coordinate)) => {
                        let lanes = builder.types().lanes(builder.ty(coordinate));
                        let mask = [0, 1, 2, 3].map(|lane: u32| Some(lane.min(lanes)));
                        Encoding {
                            coordinate: builder.shuffle(coordinate, base.coordinate, &mask),
                            ..base
                        }
                    }
                    (_, None) => base,
                }
            }
            _ => {
                let origin = builder.function.insts[inst].origin;
                return Err(Error::unsupported("Vulkan cannot make a pointer this way").at(origin));
            }
        })
    }

    /// The two words that stand for a pointer or handle in memory.
    fn pack(&mut self, builder: &mut Builder, value: Value) -> Result<Value> {
        let encoding = self.encoding(builder, value);
        if self.webs.may_be_texel(value) {
            return Err(Error::unsupported("a pointer to a texel cannot be kept in memory"));
        } else if self.tags.len() >> TAG_BITS > 0 {
            return Err(Error::limit(format!(
                "a function that keeps pointers in memory may use at most {} variables",
                (1 << TAG_BITS) - 1
            )));
        }
        let (identity, ty) = (encoding.identity(builder), builder.pool.types.vector(Type::I32, 2));
        Ok(builder.construct(ty, &[identity, encoding.offset]))
    }

    fn compare(&mut self, builder: &mut Builder, predicate: IntPredicate, args: &[Value]) -> Value {
        let [a, b] = [0, 1].map(|at| self.encoding(builder, args[at]));
        // Order means something only within one object, where an offset can dip below zero.
        let (predicate, combine) = match predicate {
            IntPredicate::Eq => (predicate, Binary::And),
            IntPredicate::Ne => (predicate, Binary::Or),
            IntPredicate::ULt | IntPredicate::SLt => {
                return builder.compare(IntPredicate::SLt, a.offset, b.offset);
            }
            IntPredicate::ULe | IntPredicate::SLe => {
                return builder.compare(IntPredicate::SLe, a.offset, b.offset);
            }
            IntPredicate::UGt | IntPredicate::SGt => {
                return builder.compare(IntPredicate::SGt, a.offset, b.offset);
            }
            IntPredicate::UGe | IntPredicate::SGe => {
                return builder.compare(IntPredicate::SGe, a.offset, b.offset);
            }
        };
        let mut result = builder.compare(predicate, a.offset, b.offset);
        let mut pairs = vec![(a.tag, b.tag), (a.descriptor, b.descriptor)];
        if args.iter().any(|&arg| self.webs.may_be_texel(arg)) {
            pairs.extend((0..4).map(|lane| {
                (builder.extract(a.coordinate, lane), builder.extract(b.coordinate, lane))
            }));
        }
        for (a, b) in pairs {
            let part = builder.compare(predicate, a, b);
            result = builder.binary(combine, result, part);
        }
        result
    }

    /// An address as if each object lay 4 GiB after the last.
    fn as_integer(&mut self, builder: &mut Builder, pointer: Value, ty: Type) -> Value {
        let encoding = self.encoding(builder, pointer);
        let identity = encoding.identity(builder);
        let identity = builder.cast(Cast::ZeroExtend, identity, Type::I64);
        let base = builder.binary_by(Binary::Shl, identity, 32);
        let offset = builder.cast(Cast::SignExtend, encoding.offset, Type::I64);
        let address = builder.binary(Binary::Add, base, offset);
        builder.resize(address, ty, Cast::ZeroExtend)
    }

    /// Emits `data` once for each origin that its merged operands may have.
    fn dispatch(&mut self, builder: &mut Builder, data: InstData) -> Result<Option<Value>> {
        let mut operands = data.args.iter().enumerate();
        let Some((position, base)) =
            operands.find_map(|(at, &arg)| Some((at, self.webs.merged_base(arg)?)))
        else {
            return Ok(Some(builder.emit_with(data.op, data.ty, &data.args, data.flags)));
        };
        let is_written = position == 0 && data.op.writes_memory();
        let mut candidates = self.webs.candidates(base).to_vec();
        candidates.retain(|candidate| !is_written || self.is_writable(builder, candidate.origin));
        let encoding = self.encoding(builder, base.into());
        let tags: Vec<u32> =
            candidates.iter().map(|candidate| self.tag(candidate.origin)).collect();
        let mut arm = |builder: &mut Builder, index: usize| {
            let mut data = data.clone();
            let start = self.rebuild(builder, base, encoding, candidates[index]);
            data.args[position] = replay(builder, data.args[position], base, start);
            self.dispatch(builder, data)
        };
        match tags.len() {
            0 if builder.ty(base.into()) != Type::POINTER => Err(unbound_handle()),
            0 => Ok((data.ty != Type::VOID).then(|| builder.undef(data.ty))),
            1 => arm(builder, 0),
            _ => builder.switch(encoding.tag, &tags, data.ty, arm),
        }
    }

    fn is_writable(&self, builder: &Builder, origin: Origin) -> bool {
        match origin {
            Origin::Local(_) | Origin::Parameter(_) => true,
            Origin::Global(global) => {
                let GlobalData { storage, is_constant, .. } = self.globals[global];
                !is_constant && !storage.is_laid_out() && storage != Storage::Input
            }
            Origin::Resource(resource) => match builder.types().kind(self.resources[resource].ty) {
                TypeKind::Buffer(buffer) => buffer.writable && buffer.storage != Storage::Uniform,
                TypeKind::Image(image) => image.writable,
                _ => false,
            },
        }
    }

    /// The merged value `base`, given that it starts from the candidate's origin.
    fn rebuild(
        &self,
        builder: &mut Builder,
        base: Inst,
        encoding: Encoding,
        candidate: Candidate,
    ) -> Value {
        let start = match candidate.origin {
            Origin::Local(local) => builder.emit(Op::Local(local), Type::POINTER, &[]),
            Origin::Parameter(parameter) => parameter.into(),
            Origin::Global(global) => builder.pool.address(global).into(),
            Origin::Resource(resource) => {
                // Invocations may have come by different ways, each with an index of its own.
                let flags = if candidate.descriptor.is_some() {
                    Flags::empty()
                } else {
                    Flags::NON_UNIFORM
                };
                let index = [candidate.descriptor.unwrap_or(encoding.descriptor)];
                let handle = builder.emit_with(
                    Op::Handle(resource),
                    self.resources[resource].ty,
                    &index,
                    flags,
                );
                if builder.ty(base.into()) != Type::POINTER {
                    return handle;
                }
                let (mut op, mut args): (_, Operands) =
                    (Op::ResourcePointer { size: 0 }, smallvec![handle]);
                if let Some(sample) = candidate.texel.map(|sample| &builder.function.insts[sample])
                {
                    let lanes =
                        sample.args.get(1).map(|&arg| builder.types().lanes(builder.ty(arg)));
                    op = sample.op;
                    args.extend(lanes.map(|lanes| builder.slice(encoding.coordinate, 0, lanes)));
                }
                builder.emit(op, Type::POINTER, &args)
            }
        };
        let mut gep = GepData { offset: candidate.phase, ..GepData::default() };
        let mut args: Operands = smallvec![start];
        if candidate.step > 0 {
            gep.offset = candidate.phase.rem_euclid(candidate.step as i64);
            gep.subscripts.push(Subscript { stride: candidate.step as i64, len: None });
            let bytes = builder.binary_by(Binary::Sub, encoding.offset, gep.offset.cast_unsigned());
            args.push(divide_exactly(builder, bytes, candidate.step));
        }
        let gep = builder.pool.geps.push(gep);
        builder.emit(Op::Gep(gep), Type::POINTER, &args)
    }
}

/// Derives from `start` what `value` is derived from `base`.
fn replay(builder: &mut Builder, value: Value, base: Inst, start: Value) -> Value {
    let Some(inst) = value.as_inst().filter(|&inst| inst != base) else { return start };
    let InstData { op, ty, mut args, flags, .. } = builder.function.insts[inst].clone();
    args[0] = replay(builder, args[0], base, start);
    builder.emit_with(op, ty, &args, flags)
}

fn add_scaled(builder: &mut Builder, sum: Value, index: Value, stride: u64) -> Value {
    let index = builder.resize(index, Type::I32, Cast::SignExtend);
    let bytes = builder.binary_by(Binary::Mul, index, stride);
    builder.binary(Binary::Add, sum, bytes)
}

/// Divides a signed multiple of `divisor`.
fn divide_exactly(builder: &mut Builder, bytes: Value, divisor: u64) -> Value {
    if divisor.is_power_of_two() {
        builder.binary_by(Binary::AShr, bytes, divisor.trailing_zeros().into())
    } else {
        builder.binary_by(Binary::SDiv, bytes, divisor)
    }
}
