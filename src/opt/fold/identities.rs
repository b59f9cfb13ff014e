//! Algebraic identities. Each holds for all operands, NaN and negative zero included.

use rspirv::dr::Instruction;
use spirv::{Op, Word};

use super::{Folder, Outcome, rewrite};
use crate::bits::low_mask;
use crate::evaluate::{Widths, decode, integer};
use crate::spv::{Inspect, Type, is_commutative};

/// The comparison that holds just when `op` does not.
fn opposite(op: Op) -> Option<Op> {
    use Op::*;
    const PAIRS: [(Op, Op); 12] = [
        (LogicalEqual, LogicalNotEqual),
        (IEqual, INotEqual),
        (ULessThan, UGreaterThanEqual),
        (UGreaterThan, ULessThanEqual),
        (SLessThan, SGreaterThanEqual),
        (SGreaterThan, SLessThanEqual),
        (FOrdEqual, FUnordNotEqual),
        (FOrdNotEqual, FUnordEqual),
        (FOrdLessThan, FUnordGreaterThanEqual),
        (FOrdGreaterThan, FUnordLessThanEqual),
        (FOrdLessThanEqual, FUnordGreaterThan),
        (FOrdGreaterThanEqual, FUnordLessThan),
    ];
    PAIRS.iter().flat_map(|&(a, b)| [(a, b), (b, a)]).find(|pair| pair.0 == op).map(|pair| pair.1)
}

/// An instruction with a constant on the right, the same in every lane.
#[derive(Clone, Copy)]
struct WithConstant {
    op: Op,
    ty: Word,
    value: Word,
    constant: u64,
    /// The width of the lanes of `value`.
    width: u32,
}

