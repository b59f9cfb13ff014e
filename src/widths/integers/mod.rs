//! Holds the integers that the [`Policy`] does not keep in 32-bit *limbs*, and computes with them.
//!
//! An integer of up to 32 bits is one limb. A wider one is an array of limbs, lowest first. The
//! limbs of a vector are vectors, so every formula serves both. **The bits above the width are
//! junk**: an operation that could see them extends its operands first, and nothing else cares,
//! whether the limb came from arithmetic, from memory or from an undefined value.
//!
//! Any integer can be read as limbs and written from them, so the same formulas also serve `i1`,
//! and casts between kept types and others.

mod arithmetic;
mod convert;
mod divide;
mod floats;

use arithmetic::Limbs;
use convert::{Fill, constant_limbs};

use super::formulas::{combine, unsigned};
use super::policy::Policy;
use super::retype::{Operation, Representation, part_arguments};
use crate::ir::{
    Binary, Builder, Cast, Constant, Flags, Func, InstData, IntPredicate, Math, Module, Op,
    Operands, Pool, Reduction, Type, Types, Value, Wave,
};

#[derive(Clone, Copy)]
pub(super) struct Integers(pub Policy);

fn limb_count(types: &Types, ty: Type) -> u32 {
    types.scalar_bits(ty).div_ceil(32)
}

impl Representation for Integers {
    fn changes(&self, types: &Types, ty: Type) -> bool {
        !self.0.keeps(types, ty)
    }

    fn leaf_type(&self, types: &mut Types, ty: Type) -> Type {
        let limb = types.with_element(ty, Type::I32);
        match limb_count(types, ty) {
            1 => limb,
            count => types.array(limb, count),
        }
    }

    fn leaf_constant(&self, pool: &mut Pool, constant: Constant, ty: Type) -> Constant {
        match constant_limbs(pool, constant) {
            limbs if limbs.len() == 1 => limbs[0],
            limbs => pool.composite(ty, limbs),
        }
    }

    fn rebuilds(&self, types: &Types, Operation { op, result, source }: Operation) -> bool {
        let lacks_arithmetic = |ty| !self.0.computes_in(types, ty);
        match op {
            Op::Binary(Binary::And | Binary::Or | Binary::Xor)
            | Op::IntCompare(IntPredicate::Eq | IntPredicate::Ne) => {
                lacks_arithmetic(source) && types.scalar(source) != Type::BOOL
            }
            Op::Cast(Cast::Bitcast) => self.changes(types, source) || self.changes(types, result),
            Op::Cast(_) => lacks_arithmetic(source) || lacks_arithmetic(result),
            Op::Math(Math::All | Math::Any) => false,
            Op::Binary(_) | Op::IntCompare(_) | Op::Math(_) => lacks_arithmetic(source),
            Op::Wave(Wave::AllEqual) => self.changes(types, source),
            Op::Wave(Wave::Reduce(..)) => {
                self.changes(types, source) || types.scalar(source) == Type::BOOL
            }
            // The rest only move values, and a single limb moves like any `i32`.
            _ => self.changes(types, result) && limb_count(types, result) > 1,
        }
    }

    fn rebuild(&self, builder: &mut Builder, operation: Operation, data: &InstData) -> Value {
        let Operation { op, result, source } = operation;
        let args = &data.args[..];
        let limbs = match op {
            Op::Binary(op) => self.binary(builder, op, source, args),
            Op::IntCompare(predicate) => {
                let fill = Fill::signed(predicate != unsigned(predicate));
                let [a, b] = [0, 1].map(|index| self.read(builder, args[index], source, fill));
                return arithmetic::compare(builder, predicate, &a, &b);
            }
            Op::Cast(cast) => return self.cast(builder, cast, operation, data),
            Op::Math(math) => self.math(builder, math, source, args),
            Op::Wave(Wave::AllEqual) => {
                let limbs = self.read(builder, args[0], source, Fill::Zero);
                let votes: Operands =
                    limbs.iter().map(|&limb| builder.emit(op, result, &[limb])).collect();
                return combine(&votes, |a, b| builder.binary(Binary::And, a, b));
            }
            Op::Wave(Wave::Reduce(reduction, _)) => {
                self.reduce(builder, op, reduction, source, args[0])
            }
            _ => return move_limbs(builder, data),
        };
        self.write(builder, &limbs, result)
    }
}

impl Integers {
    /// A remark for the report, if a function will compute with several limbs.
    pub fn note(self, module: &Module, func: Func) -> Option<String> {
        let (function, types) = (&module.functions[func], &module.pool.types);
        let computed = function.instructions().filter(|(_, data)| {
            // Taking words apart and joining them leaves no code.
            let costs = match data.op {
                Op::Binary(Binary::And | Binary::Or | Binary::Xor) => false,
                Op::Binary(Binary::Shl | Binary::LShr | Binary::AShr) => {
                    data.args[1].as_inst().is_some()
                }
                op => matches!(op, Op::Binary(_)),
            };
            costs && !self.0.computes_in(types, data.ty)
        });
        let widest = computed.map(|(_, data)| types.scalar_bits(data.ty)).max()?;
        (widest > 32).then(|| {
            format!(
                "@{}: integers of up to {widest} bits are split into 32-bit limbs",
                function.name
            )
        })
    }

