//! Computes operations whose arguments are all constants, by the [arithmetic](crate::evaluate) that
//! the SPIR-V passes use too.

use smallvec::SmallVec;

use super::{Binary, Cast, Constant, Math, Op, Opcode, Pool, Type, Value};
use crate::evaluate::{self, Widths};

/// An insert copies all lanes, so a chain of them into a longer vector would be quadratic.
const MAX_INSERT_LANES: u32 = 16;

impl Pool {
    /// The result of a pure operation on constants, if every device would give the same.
    pub fn evaluate(&mut self, op: Op, ty: Type, args: &[Value]) -> Option<Constant> {
        let first = args.first()?.as_constant()?;
        let args: SmallVec<[Constant; 4]> =
            args.iter().map(|arg| arg.as_constant()).collect::<Option<_>>()?;
        match op {
            Op::Construct => Some(self.composite(ty, args.to_vec())),
            Op::Extract(index) => Some(self.part(first, index)),
            Op::Insert(index) if (2..=MAX_INSERT_LANES).contains(&self.types.lanes(ty)) => {
                let lanes = 0..self.types.lanes(ty);
                let lanes =
                    lanes.map(|at| if at == index { args[1] } else { self.part(first, at) });
                let lanes = lanes.collect();
                Some(self.composite(ty, lanes))
            }
            Op::Shuffle => Some(self.shuffled(ty, first, args[1], args[2])),
            Op::Binary(_) | Op::IntCompare(_) | Op::FloatCompare(_) | Op::Cast(_) | Op::Math(_) => {
                self.lane_wise(op, ty, &args)
            }
            _ => None,
        }
    }

    /// The result of an operation that one constant operand decides, whatever the others are.
    pub fn absorb(&self, op: Op, ty: Type, args: &[Value]) -> Option<Value> {
        let mut operands = args.iter().copied();
        match op {
            Op::Select => Some(args[if self.as_bits(args[0])? == 0 { 2 } else { 1 }]),
            Op::Binary(Binary::And | Binary::Mul) => operands.find(|&arg| self.is_zero(arg)),
            Op::Binary(Binary::Or) if self.types.is_int(ty) => {
                operands.find(|&arg| self.as_signed(arg) == Some(-1))
            }
            _ => None,
        }
    }

    fn shuffled(&mut self, ty: Type, a: Constant, b: Constant, mask: Constant) -> Constant {
        let split = self.types.lanes(self.constants.ty(a));
        let lanes = self.shuffle_mask(mask.into()).into_iter().map(|lane| match lane {
            None => self.undef(self.types.scalar(ty)),
            Some(lane) if lane < split => self.part(a, lane),
            Some(lane) => self.part(b, lane - split),
        });
        let lanes = lanes.collect();
        self.composite(ty, lanes)
    }

    fn lane_wise(&mut self, op: Op, ty: Type, args: &[Constant]) -> Option<Constant> {
        let (types, source) = (&self.types, self.constants.ty(args[0]));
        let widths = Widths { from: types.scalar_bits(source), to: types.scalar_bits(ty) };
        let (count, element) = (types.lanes(ty), types.scalar(ty));
        if widths.to == 0 || args.iter().any(|&arg| types.lanes(self.constants.ty(arg)) != count) {
            return None;
        }
        let result = |pool: &mut Self, lanes: &mut dyn Iterator<Item = Constant>, ty| {
            let bits = lanes.map(|lane| pool.as_bits(lane.into()));
            let bits = scalar(op, widths, &bits.collect::<Option<SmallVec<[u64; 3]>>>()?)?;
            Some(pool.bits(ty, bits))
        };
        // That serves for a scalar, and for vectors that repeat one.
        result(self, &mut args.iter().copied(), ty).or_else(|| {
            let lanes = (0..count).map(|at| {
                let lanes: SmallVec<[_; 3]> = args.iter().map(|&arg| self.part(arg, at)).collect();
                result(self, &mut lanes.into_iter(), element)
            });
            let lanes = (count > 1).then(|| lanes.collect::<Option<_>>())??;
            Some(self.composite(ty, lanes))
        })
    }
}

fn scalar(op: Op, widths: Widths, args: &[u64]) -> Option<u64> {
    let (a, b) = (args[0], args[args.len() - 1]);
    let core = |op, a, b| {
        evaluate::integer(op, widths, a, b).or_else(|| evaluate::float(op, widths, a, b))
    };
    match (op, args) {
        // A wider integer gets here if its upper limbs are zero.
        (Op::Cast(Cast::Truncate | Cast::ZeroExtend), _) => Some(a),
        (Op::IntCompare(predicate), _) if widths.from > 64 && (a | b) >> 63 == 0 => {
            evaluate::integer(predicate.opcode(), Widths { from: 64, ..widths }, a, b)
        }
        _ if widths.from.max(widths.to) > 64 => None,
        // LLVM defines it for negative numbers, and SPIR-V does not.
        (Op::Binary(Binary::SRem), _) => {
            Some(a.wrapping_sub(core(spirv::Op::SDiv, a, b)?.wrapping_mul(b)))
        }
        (Op::Math(Math::MulAdd), &[a, b, c]) => {
            core(spirv::Op::FAdd, core(spirv::Op::FMul, a, b)?, c)
        }
        (Op::Binary(op), _) => core(op.opcode(), a, b),
        (Op::IntCompare(predicate), _) => core(predicate.opcode(), a, b),
        (Op::FloatCompare(predicate), _) => core(predicate.opcode()?, a, b),
        (Op::Cast(cast), _) => core(cast.opcode()?, a, b),
        (Op::Math(math), [_] | [_, _]) => match math.opcode()? {
            Opcode::Core(op) => core(op, a, b),
            Opcode::Extended(function) => evaluate::library(function, widths.from, a, b),
        },
        _ => None,
    }
}
