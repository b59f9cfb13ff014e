//! Integer instructions and intrinsics, with their operands held to where they are defined.

use spirv::Capability;

use super::{Arithmetic, Value};
use crate::generators::values::{Type, literal};

const PREDICATES: [&str; 10] = ["eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"];

/// Intrinsics with one type: the name, the number of operands, and any flag.
const INTRINSICS: [(&str, usize, &str); 16] = [
    ("abs", 1, ", i1 false"),
    ("ctlz", 1, ", i1 false"),
    ("cttz", 1, ", i1 false"),
    ("ctpop", 1, ""),
    ("bitreverse", 1, ""),
    ("bswap", 1, ""),
    ("smin", 2, ""),
    ("smax", 2, ""),
    ("umin", 2, ""),
    ("umax", 2, ""),
    ("uadd.sat", 2, ""),
    ("sadd.sat", 2, ""),
    ("usub.sat", 2, ""),
    ("ssub.sat", 2, ""),
    ("fshl", 3, ""),
    ("fshr", 3, ""),
];

impl Arithmetic<'_> {
    pub(super) fn binary(&mut self, ty: Type) -> Value {
        let operation = self.dice.pick(&["add", "sub", "mul", "and", "or", "xor"]);
        let [left, right] = self.operands(ty);
        self.emit(ty, format!("{operation} {ty} {left}, {right}"))
    }

    pub(super) fn shift(&mut self, ty: Type) -> Value {
        let (dice, width) = (self.dice, ty.width());
        let operation = dice.pick(&["shl", "lshr", "ashr", "shl", "lshr", "ashr", "ushl", "sshl"]);
        let value = self.operand(ty);
        let amount = if dice.percent(50) {
            ty.constant(|| dice.below(width).to_string())
        } else {
            let (any, mask) = (self.operand(ty), ty.splat(width.next_power_of_two() - 1));
            let masked = self.writer.value(format!("and {ty} {any}, {mask}"));
            match width.is_power_of_two() {
                true => masked,
                false => self.call("umin", ty, &[masked, ty.splat(width - 1)], ""),
            }
        };
        match operation {
            "ushl" | "sshl" => {
                Value { name: self.call(&format!("{operation}.sat"), ty, &[value, amount], ""), ty }
            }
            _ => self.emit(ty, format!("{operation} {ty} {value}, {amount}")),
        }
    }

    pub(super) fn divide(&mut self, ty: Type) -> Value {
        // Wide division is a loop for each lane, and one is enough.
        let ty = if ty.width() > 64 { ty.element() } else { ty };
        let (dice, width, flags) = (self.dice, ty.width(), ty.with_width(1));
        let operation =
            dice.pick(&["udiv", "urem", "sdiv", "srem"][..if width > 1 { 4 } else { 2 }]);
        if width > 32 {
            self.writer.allow(Capability::Int64);
        }
        let [left, right] = self.operands(ty);
        let mut equals = |value: &str, constant: String| {
            self.writer.value(format!("icmp eq {ty} {value}, {}", ty.splat(constant)))
        };
        let mut undefined = equals(&right, "0".to_owned());
        if operation.starts_with('s') {
            let least = equals(&left, literal(width, |n| n == width - 1));
            let minus_one = equals(&right, "-1".to_owned());
            let overflows = self.writer.value(format!("and {flags} {least}, {minus_one}"));
            undefined = self.writer.value(format!("or {flags} {undefined}, {overflows}"));
        }
        let one = ty.splat(1);
        let right =
            self.writer.value(format!("select {flags} {undefined}, {ty} {one}, {ty} {right}"));
        self.emit(ty, format!("{operation} {ty} {left}, {right}"))
    }

    pub(super) fn compare(&mut self, ty: Type) -> Value {
        let (dice, flags) = (self.dice, ty.with_width(1));
        let [left, right] = self.operands(ty);
        if dice.percent(20) {
            let name = dice.pick(&["scmp", "ucmp"]);
            let order = ty.with_width(dice.pick(&[2, 8, 32]));
            return self
                .emit(order, format!("call {order} @llvm.{name}({ty} {left}, {ty} {right})"));
        }
        let holds =
            self.emit(flags, format!("icmp {} {ty} {left}, {right}", dice.pick(&PREDICATES)));
        if dice.percent(50) {
            return holds;
        }
        let [yes, no] = self.operands(ty);
        self.emit(ty, format!("select {flags} {}, {ty} {yes}, {ty} {no}", holds.name))
    }

    pub(super) fn intrinsic(&mut self, ty: Type) -> Value {
        let (name, count, flag) = self.dice.pick(&INTRINSICS);
        let ty = ty.with_width(match name {
            "bswap" => ty.width().next_multiple_of(16),
            // LLVM's own back ends cannot compile wider ones.
            "fshl" | "fshr" => ty.width().min(128),
            _ => ty.width(),
        });
        let operands: Vec<_> = (0..count).map(|_| self.operand(ty)).collect();
        Value { name: self.call(name, ty, &operands, flag), ty }
    }

    pub(super) fn with_overflow(&mut self, ty: Type) -> Value {
        let name = self.dice.pick(&["uadd", "sadd", "usub", "ssub", "umul", "smul"]);
        let (flags, [left, right]) = (ty.with_width(1), self.operands(ty));
        let pair = format!("{{ {ty}, {flags} }}");
        let call = format!("call {pair} @llvm.{name}.with.overflow({ty} {left}, {ty} {right})");
        let both = self.writer.value(call);
        let overflow = self.writer.value(format!("extractvalue {pair} {both}, 1"));
        self.writer.observe(&overflow, flags);
        self.emit(ty, format!("extractvalue {pair} {both}, 0"))
    }

    pub(super) fn reduce(&mut self, ty: Type) -> Value {
        let names = ["add", "mul", "and", "or", "xor", "smin", "smax", "umin", "umax"];
        let (name, ty) = (self.dice.pick(&names), self.as_vector(ty));
        let (element, vector) = (ty.element(), self.operand(ty));
        self.emit(element, format!("call {element} @llvm.vector.reduce.{name}({ty} {vector})"))
    }

    pub(super) fn cast(&mut self, ty: Type) -> Value {
        let (width, extension) = (self.random_width_like(ty), self.dice.pick(&["zext", "sext"]));
        let value = self.operand(ty);
        Value { name: self.writer.resize(&value, ty, width, extension), ty: ty.with_width(width) }
    }
}
