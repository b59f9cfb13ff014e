//! Floating point whose results every device must agree on.
//!
//! Arithmetic gets halves of small integers, so that nothing is rounded. Other operations also get
//! infinities and NaN. No result depends on a denormal, on a NaN's payload or on a zero's sign.

use spirv::Capability;

use super::{Arithmetic, Value};
use crate::generators::values::{Scalar, Type};

const PREDICATES: [&str; 14] = [
    "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "ueq", "ugt", "uge", "ult", "ule", "une",
    "uno",
];
const UNARY: [&str; 8] =
    ["fabs", "floor", "ceil", "trunc", "rint", "nearbyint", "round", "roundeven"];
const BINARY: [&str; 7] =
    ["copysign", "minnum", "maxnum", "minimum", "maximum", "minimumnum", "maximumnum"];
const SPECIAL: [&str; 3] = ["0x7FF8000000000000", "0x7FF0000000000000", "0xFFF0000000000000"];

impl Arithmetic<'_> {
    /// Floats in the shape of `ty`.
    fn float_type(&mut self, ty: Type) -> Type {
        let scalar = Scalar::Float(self.dice.pick(&[16, 32, 32, 32, 32, 64]));
        scalar.capability().into_iter().for_each(|capability| self.writer.allow(capability));
        Type { scalar, ..ty }
    }

    /// Halves from -4 to 3.5.
    fn small(&mut self, ty: Type) -> String {
        if self.dice.percent(15) {
            return ty.constant(|| format!("{:?}", self.dice.below(16) as f64 / 2.0 - 4.0));
        }
        let (nibbles, half) = (ty.with_width(4), ty.splat("0.5"));
        let integer = self.operand(nibbles);
        let whole = self.writer.value(format!("sitofp {nibbles} {integer} to {ty}"));
        self.writer.value(format!("fmul {ty} {whole}, {half}"))
    }

    /// One of two constants in each lane.
    fn either(&mut self, ty: Type, first: &str, second: &str) -> String {
        let flags = ty.with_width(1);
        let condition = self.writer.unknown(flags);
        self.writer.value(format!("select {flags} {condition}, {ty} {first}, {ty} {second}"))
    }

    fn small_or_special(&mut self, ty: Type) -> String {
        let (special, small) =
            (ty.constant(|| self.dice.pick(&SPECIAL).to_owned()), self.small(ty));
        if self.dice.percent(40) { small } else { self.either(ty, &special, &small) }
    }

    /// The bits of floats, with both zeros as 0 and every NaN as 1.
    fn canonical(&mut self, value: &str, ty: Type) -> Value {
        let (bits, flags) = (ty.with_width(ty.width()), ty.with_width(1));
        let writer = &mut self.writer;
        let infinity: u64 = match ty.width() {
            16 => 0x7c00,
            32 => 0x7f80_0000,
            _ => 0x7ff << 52,
        };
        let mut result = writer.bitcast(value, ty, bits);
        let mask = bits.splat(u64::MAX >> (65 - ty.width()));
        let magnitude = writer.value(format!("and {bits} {result}, {mask}"));
        for (predicate, limit, stand_in) in [("eq", 0, 0), ("ugt", infinity, 1)] {
            let (limit, stand_in) = (bits.splat(limit), bits.splat(stand_in));
            let is = writer.value(format!("icmp {predicate} {bits} {magnitude}, {limit}"));
            result =
                writer.value(format!("select {flags} {is}, {bits} {stand_in}, {bits} {result}"));
        }
        Value { name: result, ty: bits }
    }

    pub(super) fn exact_float(&mut self, shape: Type) -> Value {
        let (dice, ty) = (self.dice, self.float_type(shape));
        let [first, second] = [ty; 2].map(|ty| self.small(ty));
        let result = match dice.below(8) {
            0..=2 => {
                let operation = dice.pick(&["fadd", "fsub", "fmul"]);
                self.writer.value(format!("{operation} {ty} {first}, {second}"))
            }
            3 => {
                let divisor = self.either(ty, &ty.splat("2.0"), &ty.splat("-1.0"));
                self.writer
                    .value(format!("{} {ty} {first}, {divisor}", dice.pick(&["fdiv", "frem"])))
            }
            4 => {
                let operands = [first, second, self.small(ty)];
                self.call(dice.pick(&["fma", "fmuladd"]), ty, &operands, "")
            }
            5 => {
                let (narrow, words) = (ty.with_width(3), ty.with_width(32));
                let exponent = self.operand(narrow);
                let exponent = self.writer.resize(&exponent, narrow, 32, "sext");
                self.call("ldexp", ty, &[first], &format!(", {words} {exponent}"))
            }
            6 => {
                let exponent = self.writer.index(4);
                self.call("powi", ty, &[first], &format!(", i32 {exponent}"))
            }
            _ => return self.reduce_floats(ty),
        };
        self.canonical(&result, ty)
    }

    fn reduce_floats(&mut self, ty: Type) -> Value {
        let ty = self.as_vector(ty);
        let (element, vector) = (ty.element(), self.small(ty));
        let name = self.dice.pick(&["fadd", "fmin", "fmax", "fminimum", "fmaximum"]);
        let start = if name == "fadd" { format!("{element} 1.5, ") } else { String::new() };
        let call = format!("call {element} @llvm.vector.reduce.{name}({start}{ty} {vector})");
        let result = self.writer.value(call);
        self.canonical(&result, element)
    }

    pub(super) fn special_float(&mut self, shape: Type) -> Value {
        let (dice, ty, flags) = (self.dice, self.float_type(shape), shape.with_width(1));
        let first = self.small_or_special(ty);
        let result = match dice.below(8) {
            0..=1 => {
                let (predicate, second) = (dice.pick(&PREDICATES), self.small_or_special(ty));
                return self.emit(flags, format!("fcmp {predicate} {ty} {first}, {second}"));
            }
            2 => {
                let classes = dice.below(1024);
                let call = format!("call {flags} @llvm.is.fpclass({ty} {first}, i32 {classes})");
                return self.emit(flags, call);
            }
            3 => self.writer.value(format!("fneg {ty} {first}")),
            4..=5 => self.call(dice.pick(&UNARY), ty, &[first], ""),
            _ => {
                let operands = [first, self.small_or_special(ty)];
                self.call(dice.pick(&BINARY), ty, &operands, "")
            }
        };
        self.canonical(&result, ty)
    }

    pub(super) fn convert_float(&mut self, integers: Type) -> Value {
        let (dice, ty) = (self.dice, self.float_type(integers));
        // Half of the integers' range stays finite in the float, however it is rounded.
        let most = if ty.width() == 16 { 15 } else { 127 };
        let integers = integers.with_width(integers.width().clamp(3, most));
        if integers.width() > 32 {
            self.writer.allow(Capability::Int64);
        }
        let (sign, shift) = dice.pick(&[("s", "ashr"), ("u", "lshr")]);
        let kind = dice.below(4);
        let mut integer = self.operand(integers);
        if kind == 0 {
            // A driver may drop a conversion there and back, so nothing must be rounded.
            let spare = integers.width().saturating_sub(ty.width() / 2).max(1);
            let [down, up] = [spare, dice.below(spare)].map(|amount| integers.splat(amount));
            integer = self.writer.value(format!("{shift} {integers} {integer}, {down}"));
            integer = self.writer.value(format!("shl {integers} {integer}, {up}"));
        }
        let float = self.writer.value(format!("{sign}itofp {integers} {integer} to {ty}"));
        match kind {
            0 => self.emit(integers, format!("fpto{sign}i {ty} {float} to {integers}")),
            1 => {
                let (special, to) = (self.small_or_special(ty), dice.pick(&["s", "u"]));
                let result = integers.with_width(dice.range(1..=integers.width()));
                let any = self.either(ty, &float, &special);
                self.emit(result, format!("call {result} @llvm.fpto{to}i.sat({ty} {any})"))
            }
            2 => {
                let (other, value) = (self.float_type(ty), self.small_or_special(ty));
                let cast = match other.width().cmp(&ty.width()) {
                    std::cmp::Ordering::Less => "fptrunc",
                    std::cmp::Ordering::Equal => "bitcast",
                    std::cmp::Ordering::Greater => "fpext",
                };
                let result = self.writer.value(format!("{cast} {ty} {value} to {other}"));
                self.canonical(&result, other)
            }
            _ => self.canonical(&float, ty),
        }
    }
}
