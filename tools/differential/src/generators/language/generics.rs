//! Templates and overloaded functions. Each call declares what it calls.

use super::Language;
use super::model::{Expression, POSTFIX, Undefined, Value};
use super::numbers::{Kind, Number, Operator};
use super::types::{Shape, Type};

impl Language<'_> {
    pub(super) fn template_call(&mut self, shape: Shape, depth: usize) -> Expression {
        let (left, right) = (self.numeric(shape, depth), self.numeric(Shape::Scalar, depth));
        let operators = [(); 2].map(|()| Operator(self.dice.pick(&["+", "-", "*", "<"])));
        let (text, steps) = match self.dice.percent(50) {
            true => self.function_template(&left, &right, operators),
            false => self.struct_template(&left, &right, operators),
        };
        let ty = left.ty.clone();
        Expression::new(text, POSTFIX, ty.clone(), move |machine| {
            let b = (right.value)(machine)?;
            let step = |a: Value, operator: &Operator| -> Result<_, Undefined> {
                ty.fill(operator.apply_all(&a, &b)?)
            };
            steps.iter().try_fold((left.value)(machine)?, step)
        })
    }

    /// A template and an explicit specialisation, with deduced arguments. It returns the call, and
    /// the operators that it applies to its arguments.
    fn function_template(
        &mut self,
        left: &Expression,
        right: &Expression,
        [general, special]: [Operator; 2],
    ) -> (String, Vec<Operator>) {
        let (name, second) = (self.fresh_name("t"), &right.ty);
        let first = self.dice.pick(&[left.ty.clone(), self.some_numeric_type()]);
        self.text += &format!(
            "\ntemplate <typename T, typename U> T {name}(T a, U b) {{ return a {} b; }}\n\
             template <> {first} {name}<{first}, {second}>({first} a, {second} b) {{ return a {} b; }}\n",
            general.0, special.0
        );
        let arguments = self.dice.pick(&[String::new(), format!("<{}>", left.ty)]);
        let call = format!("{name}{arguments}({}, {})", left.text, right.text);
        (call, vec![if first == left.ty { special } else { general }])
    }

    /// Likewise for a template that recurses down to a partial specialisation.
    fn struct_template(
        &mut self,
        left: &Expression,
        right: &Expression,
        [step, last]: [Operator; 2],
    ) -> (String, Vec<Operator>) {
        let (name, count) = (self.fresh_name("T"), self.dice.below(3));
        self.text += &format!(
            "\ntemplate <typename T, int N> struct {name} {{\n  \
               typedef T Value;\n  \
               template <class U> static Value fold(T a, U b) {{\n    \
                 typename {name}<T, N - 1>::Value next = a {} b;\n    \
                 return {name}<T, N - 1>::template fold<U>(next, b);\n  \
               }}\n\
             }};\n\
             template <typename T> struct {name}<T, 0> {{\n  \
               typedef T Value;\n  \
               template <class U> static T fold(T a, U b) {{ return a {} b; }}\n\
             }};\n",
            step.0, last.0
        );
        let call = format!("{name}<{}, {count}>::fold({}, {})", left.ty, left.text, right.text);
        (call, [vec![step; count], vec![last]].concat())
    }

    /// A call of one of several overloads, each of which returns a number of its own.
    pub(super) fn overloaded_call(&mut self, depth: usize) -> Expression {
        let argument = self.numeric(self.some_shape(), depth);
        let (kind, shape) = (argument.ty.kind(), argument.ty.shape());
        let candidates = if self.dice.percent(50) || shape.is_like_scalar() {
            // This shows the type that the argument was given.
            let others = self.kinds().iter().filter(|&&other| other != kind);
            [&kind].into_iter().chain(others).map(|&kind| Type::Numeric(kind, shape)).collect()
        } else {
            self.ranked_parameters(kind, shape)
        };
        let name = self.fresh_name("o");
        let mut overloads: Vec<_> = candidates.iter().enumerate().collect();
        overloads.sort_by_cached_key(|_| self.dice.bits());
        self.text += "\n";
        for (rank, ty) in overloads {
            self.text += &format!("int {name}({ty} x) {{ return {}; }}\n", rank + 1);
        }
        let (text, chosen) =
            (format!("{name}({})", argument.text), argument.converted(&candidates[0]));
        chosen.map(text, POSTFIX, Type::INT, |_| Ok(vec![Number::int(1)]))
    }

    /// Some types that an argument is converted to, from the cheapest to the dearest.
    fn ranked_parameters(&self, kind: Kind, shape: Shape) -> Vec<Type> {
        let promoted = match kind {
            Kind::Signed(bits @ (16 | 32)) => Some(Kind::Signed(2 * bits)),
            Kind::Unsigned(bits @ (16 | 32)) => Some(Kind::Unsigned(2 * bits)),
            Kind::Float(bits @ (16 | 32)) => Some(Kind::Float(2 * bits)),
            _ => None,
        };
        let converted = Type::Numeric(if kind.is_float() { Kind::INT } else { Kind::FLOAT }, shape);
        let all = [
            (shape == Shape::Scalar).then_some(Type::Numeric(kind, Shape::Vector(3))),
            promoted.filter(|_| self.has_all_widths).map(|kind| Type::Numeric(kind, shape)),
            Some(converted.clone()),
            (shape != Shape::Scalar).then_some(Type::Numeric(kind, Shape::Scalar)),
        ];
        let some: Vec<_> = all.into_iter().filter(|_| self.dice.percent(70)).flatten().collect();
        if some.is_empty() { vec![converted] } else { some }
    }
}
