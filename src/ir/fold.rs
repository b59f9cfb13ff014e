//! Local simplification, applied to every instruction as it is built.
//!
//! It is here so that stages can emit general formulas and get short code for constant cases, and
//! so that addresses and binding numbers become constants. It is not an optimiser: it changes no
//! float result, and never makes a type that its arguments did not have.

use super::{Binary, Builder, Cast, IntPredicate, Op, Type, TypeKind, Value};

/// How many inserts an extract looks back through, which keeps long chains linear.
const INSERT_SEARCH: usize = 16;

impl Builder<'_> {
    /// A simpler value that equals this operation, if one is known.
    pub fn fold(&mut self, op: Op, ty: Type, args: &[Value]) -> Option<Value> {
        if !op.is_foldable() {
            return None;
        }
        let evaluated = self.pool.evaluate(op, ty, args).map(Value::from);
        evaluated.or_else(|| self.pool.absorb(op, ty, args)).or_else(|| match (op, args) {
            (Op::Binary(op), &[a, b]) if self.types().is_int(ty) => self.fold_binary(op, ty, a, b),
            (Op::IntCompare(IntPredicate::Ne), &[a, b]) => self.fold_test(ty, a, b),
            (Op::Cast(cast), &[value]) => self.fold_cast(cast, ty, value),
            (Op::Select, &[_, then, otherwise]) if then == otherwise => Some(then),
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
            (Op::Shuffle, &[a, _, mask]) if self.ty(a) == ty => {
                let mask = self.pool.shuffle_mask(mask);
                mask.iter().zip(0..).all(|(&lane, at)| lane == Some(at)).then_some(a)
            }
            _ => None,
        })
    }

    /// An integer operation with a neutral operand.
    fn fold_binary(&mut self, op: Binary, ty: Type, a: Value, b: Value) -> Option<Value> {
        use Binary::{AShr, Add, And, LShr, Mul, Or, SDiv, Shl, Sub, UDiv, URem, Xor};
        match (op, self.pool.as_bits(a), self.pool.as_bits(b)) {
            (Add | Sub | Or | Xor | Shl | LShr | AShr, _, Some(0))
            | (Mul | UDiv | SDiv, _, Some(1))
            | (Shl | LShr | AShr, Some(0), _) => Some(a),
            (Add | Or | Xor, Some(0), _) | (Mul, Some(1), _) => Some(b),
            (And, _, Some(_)) if self.pool.as_signed(b) == Some(-1) => Some(a),
            (And, Some(_), _) if self.pool.as_signed(a) == Some(-1) => Some(b),
            (URem, _, Some(1)) => Some(self.zero(ty)),
            _ => None,
        }
    }

    /// Unoptimised code keeps booleans as integers, and tests them on every use.
    fn fold_test(&self, ty: Type, value: Value, zero: Value) -> Option<Value> {
        let widened = self.function.definition(value).filter(|_| self.pool.is_zero(zero))?;
        let is_bool = widened.op == Op::Cast(Cast::ZeroExtend) && self.ty(widened.args[0]) == ty;
        is_bool.then(|| widened.args[0])
    }

    fn fold_cast(&mut self, cast: Cast, ty: Type, value: Value) -> Option<Value> {
        let from = self.ty(value);
        if from == ty {
            return Some(value);
        }
        let Some(inner) = self.function.definition(value) else {
            return self.fold_uniform_cast(cast, ty, value);
        };
        let (Op::Cast(first), &[source]) = (inner.op, &inner.args[..]) else { return None };
        match (first, cast) {
            (Cast::ZeroExtend | Cast::SignExtend, Cast::Truncate) => {
                Some(self.resize(source, ty, first))
            }
            (Cast::PointerToInt, Cast::IntToPointer) => Some(source),
            (Cast::IntToPointer, Cast::PointerToInt) => {
                Some(self.resize(source, ty, Cast::ZeroExtend))
            }
            (Cast::Bitcast, Cast::Bitcast)
            | (Cast::Truncate, Cast::Truncate)
            | (Cast::ZeroExtend, Cast::ZeroExtend | Cast::SignExtend)
            | (Cast::SignExtend, Cast::SignExtend) => Some(self.cast(first, source, ty)),
            _ => None,
        }
    }

    /// A cast of zero or of an undefined value, which may change the number of lanes.
    fn fold_uniform_cast(&mut self, cast: Cast, ty: Type, value: Value) -> Option<Value> {
        let keeps_bits = matches!(cast, Cast::Bitcast | Cast::Truncate);
        if self.pool.is_zero(value) {
            return Some(self.zero(ty));
        }
        (self.pool.is_undef(value) && keeps_bits).then(|| self.undef(ty))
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
}
