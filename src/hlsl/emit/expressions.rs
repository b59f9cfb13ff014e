//! Expressions, as values and as places.

use super::Emitter;
use super::instructions::Value;
use super::places::Place;
use crate::hlsl::grow;
use crate::hlsl::syntax::Binary;
use crate::hlsl::tree::{Kind, Node};
use crate::hlsl::types::Type;

impl<'a> Emitter<'a, '_> {
    pub(super) fn value(&mut self, node: Node<'a>) -> Value<'a> {
        if let Some(numbers) = node.constant() {
            return self.constant(node.ty, numbers);
        }
        self.located(node.span, |emitter| grow(|| emitter.compute(node)))
    }

    fn compute(&mut self, node: Node<'a>) -> Value<'a> {
        match node.kind {
            Kind::Constant(numbers) => self.constant(node.ty, numbers),
            Kind::String(_) | Kind::Heap | Kind::Error => self.poison(node.ty),
            Kind::Variable(_)
            | Kind::Field(..)
            | Kind::Element(..)
            | Kind::Swizzle(..)
            | Kind::Subscript(..)
            | Kind::Pointee(_)
            | Kind::Contents(_) => {
                let place = self.place(node);
                self.load(place)
            }
            Kind::Convert(array) if matches!(node.ty, Type::Array(_, 0)) => {
                self.first_handle(array).retyped(node.ty)
            }
            Kind::Convert(operand) => {
                let value = self.value(operand);
                self.convert(value, node.ty)
            }
            Kind::Construct([]) if matches!(node.ty, Type::Object(_)) => {
                self.local_ray_query("query", node.ty)
            }
            Kind::Construct(parts) => {
                let parts = parts.iter().map(|part| self.value(part)).collect();
                self.assemble(node.ty, parts)
            }
            Kind::Unary(operator, operand) => {
                let value = self.value(operand);
                self.unary(operator, value)
            }
            Kind::Binary(operator, left, right) => {
                let [left, right] = [left, right].map(|operand| self.value(operand));
                self.binary(operator, left, right).retyped(node.ty)
            }
            Kind::Select(condition, then, otherwise) => {
                let [condition, then, otherwise] =
                    [condition, then, otherwise].map(|it| self.value(it));
                self.select(condition, then, otherwise)
            }
            Kind::Conditional(condition, then, otherwise) => {
                self.conditional(condition, [then, otherwise])
            }
            Kind::Comma(first, second) => {
                self.evaluate(first);
                self.value(second)
            }
            Kind::Assign(target, source) => {
                let (place, value) = self.assign(target, source);
                self.as_stored(place, value)
            }
            Kind::Modify { operator, place, operand, gives_old } => {
                let (place, old, new) = self.modify(operator, place, operand);
                if gives_old { old } else { self.as_stored(place, new) }
            }
            Kind::Call(function, arguments) => self.call(function, arguments),
            Kind::Intrinsic(intrinsic, arguments) => self.intrinsic(intrinsic, arguments, node.ty),
            Kind::Method(method, arguments) => self.method(method, arguments, node.ty),
        }
    }

    pub(super) fn place(&mut self, node: Node<'a>) -> Place<'a> {
        grow(|| match node.kind {
            Kind::Variable(variable) => self.variable_place(variable),
            Kind::Field(whole, field, _) => {
                let whole = self.place(whole);
                self.field_place(whole, field)
            }
            Kind::Element(whole, index) => {
                let (whole, index) = (self.place(whole), self.value(index));
                self.element_place(whole, index)
            }
            Kind::Swizzle(whole, elements) => {
                let whole = self.place(whole);
                let elements: Vec<_> = elements.iter().map(|&it| Value::uint(it.into())).collect();
                self.elements_place(whole, &elements, node.ty)
            }
            Kind::Subscript(object, index) => self.subscript(object, index, node.ty),
            Kind::Pointee(pointer) => self.pointee(pointer, node.ty),
            Kind::Contents(object) => {
                let buffer = self.value(object);
                self.contents(buffer)
            }
            Kind::Assign(target, source) => self.assign(target, source).0,
            Kind::Modify { operator, place, operand, gives_old: false } => {
                self.modify(operator, place, operand).0
            }
            _ => Place::Value(self.value(node)),
        })
    }

    /// Evaluates `node` for its effects.
    pub(super) fn evaluate(&mut self, node: Node<'a>) {
        self.located(node.span, |emitter| emitter.place(node));
    }

    /// The source is evaluated before the target, as in DXC.
    pub(super) fn assign(&mut self, target: Node<'a>, source: Node<'a>) -> (Place<'a>, Value<'a>) {
        let value = self.precisely(target.is_precise(), |emitter| emitter.value(source));
        let place = self.place(target);
        self.store(place, value);
        (place, value)
    }

    /// Gives the place, its old value and the new.
    fn modify(
        &mut self,
        operator: Binary,
        target: Node<'a>,
        operand: Node<'a>,
    ) -> (Place<'a>, Value<'a>, Value<'a>) {
        self.precisely(target.is_precise(), |emitter| {
            let (operand, place) = (emitter.value(operand), emitter.place(target));
            let old = emitter.load(place);
            let left = emitter.convert(old, operand.ty);
            let new = emitter.binary(operator, left, operand);
            let new = emitter.convert(new, target.ty);
            emitter.store(place, new);
            (place, old, new)
        })
    }

    /// What `place` holds after `value` was stored there.
    fn as_stored(&mut self, place: Place<'a>, value: Value<'a>) -> Value<'a> {
        if matches!(place, Place::Bitfield { .. }) { self.load(place) } else { value }
    }

    fn conditional(&mut self, condition: Node<'a>, arms: [Node<'a>; 2]) -> Value<'a> {
        let condition = self.value(condition);
        let (starts, end) = (arms.map(|_| self.new_block()), self.new_block());
        self.branch(condition, starts[0], starts[1]);
        let [(a, from_a), (b, from_b)] = [0, 1].map(|arm| {
            self.start(starts[arm]);
            let value = self.value(arms[arm]);
            self.jump(end);
            (value, self.body.block)
        });
        self.start(end);
        if a.ty == Type::Void {
            return Value::VOID;
        }
        let sources =
            format_args!("{} [{}, {from_a}], [{}, {from_b}]", a.llvm, a.operand, b.operand);
        self.operation(a.ty, a.ty, "phi", sources)
    }

    /// Runs `emit`, whose arithmetic is precise if `is_precise` or if what encloses it is.
    pub(super) fn precisely<T>(
        &mut self,
        is_precise: bool,
        emit: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let outer = self.body.is_precise;
        self.body.is_precise |= is_precise;
        let result = emit(self);
        self.body.is_precise = outer;
        result
    }
}
