//! Random arithmetic: each step applies one operation to earlier values or to the input.
//!
//! Some results go unobserved and some are observed only in part, so that narrowing has work.

mod floats;
mod integers;
mod movement;

use super::frame::Dialect;
use super::values::{Scalar, Type, literal};
use super::writer::Writer;
use crate::dice::Dice;
use crate::program::Program;

/// A vector has about this many words at most, which keeps the driver's compiler fast.
const MOST_WORDS: usize = 16;

/// An integer, or a vector of them.
#[derive(Clone)]
struct Value {
    name: String,
    ty: Type,
}

struct Arithmetic<'a> {
    dice: &'a Dice,
    writer: Writer<'a>,
    /// Earlier results, with their keys for [`Dice::pick_keyed`].
    pool: Vec<(u64, Value)>,
}

pub fn generate(dice: &Dice) -> Program {
    let mut generator =
        Arithmetic { dice, writer: Writer::new(dice, Dice::edgy_word), pool: vec![] };
    let dialect = dice.pick(&Dialect::BOTH);
    dice.steps(3..=7, || generator.operation());
    generator.writer.finish(dialect)
}

impl Arithmetic<'_> {
    fn operation(&mut self) {
        let (dice, key) = (self.dice, self.dice.bits());
        let (fresh, earlier) = (self.random_type(), self.earlier(|_| true));
        let reuse = dice.percent(50);
        let ty = earlier.filter(|_| reuse).map_or(fresh, |value| value.ty);
        let operation = dice.pick(&[
            Self::binary,
            Self::binary,
            Self::binary,
            Self::shift,
            Self::shift,
            Self::divide,
            Self::compare,
            Self::intrinsic,
            Self::intrinsic,
            Self::intrinsic,
            Self::with_overflow,
            Self::reduce,
            Self::cast,
            Self::reinterpret,
            Self::lanes,
            Self::transport,
            Self::transport,
            Self::exact_float,
            Self::special_float,
            Self::convert_float,
        ]);
        let result = operation(self, ty);
        dice.step(|| match dice.below(5) {
            0 => {}
            1 => {
                let width = dice.range(1..=result.ty.width().min(32));
                let part = self.writer.resize(&result.name, result.ty, width, "zext");
                self.writer.observe(&part, result.ty.with_width(width));
            }
            _ => self.writer.observe(&result.name, result.ty),
        });
        self.pool.push((key, result));
    }

    fn emit(&mut self, ty: Type, instruction: String) -> Value {
        Value { name: self.writer.value(instruction), ty }
    }

    /// Calls `llvm.NAME` with `operands` of type `ty`, followed by the text `rest`.
    fn call(&mut self, name: &str, ty: Type, operands: &[String], rest: &str) -> String {
        let list: Vec<_> = operands.iter().map(|operand| format!("{ty} {operand}")).collect();
        self.writer.value(format!("call {ty} @llvm.{name}({}{rest})", list.join(", ")))
    }

    fn random_width(&self) -> usize {
        let dice = self.dice;
        let odd = [dice.range(2..=31), dice.range(33..=63), dice.range(65..=200)];
        dice.pick(&[1, 8, 16, 32, 32, 64, 64, 128, 24, 33, 48, 96, odd[0], odd[0], odd[1], odd[2]])
    }

    /// A random width for a vector of the same length as `ty`.
    fn random_width_like(&self, ty: Type) -> usize {
        self.random_width().min(32 * (MOST_WORDS / ty.count()).max(1))
    }

    fn random_lanes(&self, width: usize) -> usize {
        let lanes = self.dice.pick(&[1, 2, 2, 3, 3, 4, 4, self.dice.range(5..=16)]);
        lanes.min(MOST_WORDS / width.div_ceil(32)).max(1)
    }

    fn random_type(&self) -> Type {
        let width = self.random_width();
        let lanes = Some(self.random_lanes(width)).filter(|_| self.dice.percent(30));
        Type { scalar: Scalar::Int(width), lanes }
    }

    fn earlier(&self, fits: impl Fn(Type) -> bool) -> Option<Value> {
        self.dice.pick_keyed(self.pool.iter().filter(|(_, value)| fits(value.ty)).cloned())
    }

    /// A constant, an earlier result or a part of the input.
    fn operand(&mut self, ty: Type) -> String {
        let dice = self.dice;
        let made = dice.step(|| {
            let earlier = self.earlier(|other| other.lanes == ty.lanes);
            let extension = dice.pick(&["zext", "sext"]);
            match (dice.below(10), earlier) {
                (0..=1, _) => self.constant(ty),
                (2..=6, Some(value)) => {
                    self.writer.resize(&value.name, value.ty, ty.width(), extension)
                }
                _ => self.writer.unknown(ty),
            }
        });
        made.unwrap_or_else(|| ty.splat(1))
    }

    fn operands<const N: usize>(&mut self, ty: Type) -> [String; N] {
        [ty; N].map(|ty| self.operand(ty))
    }

    fn constant(&self, ty: Type) -> String {
        let (dice, width) = (self.dice, ty.width());
        let lane = || {
            let (kind, edge, bits) = (dice.below(7), dice.below(width), dice.bits());
            literal(width, |n| match kind {
                0 => n < edge,
                1 => n == edge,
                2 => n >= edge,
                3 => (n == width - 1) == (bits & 1 == 0),
                4 => n < 2 && bits >> n & 1 == 1,
                5 => true,
                _ => bits.rotate_right(n as u32 + n as u32 / 64 * 7) & 1 == 1,
            })
        };
        if dice.percent(50) { ty.splat(lane()) } else { ty.constant(lane) }
    }
}
