//! Appends instructions to a block, folding what it can on the way.

use super::{
    Binary, Block, Cast, Constant, Edit, Flags, Function, GepData, Inst, InstData, IntPredicate,
    Local, LocalData, Math, Op, Operands, Pool, Type, Types, Value,
};
use crate::error::Origin;

pub(crate) struct Builder<'a> {
    pub pool: &'a mut Pool,
    pub function: &'a mut Function,
    /// New instructions go at its end, before the terminator.
    pub block: Block,
    /// Given to every new instruction.
    pub origin: Origin,
    /// Given to every new convergent instruction.
    pub token: Option<Inst>,
    /// Given to all new arithmetic. See [`Flags::STRICTNESS`].
    pub strictness: Flags,
}

impl<'a> Builder<'a> {
    pub fn new(pool: &'a mut Pool, function: &'a mut Function, block: Block) -> Self {
        Self {
            pool,
            function,
            block,
            origin: Origin::NONE,
            token: None,
            strictness: Flags::empty(),
        }
    }

    pub fn types(&self) -> &Types {
        &self.pool.types
    }

    pub fn ty(&self, value: Value) -> Type {
        self.function.type_of(self.pool, value)
    }

    pub fn emit(&mut self, op: Op, ty: Type, args: &[Value]) -> Value {
        self.emit_with(op, ty, args, Flags::empty())
    }

    /// The result may be a constant or an existing value, if the operation folds.
    pub fn emit_with(&mut self, op: Op, ty: Type, args: &[Value], flags: Flags) -> Value {
        self.pool.expansion += 1 + args.len();
        if let Some(folded) = self.fold(op, ty, args) {
            return folded;
        }
        let token = self.token.filter(|_| op.is_convergent()).into();
        let flags = if op.is_arithmetic() { flags | self.strictness } else { flags };
        let data = InstData { flags, token, ..InstData::new(op, ty, args, self.origin) };
        let inst = self.function.insts.push(data);
        self.function.blocks[self.block].insts.push(inst);
        inst.into()
    }

    /// Folds an instruction whose operands may have changed since it was built.
    pub fn refold(&mut self, inst: Inst) -> Edit {
        let data = &mut self.function.insts[inst];
        if let Op::Watch(fragment, held) = data.op {
            return self.refold_watch(fragment, held);
        }
        let (op, ty, args) = (data.op, data.ty, std::mem::take(&mut data.args));
        let folded = self.fold(op, ty, &args);
        self.function.insts[inst].args = args;
        folded.map_or(Edit::Keep, Edit::Replace)
    }

    pub fn undef(&mut self, ty: Type) -> Value {
        self.pool.undef(ty).into()
    }

    pub fn zero(&mut self, ty: Type) -> Value {
        self.pool.zero(ty).into()
    }

    /// See [`Pool::bits`].
    pub fn bits(&mut self, ty: Type, bits: u64) -> Value {
        self.pool.bits(ty, bits).into()
    }

    pub fn u32(&mut self, value: u32) -> Value {
        self.bits(Type::I32, value.into())
    }

    pub fn binary(&mut self, op: Binary, a: Value, b: Value) -> Value {
        self.emit(Op::Binary(op), self.ty(a), &[a, b])
    }

    /// A binary operation whose second operand is a constant.
    pub fn binary_by(&mut self, op: Binary, a: Value, b: u64) -> Value {
        let b = self.bits(self.ty(a), b);
        self.binary(op, a, b)
    }

    /// The complement of each bit.
    pub fn not(&mut self, value: Value) -> Value {
        let ty = self.ty(value);
        let element = self.types().scalar(ty);
        let limbs = vec![u32::MAX; self.types().bits(element).div_ceil(32) as usize];
        let ones = self.pool.limbs(element, &limbs);
        let ones = self.splat(ones.into(), self.types().lanes(ty));
        self.binary(Binary::Xor, value, ones)
    }

    pub fn compare(&mut self, predicate: IntPredicate, a: Value, b: Value) -> Value {
        let ty = self.pool.types.with_element(self.function.type_of(self.pool, a), Type::BOOL);
        self.emit(Op::IntCompare(predicate), ty, &[a, b])
    }

    /// A comparison whose second operand is a constant.
    pub fn compare_to(&mut self, predicate: IntPredicate, a: Value, b: u64) -> Value {
        let b = self.bits(self.ty(a), b);
        self.compare(predicate, a, b)
    }

    pub fn select(&mut self, condition: Value, then: Value, otherwise: Value) -> Value {
        self.emit(Op::Select, self.ty(then), &[condition, then, otherwise])
    }

    /// An intrinsic whose result has the type of its first argument.
    pub fn math(&mut self, op: Math, args: &[Value]) -> Value {
        self.emit(Op::Math(op), self.ty(args[0]), args)
    }