    fn binary(self, builder: &mut Builder, op: Binary, ty: Type, args: &[Value]) -> Limbs {
        let (left, right) = match op {
            Binary::Shl => (Fill::Junk, Fill::Zero),
            Binary::AShr => (Fill::Sign, Fill::Zero),
            Binary::LShr | Binary::UDiv | Binary::URem => (Fill::Zero, Fill::Zero),
            Binary::SDiv => (Fill::Sign, Fill::Sign),
            _ => (Fill::Junk, Fill::Junk),
        };
        let (a, b) =
            (self.read(builder, args[0], ty, left), self.read(builder, args[1], ty, right));
        match op {
            _ if a.len() == 1 => arithmetic::limbwise(builder, op, &a, &b),
            Binary::Add | Binary::Sub => arithmetic::add_or_subtract(builder, op, &a, &b),
            Binary::Mul => arithmetic::multiply(builder, &a, &b),
            Binary::Shl | Binary::LShr | Binary::AShr => arithmetic::shift(builder, op, &a, b[0]),
            Binary::UDiv => divide::unsigned(builder, &a, &b).quotient,
            Binary::URem => divide::unsigned(builder, &a, &b).remainder,
            Binary::SDiv => divide::signed(builder, &a, &b),
            _ => arithmetic::limbwise(builder, op, &a, &b),
        }
    }

    /// The intrinsics that order integers. No others are left on a type without arithmetic.
    fn math(self, builder: &mut Builder, math: Math, ty: Type, args: &[Value]) -> Limbs {
        let signed = !matches!(math, Math::UMin | Math::UMax | Math::UClamp);
        let args: Vec<Limbs> =
            args.iter().map(|&arg| self.read(builder, arg, ty, Fill::signed(signed))).collect();
        if args[0].len() == 1 {
            let limbs: Operands = args.iter().map(|limbs| limbs[0]).collect();
            return Limbs::from_elem(builder.math(math, &limbs), 1);
        }
        let less = if signed { IntPredicate::SLt } else { IntPredicate::ULt };
        let mut pick = |a: &Limbs, b: &Limbs, least: bool| {
            let a_is_less = arithmetic::compare(builder, less, a, b);
            let (then, otherwise) = if least { (a, b) } else { (b, a) };
            arithmetic::select(builder, a_is_less, then, otherwise)
        };
        match math {
            Math::SMin | Math::UMin => pick(&args[0], &args[1], true),
            Math::SMax | Math::UMax => pick(&args[0], &args[1], false),
            Math::SClamp | Math::UClamp => {
                let raised = pick(&args[0], &args[1], false);
                pick(&raised, &args[2], true)
            }
            Math::SAbs => arithmetic::magnitude(builder, &args[0]).0,
            Math::SSign => arithmetic::signum(builder, &args[0]),
            _ => unreachable!("{math:?} on wide integers has been expanded"),
        }
    }

    fn cast(
        self,
        builder: &mut Builder,
        cast: Cast,
        operation: Operation,
        data: &InstData,
    ) -> Value {
        let (Operation { source, result, .. }, value) = (operation, data.args[0]);
        let types = builder.types();
        let (count, from_bool) =
            (limb_count(types, result) as usize, types.scalar(source) == Type::BOOL);
        let signed = matches!(cast, Cast::SignExtend | Cast::SignedToFloat | Cast::FloatToSigned);
        let limbs = match cast {
            _ if from_bool && !self.changes(types, result) => {
                return convert::from_bool(builder, value, result, signed);
            }
            Cast::Truncate | Cast::Bitcast => {
                let limbs = self.read(builder, value, source, Fill::Junk);
                if builder.types().scalar(result) == Type::BOOL
                    && builder.types().scalar_bits(source) >= 32
                    && data.flags.contains(Flags::NO_UNSIGNED_WRAP)
                {
                    return builder.compare_to(IntPredicate::Ne, limbs[0], 0);
                }
                Limbs::from_slice(&limbs[..count])
            }
            Cast::ZeroExtend | Cast::SignExtend => {
                let mut limbs = self.read(builder, value, source, Fill::signed(signed));
                let filler = arithmetic::filler(builder, &limbs, signed);
                limbs.resize(count, filler);
                limbs
            }
            Cast::UnsignedToFloat | Cast::SignedToFloat => {
                let limbs = self.read(builder, value, source, Fill::signed(signed));
                return floats::from_integer(builder, &limbs, result, signed);
            }
            Cast::FloatToUnsigned | Cast::FloatToSigned => {
                floats::to_integer(builder, value, count, signed)
            }
            Cast::FloatResize | Cast::PointerToInt | Cast::IntToPointer => {
                unreachable!("{cast:?} has no integer to split")
            }
        };
        self.write(builder, &limbs, result)
    }

    /// A wave reduction, which is bitwise if there are several limbs.
    fn reduce(
        self,
        builder: &mut Builder,
        op: Op,
        reduction: Reduction,
        ty: Type,
        value: Value,
    ) -> Limbs {
        // An order is taken at the top of the limb, where the identity of a scan is also right.
        let spare = match reduction {
            Reduction::SMin | Reduction::SMax | Reduction::UMin | Reduction::UMax => {
                u64::from(32 - builder.types().scalar_bits(ty))
            }
            _ => 0,
        };
        let limbs = self.read(builder, value, ty, Fill::Junk).into_iter().map(|limb| {
            let raised = builder.binary_by(Binary::Shl, limb, spare);
            let reduced = builder.emit(op, builder.ty(limb), &[raised]);
            builder.binary_by(Binary::LShr, reduced, spare)
        });
        limbs.collect()
    }
}

/// Does an operation that only moves values on each limb.
fn move_limbs(builder: &mut Builder, data: &InstData) -> Value {
    let limbs = (0..builder.types().part_count(data.ty)).map(|index| {
        let args = part_arguments(builder, data, index);
        builder.emit(data.op, builder.types().part(data.ty, index).0, &args)
    });
    let limbs: Limbs = limbs.collect();
    builder.construct(data.ty, &limbs)
}