impl Folder<'_> {
    pub(super) fn identity(&mut self, instruction: &Instruction) -> Option<Outcome> {
        match instruction.operands.len() {
            1 => self.unary(instruction),
            2 if instruction.id(0) == instruction.id(1) => self.equal_operands(instruction),
            2 => match self.with_constant(instruction) {
                Some(binary) => self.neutral(binary).or_else(|| self.nested(binary)),
                None => self.binary(instruction),
            },
            _ => None,
        }
    }

    fn splat(&mut self, ty: Word, bits: u64) -> Option<Outcome> {
        self.index.constant(ty, &[bits]).map(Outcome::Value)
    }

    fn lane_width(&self, value: Word) -> Option<u32> {
        self.index.width(self.index.shape(self.index.type_of(value)).0)
    }

    fn with_constant(&self, instruction: &Instruction) -> Option<WithConstant> {
        let (op, left, right) = (instruction.op(), instruction.id(0), instruction.id(1));
        let (value, constant) = match self.index.splat(right) {
            Some(constant) => (left, constant),
            None if is_commutative(op) => (right, self.index.splat(left)?),
            None => return None,
        };
        Some(WithConstant {
            op,
            ty: instruction.ty(),
            value,
            constant,
            width: self.lane_width(value)?,
        })
    }

    fn unary(&mut self, outer: &Instruction) -> Option<Outcome> {
        let (op, operand) = (outer.op(), outer.id(0));
        if op == Op::Bitcast && self.index.type_of(operand) == outer.ty() {
            return Some(Outcome::Value(operand));
        }
        let inner = self.definition(operand)?;
        let source = inner.id(0);
        let is_round_trip = self.index.type_of(source) == outer.ty();
        match (op, inner.op()) {
            (Op::LogicalNot | Op::Not | Op::SNegate | Op::FNegate, _) if op == inner.op() => {
                Some(Outcome::Value(source))
            }
            (Op::LogicalNot, comparison) => rewrite(opposite(comparison)?, inner.ids()),
            (Op::Bitcast | Op::CopyLogical, _) if op == inner.op() && is_round_trip => {
                Some(Outcome::Value(source))
            }
            // Not every pointer can be cast to every type of its size.
            (Op::Bitcast, Op::Bitcast) => {
                self.lane_width(source).and(self.lane_width(outer.result()))?;
                rewrite(op, [source])
            }
            (Op::CopyLogical, Op::CopyLogical) => rewrite(op, [source]),
            (Op::Image, Op::SampledImage) => Some(Outcome::Value(source)),
            // Narrowing undoes widening.
            (Op::UConvert | Op::SConvert, Op::UConvert | Op::SConvert) => {
                let is_widened = self.lane_width(operand)? > self.lane_width(source)?;
                (is_round_trip && is_widened).then_some(Outcome::Value(source))
            }
            (Op::Any | Op::All, _) => self.repeated(operand).map(Outcome::Value),
            _ => None,
        }
    }

    fn equal_operands(&mut self, instruction: &Instruction) -> Option<Outcome> {
        use Op::*;
        match instruction.op() {
            BitwiseAnd | BitwiseOr | LogicalAnd | LogicalOr => {
                Some(Outcome::Value(instruction.id(0)))
            }
            ISub | BitwiseXor | INotEqual | LogicalNotEqual | ULessThan | UGreaterThan
            | SLessThan | SGreaterThan => self.splat(instruction.ty(), 0),
            IEqual | LogicalEqual | ULessThanEqual | UGreaterThanEqual | SLessThanEqual
            | SGreaterThanEqual => self.splat(instruction.ty(), 1),
            _ => None,
        }
    }

    /// A constant that changes nothing, or that decides the result alone.
    fn neutral(&mut self, binary: WithConstant) -> Option<Outcome> {
        use Op::*;
        let WithConstant { op, ty, value, constant, width } = binary;
        let is_all_ones = constant == low_mask(width);
        let is_float = |expected: f64| {
            let found = decode(constant, width).filter(|_| !self.limits.has_float_controls);
            found.is_some_and(|found| found.to_bits() == expected.to_bits())
        };
        let same = Some(Outcome::Value(value));
        match (op, constant) {
            (IAdd | ISub | BitwiseOr | BitwiseXor | LogicalOr | LogicalNotEqual, 0) => same,
            (ShiftLeftLogical | ShiftRightLogical | ShiftRightArithmetic, 0) => same,
            (IMul | UDiv | SDiv | LogicalAnd | LogicalEqual, 1) => same,
            (BitwiseAnd, _) if is_all_ones => same,
            (FMul | FDiv | VectorTimesScalar, _) if is_float(1.0) => same,
            (FAdd, _) if is_float(-0.0) => same,
            (FSub, _) if is_float(0.0) => same,
            (IMul | BitwiseAnd | LogicalAnd | ULessThan, 0) | (UMod | SRem | SMod, 1) => {
                self.splat(ty, 0)
            }
            (LogicalOr, 1) | (UGreaterThanEqual, 0) => self.splat(ty, 1),
            (BitwiseOr, _) if is_all_ones => self.splat(ty, constant),
            (LogicalEqual, 0) | (LogicalNotEqual, 1) => rewrite(LogicalNot, [value]),
            _ => None,
        }
    }

    /// Two operations with constants, one on the result of the other.
    fn nested(&mut self, outer: WithConstant) -> Option<Outcome> {
        use Op::*;
        let definition = self.definition(outer.value)?;
        if definition.op() == Select {
            return self.of_select(outer, definition);
        }
        let inner = self.with_constant(definition)?;
        let (first, second, width) = (inner.constant, outer.constant, outer.width);
        let signed = |op, term: u64| if op == ISub { term.wrapping_neg() } else { term };
        let ones = low_mask(width);
        let is_shift_back = first == second && first < width.into();
        let (op, constant) = match (inner.op, outer.op) {
            (IAdd | ISub, IAdd | ISub) => {
                (IAdd, signed(inner.op, first).wrapping_add(signed(outer.op, second)))
            }
            (IMul | BitwiseAnd | BitwiseOr | BitwiseXor, op) if op == inner.op => {
                (op, integer(op, Widths { from: width, to: width }, first, second)?)
            }
            (ShiftLeftLogical | ShiftRightLogical | ShiftRightArithmetic, op) if op == inner.op => {
                (op, first.checked_add(second).filter(|&sum| sum < width.into())?)
            }
            (ShiftLeftLogical, ShiftRightLogical) if is_shift_back => (BitwiseAnd, ones >> first),
            (ShiftRightLogical, ShiftLeftLogical) if is_shift_back => (BitwiseAnd, ones << first),
            (ShiftRightLogical, BitwiseAnd)
                if first < width.into() && (ones >> first) & !second == 0 =>
            {
                return Some(Outcome::Value(outer.value));
            }
            _ => return None,
        };
        rewrite(op, [inner.value, self.index.constant(outer.ty, &[constant])?])
    }

    /// An operation on a choice between two constants is a choice between its results.
    fn of_select(&mut self, outer: WithConstant, select: &Instruction) -> Option<Outcome> {
        let (lane, _) = self.index.shape(outer.ty);
        let widths = Widths { from: outer.width, to: self.index.width(lane)? };
        let is_test = self.index.kind(lane) == Type::Bool;
        let mut arm = |position| {
            let bits =
                integer(outer.op, widths, self.index.splat(select.id(position))?, outer.constant)?;
            self.index.constant(outer.ty, &[bits])
        };
        let arms = [arm(1)?, arm(2)?];
        (is_test || self.has_one_use(outer.value)).then_some(())?;
        rewrite(Op::Select, [select.id(0), arms[0], arms[1]])
    }

    fn binary(&mut self, instruction: &Instruction) -> Option<Outcome> {
        let (op, left, right) = (instruction.op(), instruction.id(0), instruction.id(1));
        let negated = |by, id| self.defined_by(by, id).map(|negation| negation.id(0));
        let either_way = [(left, right), (right, left)].into_iter();
        match op {
            Op::FMul => {
                let mut scaled = either_way.filter_map(|(a, b)| Some([a, self.repeated(b)?]));
                rewrite(Op::VectorTimesScalar, scaled.next()?)
            }
            Op::FAdd | Op::IAdd => {
                let (by, minus) =
                    if op == Op::FAdd { (Op::FNegate, Op::FSub) } else { (Op::SNegate, Op::ISub) };
                rewrite(minus, either_way.filter_map(|(a, b)| Some([a, negated(by, b)?])).next()?)
            }
            Op::FSub => rewrite(Op::FAdd, [left, negated(Op::FNegate, right)?]),
            Op::ISub => {
                let sum = self.defined_by(Op::IAdd, left)?;
                let other = (0..2).find(|&side| sum.id(1 - side) == right)?;
                Some(Outcome::Value(sum.id(other)))
            }
            _ => None,
        }
    }
}