    /// A cast, or just `value` if it has that type already.
    pub fn cast(&mut self, cast: Cast, value: Value, ty: Type) -> Value {
        self.emit(Op::Cast(cast), ty, &[value])
    }

    pub fn bitcast(&mut self, value: Value, ty: Type) -> Value {
        self.cast(Cast::Bitcast, value, ty)
    }

    /// Truncates an integer to `ty`, or widens it by `extension`.
    pub fn resize(&mut self, value: Value, ty: Type, extension: Cast) -> Value {
        let narrows = self.types().scalar_bits(ty) < self.types().scalar_bits(self.ty(value));
        self.cast(if narrows { Cast::Truncate } else { extension }, value, ty)
    }

    /// A vector or aggregate of `parts`. If `ty` is a scalar, it is the only part.
    pub fn construct(&mut self, ty: Type, parts: &[Value]) -> Value {
        match parts {
            &[only] if self.ty(only) == ty => only,
            _ => self.emit(Op::Construct, ty, parts),
        }
    }

    pub fn splat(&mut self, value: Value, lanes: u32) -> Value {
        let ty = self.pool.types.vector(self.function.type_of(self.pool, value), lanes);
        self.construct(ty, &Operands::from_elem(value, lanes as usize))
    }

    /// A member, element or lane. A scalar is its own lane 0.
    pub fn extract(&mut self, composite: Value, index: u32) -> Value {
        let ty = self.ty(composite);
        if self.types().part_count(ty) == 0 {
            return composite;
        }
        self.emit(Op::Extract(index), self.types().part(ty, index).0, &[composite])
    }

    /// Replaces a member, element or lane. A scalar is its own lane 0.
    pub fn insert(&mut self, composite: Value, index: u32, part: Value) -> Value {
        let ty = self.ty(composite);
        if self.types().part_count(ty) == 0 {
            return part;
        }
        self.emit(Op::Insert(index), ty, &[composite, part])
    }

    /// The lanes of `a` followed by `b` that `mask` lists. Either source, and the result, may be a
    /// scalar.
    pub fn shuffle(&mut self, a: Value, b: Value, mask: &[Option<u32>]) -> Value {
        let (element, split) = (self.types().scalar(self.ty(a)), self.types().lanes(self.ty(a)));
        let ty = self.pool.types.vector(element, mask.len() as u32);
        if [ty, self.ty(a), self.ty(b)].contains(&element) {
            let lanes = mask.iter().map(|lane| match *lane {
                None => self.undef(element),
                Some(lane) if lane < split => self.extract(a, lane),
                Some(lane) => self.extract(b, lane - split),
            });
            let lanes: Operands = lanes.collect();
            return self.construct(ty, &lanes);
        }
        let lanes = mask.iter().map(|lane| match *lane {
            None => self.pool.undef(Type::I32),
            Some(lane) => self.pool.bits(Type::I32, lane.into()),
        });
        let lanes: Vec<Constant> = lanes.collect();
        let mask_type = self.pool.types.vector(Type::I32, mask.len() as u32);
        let mask = self.pool.composite(mask_type, lanes);
        self.emit(Op::Shuffle, ty, &[a, b, mask.into()])
    }

    /// `count` neighbouring lanes of `vector`.
    pub fn slice(&mut self, vector: Value, start: u32, count: u32) -> Value {
        let mask: Vec<_> = (start..start + count).map(Some).collect();
        self.shuffle(vector, vector, &mask)
    }

    pub fn add_local(&mut self, ty: Type) -> Local {
        let size = self.pool.types.size(ty);
        self.function.locals.push(LocalData { ty, size, name: None })
    }

    /// The pointer `offset` bytes after `pointer`, in the same object.
    pub fn offset(&mut self, pointer: Value, offset: u64) -> Value {
        if offset == 0 {
            return pointer;
        }
        let gep =
            self.pool.geps.push(GepData { offset: offset.cast_signed(), ..GepData::default() });
        self.emit_with(Op::Gep(gep), Type::POINTER, &[pointer], Flags::IN_BOUNDS)
    }

    /// A load that promises nothing about alignment.
    pub fn load(&mut self, pointer: Value, ty: Type) -> Value {
        self.emit(Op::Load { align: 1 }, ty, &[pointer])
    }

    /// A store that promises nothing about alignment.
    pub fn store(&mut self, pointer: Value, value: Value) {
        self.emit(Op::Store { align: 1 }, Type::VOID, &[pointer, value]);
    }
}

impl Pool {
    /// The lanes of the mask of an [`Op::Shuffle`].
    pub fn shuffle_mask(&mut self, mask: Value) -> Vec<Option<u32>> {
        let mask = mask.as_constant().expect("a shuffle's mask is a constant");
        let lanes = (0..self.types.lanes(self.constants.ty(mask))).map(|lane| {
            let lane = self.part(mask, lane);
            self.as_bits(lane.into()).map(|lane| lane as u32)
        });
        lanes.collect()
    }
}
