//! Local simplification, applied to every instruction as it is built.
//!
//! It is here so that stages can emit general formulas and get short code for constant cases, and
//! so that addresses and binding numbers become constants. It is not an optimiser: it leaves floats
//! alone, and never makes a type that its arguments did not have.

use super::{Binary, Builder, Cast, Constant, IntPredicate, Op, Type, TypeKind, Value};
use crate::bits::{low_mask, sign_extend};

/// How many inserts an extract looks back through, which keeps long chains linear.
const INSERT_SEARCH: usize = 16;

impl Builder<'_> {
    /// A simpler value that equals this operation, if one is known.
    pub fn fold(&mut self, op: Op, ty: Type, args: &[Value]) -> Option<Value> {
        match (op, args) {
            (Op::Binary(op), &[a, b]) if self.types().is_int(ty) => self.fold_binary(op, ty, a, b),
            (Op::IntCompare(predicate), &[a, b]) => self.fold_compare(predicate, ty, a, b),
            (Op::Cast(cast), &[value]) => self.fold_cast(cast, ty, value),
            (Op::Select, &[_, then, otherwise]) if then == otherwise => Some(then),
            (Op::Select, &[condition, then, otherwise]) => {
                self.pool.as_bits(condition).map(|bit| if bit == 0 { otherwise } else { then })
            }
            (Op::Construct, parts) => {
                let parts: Option<Vec<Constant>> = parts.iter().map(|p| p.as_constant()).collect();
                Some(self.pool.composite(ty, parts?).into())
            }
            (Op::Extract(index), &[composite]) => self.fold_extract(composite, index),
            (Op::ExtractLane, &[vector, index]) => {
                Some(match self.constant_lane(vector, index)? {
                    Some(lane) => self.extract(vector, lane),
                    None => self.undef(ty),
                })
            }
            (Op::InsertLane, &[vector, part, index]) => Some(
                self.constant_lane(vector, index)?
                    .map_or(vector, |at| self.insert(vector, at, part)),
            ),
            (Op::Shuffle, &[a, b, mask]) => self.fold_shuffle(ty, a, b, mask),
            _ => None,
        }
    }

    fn fold_binary(&mut self, op: Binary, ty: Type, a: Value, b: Value) -> Option<Value> {
        use Binary::{AShr, Add, And, LShr, Mul, Or, SDiv, Shl, Sub, UDiv, URem, Xor};
        let width = self.types().scalar_bits(ty);
        let is_ones = |bits| width <= 64 && bits == low_mask(width);
        let (left, right) = (self.pool.as_bits(a), self.pool.as_bits(b));
        if let (Some(a), Some(b), ..=64) = (left, right, width) {
            return evaluate(op, a, b, width).map(|bits| self.bits(ty, bits));
        }
        match (op, left, right) {
            (Add | Sub | Or | Xor | Shl | LShr | AShr, _, Some(0))
            | (Mul | UDiv | SDiv, _, Some(1))
            | (Mul | And | Shl | LShr | AShr, Some(0), _) => Some(a),
            (Add | Or | Xor, Some(0), _) | (Mul, Some(1), _) | (Mul | And, _, Some(0)) => Some(b),
            (And, _, Some(bits)) if is_ones(bits) => Some(a),
            (And, Some(bits), _) if is_ones(bits) => Some(b),
            (URem, _, Some(1)) => Some(self.zero(ty)),
            _ => None,
        }
    }

    fn fold_compare(&mut self, test: IntPredicate, ty: Type, a: Value, b: Value) -> Option<Value> {
        let right = self.pool.as_bits(b)?;
        let Some(left) = self.pool.as_bits(a) else {
            // Unoptimised code keeps booleans as integers, and tests them on every use.
            let widened = self.function.definition(a)?;
            let is_bool =
                widened.op == Op::Cast(Cast::ZeroExtend) && self.ty(widened.args[0]) == ty;
            return (is_bool && test == IntPredicate::Ne && right == 0).then(|| widened.args[0]);
        };
        let signed = || Some(self.pool.as_signed(a)?.cmp(&self.pool.as_signed(b)?));
        let holds = match test {
            IntPredicate::Eq => left == right,
            IntPredicate::Ne => left != right,
            IntPredicate::ULt => left < right,
            IntPredicate::ULe => left <= right,
            IntPredicate::UGt => left > right,
            IntPredicate::UGe => left >= right,
            IntPredicate::SLt => signed()?.is_lt(),
            IntPredicate::SLe => signed()?.is_le(),
            IntPredicate::SGt => signed()?.is_gt(),
            IntPredicate::SGe => signed()?.is_ge(),
        };
        Some(self.bits(ty, holds.into()))
    }

    fn fold_cast(&mut self, cast: Cast, ty: Type, value: Value) -> Option<Value> {
        let from = self.ty(value);
        if from == ty {
            return Some(value);
        }
        let Some(inner) = self.function.definition(value) else {
            return self.fold_constant_cast(cast, ty, value);
        };
        let (Op::Cast(first), &[source]) = (inner.op, &inner.args[..]) else { return None };
        match (first, cast) {
            (Cast::ZeroExtend | Cast::SignExtend, Cast::Truncate) => {
                Some(self.resize(source, ty, first))
            }
            (Cast::Bitcast, Cast::Bitcast)
            | (Cast::Truncate, Cast::Truncate)
            | (Cast::ZeroExtend, Cast::ZeroExtend | Cast::SignExtend)
            | (Cast::SignExtend, Cast::SignExtend) => Some(self.cast(first, source, ty)),
            _ => None,
        }
    }

    fn fold_constant_cast(&mut self, cast: Cast, ty: Type, value: Value) -> Option<Value> {
        let keeps_bits = matches!(cast, Cast::Bitcast | Cast::Truncate);
        if self.pool.is_zero(value) {
            return Some(self.zero(ty));
        } else if self.pool.is_undef(value) && keeps_bits {
            return Some(self.undef(ty));
        } else if self.types().lanes(self.ty(value)) != self.types().lanes(ty) {
            return None;
        }
        let bits = match cast {
            Cast::Bitcast | Cast::Truncate | Cast::ZeroExtend => self.pool.as_bits(value)?,
            Cast::SignExtend if self.types().scalar_bits(ty) <= 64 => {
                self.pool.as_signed(value)?.cast_unsigned()
            }
            _ => return None,
        };
        Some(self.bits(ty, bits))
    }

    fn fold_extract(&mut self, mut composite: Value, index: u32) -> Option<Value> {
        for _ in 0..INSERT_SEARCH {
            let Some(data) = self.function.definition(composite) else {
                return Some(self.pool.part(composite.as_constant()?, index).into());
            };
            match data.op {
                Op::Construct => return Some(data.args[index as usize]),
                Op::Insert(at) if at == index => return Some(data.args[1]),
                Op::Insert(_) => composite = data.args[0],
                _ => break,
            }
        }
        None
    }

    /// For a constant index, the lane that it names, if there is one.
    fn constant_lane(&self, vector: Value, index: Value) -> Option<Option<u32>> {
        let TypeKind::Vector { lanes, .. } = self.types().kind(self.ty(vector)) else {
            return Some(Some(0));
        };
        Some(u32::try_from(self.pool.as_bits(index)?).ok().filter(|&lane| lane < lanes))
    }

    fn fold_shuffle(&mut self, ty: Type, a: Value, b: Value, mask: Value) -> Option<Value> {
        let mask = self.pool.shuffle_mask(mask);
        if self.ty(a) == ty && mask.iter().zip(0..).all(|(&lane, at)| lane == Some(at)) {
            return Some(a);
        }
        let (a, b) = (a.as_constant()?, b.as_constant()?);
        let split = self.types().lanes(self.pool.constants.ty(a));
        let lanes = mask.iter().map(|lane| match *lane {
            None => self.pool.undef(self.pool.types.scalar(ty)),
            Some(lane) if lane < split => self.pool.part(a, lane),
            Some(lane) => self.pool.part(b, lane - split),
        });
        let lanes = lanes.collect();
        Some(self.pool.composite(ty, lanes).into())
    }
}

/// An integer operation on `width` bits, unless it is undefined. The bits above those are junk.
fn evaluate(op: Binary, a: u64, b: u64, width: u32) -> Option<u64> {
    let (signed_a, signed_b) = (sign_extend(a, width), sign_extend(b, width));
    let shift = || u32::try_from(b).ok().filter(|&shift| shift < width);
    Some(match op {
        Binary::Add => a.wrapping_add(b),
        Binary::Sub => a.wrapping_sub(b),
        Binary::Mul => a.wrapping_mul(b),
        Binary::UDiv => a.checked_div(b)?,
        Binary::URem => a.checked_rem(b)?,
        Binary::SDiv => signed_a.checked_div(signed_b)?.cast_unsigned(),
        Binary::SRem => signed_a.checked_rem(signed_b)?.cast_unsigned(),
        Binary::Shl => a << shift()?,
        Binary::LShr => a >> shift()?,
        Binary::AShr => (signed_a >> shift()?).cast_unsigned(),
        Binary::And => a & b,
        Binary::Or => a | b,
        Binary::Xor => a ^ b,
        Binary::FAdd | Binary::FSub | Binary::FMul | Binary::FDiv | Binary::FRem => return None,
    })
}
