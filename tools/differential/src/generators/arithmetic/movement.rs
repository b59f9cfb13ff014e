//! Operations that move bits unchanged: between lanes, and through aggregates, phis and calls.

use super::{Arithmetic, Value};
use crate::generators::values::{Scalar, Type};

impl Arithmetic<'_> {
    pub(super) fn as_vector(&self, ty: Type) -> Type {
        Type { lanes: ty.lanes.or(Some(self.random_lanes(ty.width()))), ..ty }
    }

    pub(super) fn reinterpret(&mut self, ty: Type) -> Value {
        let bits = ty.count() * ty.width();
        let counts: Vec<_> = (1..=16).filter(|&count| bits.is_multiple_of(count)).collect();
        let count = self.dice.pick(&counts);
        let lanes = Some(count).filter(|_| count > 1 || self.dice.percent(20));
        let (to, value) = (Type { scalar: Scalar::Int(bits / count), lanes }, self.operand(ty));
        Value { name: self.writer.bitcast(&value, ty, to), ty: to }
    }

    pub(super) fn lanes(&mut self, ty: Type) -> Value {
        let (dice, ty) = (self.dice, self.as_vector(ty));
        let (element, vector) = (ty.element(), self.operand(ty));
        let index = match dice.percent(50) {
            true => self.writer.index(ty.count()),
            false => dice.below(ty.count()).to_string(),
        };
        match dice.below(4) {
            0 => self.emit(element, format!("extractelement {ty} {vector}, i32 {index}")),
            1 => {
                let lane = self.operand(element);
                self.emit(ty, format!("insertelement {ty} {vector}, {element} {lane}, i32 {index}"))
            }
            kind => {
                let (other, choices) = match kind {
                    2 => ("poison".to_owned(), ty.count()),
                    _ => (self.operand(ty), 2 * ty.count()),
                };
                let result = Type { lanes: Some(self.random_lanes(ty.width())), ..ty };
                let mask = result.with_width(32);
                let picks = mask.constant(|| dice.below(choices).to_string());
                self.emit(
                    result,
                    format!("shufflevector {ty} {vector}, {ty} {other}, {mask} {picks}"),
                )
            }
        }
    }

    /// Passes values through something that must keep them.
    pub(super) fn transport(&mut self, ty: Type) -> Value {
        let way = self.dice.pick(&[
            Self::through_freeze,
            Self::through_aggregate,
            Self::through_phi,
            Self::through_loop,
            Self::through_switch,
            Self::through_call,
            Self::through_memory,
        ]);
        let operands = self.operands(ty);
        Value { name: way(self, ty, operands), ty }
    }

    /// Frozen poison is any value, but the same one at each use.
    fn through_freeze(&mut self, ty: Type, [first, _]: [String; 2]) -> String {
        let (writer, unknown) = (&mut self.writer, self.dice.pick(&["poison", "undef"]));
        let condition = writer.condition();
        let either = writer.value(format!("select i1 {condition}, {ty} {unknown}, {ty} {first}"));
        let frozen = writer.value(format!("freeze {ty} {either}"));
        let sum = writer.value(format!("add {ty} {first}, {frozen}"));
        writer.value(format!("sub {ty} {sum}, {frozen}"))
    }

    fn through_aggregate(&mut self, ty: Type, [first, second]: [String; 2]) -> String {
        let (dice, writer) = (self.dice, &mut self.writer);
        let whole = format!("{{ i1, [2 x {ty}], {ty} }}");
        let path = || dice.pick(&["1, 0", "1, 1", "2"]);
        let one =
            writer.value(format!("insertvalue {whole} zeroinitializer, {ty} {first}, {}", path()));
        let guard = writer.begin_guard();
        let two = writer.value(format!("insertvalue {whole} {one}, {ty} {second}, {}", path()));
        let joined = writer.end_guard(guard, &whole, &two, &one);
        let condition = writer.condition();
        let chosen =
            writer.value(format!("select i1 {condition}, {whole} {joined}, {whole} {one}"));
        writer.value(format!("extractvalue {whole} {chosen}, {}", path()))
    }

    fn through_phi(&mut self, ty: Type, [first, _]: [String; 2]) -> String {
        let guard = self.writer.begin_guard();
        let inside = self.operand(ty);
        self.writer.end_guard(guard, &ty.to_string(), &inside, &first)
    }

    fn through_loop(&mut self, ty: Type, [first, second]: [String; 2]) -> String {
        let writer = &mut self.writer;
        let (last, body) = (writer.index(4), writer.begin_loop(&ty.to_string(), &first));
        let operation = self.dice.pick(&["shl", "lshr", "ashr", "mul"]);
        let amount = ty.splat(self.dice.below(ty.width()));
        let moved = writer.value(format!("{operation} {ty} {}, {amount}", body.carried));
        let next = writer.value(format!("add {ty} {moved}, {second}"));
        writer.end_loop(body, &next, &last);
        next
    }

    fn through_switch(&mut self, ty: Type, [first, second]: [String; 2]) -> String {
        let selector = ty.element();
        let value = self.operand(selector);
        let writer = &mut self.writer;
        let (case, join) = (writer.name("%case"), writer.name("%join"));
        let labels = &["-1", "0", "1"][..selector.width().min(3)];
        let cases = labels.iter().map(|label| format!("{selector} {label}, label {case} "));
        let cases: String = cases.collect();
        writer.line(format!("switch {selector} {value}, label {join} [ {cases}]"));
        let before = writer.begin_block(&case);
        writer.line(format!("br label {join}"));
        writer.begin_block(&join);
        writer.value(format!("phi {ty} [ {first}, {before} ], [ {second}, {case} ]"))
    }

    fn through_call(&mut self, ty: Type, [first, second]: [String; 2]) -> String {
        let (writer, name) = (&mut self.writer, ty.to_string());
        let caller = writer.begin_function();
        let difference = writer.value(format!("sub {ty} %first, %second"));
        let arguments = [[&*name, "%first", &first], [&name, "%second", &second]];
        writer.end_and_call(caller, Some((&name, &difference)), &arguments)
    }

    fn through_memory(&mut self, ty: Type, [first, second]: [String; 2]) -> String {
        self.writer.choose_in_memory(&ty.to_string(), [&first, &second])
    }
}
