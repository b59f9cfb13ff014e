//! Enums, arrays and structs: their declarations, values, flat casts and initialiser lists.

use std::rc::Rc;

use super::Language;
use super::model::Expression;
use super::numbers::{Kind, Operator};
use super::operators::{infix, precedence};
use super::types::{Array, Enum, Field, Shape, Struct, Type};

/// The most scalars in a field or an element, which keeps programs small.
const PART_LIMIT: usize = 6;

impl Language<'_> {
    pub(super) fn add_enum(&mut self) {
        let (name, is_scoped) = (self.fresh_name("E"), self.dice.percent(50));
        let (mut list, mut value) = (Vec::new(), -1);
        let enumerators = (0..self.dice.range(2..=4)).map(|index| {
            let own = format!("{name}_{index}");
            value += 1;
            if self.dice.percent(40) {
                value = self.dice.below(30) as i128 - 8;
                list.push(format!("{own} = {value}"));
            } else {
                list.push(own.clone());
            }
            (if is_scoped { format!("{name}::{own}") } else { own }, value)
        });
        let enumerators = enumerators.collect();
        let (class, base) =
            (if is_scoped { "class " } else { "" }, self.dice.pick(&["", " : int"]));
        self.text += &format!("\nenum {class}{name}{base} {{ {} }};\n", list.join(", "));
        self.types.push((self.dice.bits(), Type::Enum(Rc::new(Enum { name, enumerators }))));
    }

    /// An enum's value as a number, or the comparison of two.
    pub(super) fn enum_number(&mut self) -> Option<Expression> {
        let ty =
            self.types.iter().map(|(_, ty)| ty).find(|ty| matches!(ty, Type::Enum(_)))?.clone();
        let left = self.named_value(&ty, 1);
        if self.dice.percent(60) {
            return Some(left.cast(&Type::INT));
        }
        let (operator, right) =
            (Operator(self.dice.pick(&["==", "!=", "<"])), self.named_value(&ty, 0));
        let text = infix(&left, operator.0, &right);
        Some(Expression::new(text, precedence(operator.0), Type::BOOL, move |machine| {
            operator.apply_all(&(left.value)(machine)?, &(right.value)(machine)?)
        }))
    }

    fn part_type(&self) -> Type {
        let (ty, scalar) = (self.some_type(), Type::Numeric(self.some_kind(), Shape::Scalar));
        if ty.len() > PART_LIMIT || matches!(ty, Type::Enum(_)) { scalar } else { ty }
    }

    pub(super) fn add_aggregate(&mut self) {
        let key = self.dice.bits();
        let ty = if self.dice.percent(30) { self.add_array() } else { self.add_struct() };
        self.types.push((key, ty));
    }

    fn add_array(&mut self) -> Type {
        let (name, length, element) =
            (self.fresh_name("A"), self.dice.range(1..=3), self.part_type());
        self.text += &format!("\ntypedef {element} {name}[{length}];\n");
        Type::Array(Rc::new(Array { name, element, length }))
    }

    fn add_struct(&mut self) -> Type {
        let name = self.fresh_name("S");
        let has_base = self.dice.percent(50);
        let structs = self.types.iter().filter(|(_, ty)| matches!(ty, Type::Struct(_)));
        let base = self.dice.pick_keyed(structs.cloned()).filter(|_| has_base);
        let mut text = format!("\n{} {name}", self.dice.pick(&["struct", "struct", "class"]));
        let mut fields = Vec::new();
        if let Some(Type::Struct(base)) = &base {
            text += &format!(" : {}", base.name);
            fields.clone_from(&base.fields);
        }
        text += " {\n";
        let bitfield_chance = self.dice.pick(&[0, if self.is_2021() { 70 } else { 0 }]);
        for _ in 0..self.dice.range(1..=4) {
            let mut field = Field { name: self.fresh_name("m"), ty: self.part_type(), width: None };
            if self.dice.percent(bitfield_chance) {
                field.ty = self.dice.pick(&[Type::INT, Type::UINT]);
                field.width = Some(self.dice.pick(&[1, 2, 3, 5, 8, 13, 20, 31, 32]));
            }
            let width = field.width.map(|width| format!(" : {width}")).unwrap_or_default();
            text += &format!("  {}{width};\n", self.declaration(&field.ty, &field.name));
            fields.push(field);
        }
        let ty = Type::Struct(Rc::new(Struct { name, base, fields }));
        let methods = self.dice.steps(0..=2, || self.method(&ty));
        let (inside, outside): (String, String) = methods.into_iter().unzip();
        self.text += &format!("{text}{inside}}};\n{outside}");
        ty
    }

    /// A value that is converted to an enum, an array or a struct without a cast.
    pub(super) fn named_value(&mut self, ty: &Type, depth: usize) -> Expression {
        let inner = depth.saturating_sub(1);
        let found = match self.dice.below(10) {
            0 | 1 if depth > 0 => self.pure_call(|result| result == ty, inner),
            2 if depth > 0 && self.is_2021() && !matches!(ty, Type::Array(_)) => {
                let [then, otherwise] = [(); 2].map(|()| self.exactly(ty, inner));
                Some(self.conditional(then, otherwise, inner))
            }
            3 | 4 if ty.is_aggregate() => {
                self.aggregate_with(ty.len()).map(|source| source.cast(ty))
            }
            _ => self
                .find_place(inner, |place| place.ty.is_a(ty))
                .map(|place| place.read().converted(ty)),
        };
        let expression = found.unwrap_or_else(|| match ty.is_aggregate() {
            true => self.numeric(Shape::Scalar, inner).cast(ty),
            false => self.constant(ty),
        });
        self.guard(expression)
    }

    /// An array or a struct with at least `length` scalars.
    pub(super) fn aggregate_with(&mut self, length: usize) -> Option<Expression> {
        let place = self.find_place(0, |place| place.ty.is_aggregate() && place.ty.len() >= length);
        Some(place?.read())
    }

    /// A list whose items and inner braces have nothing to do with the parts of `ty`.
    pub(super) fn initializer_list(&mut self, ty: &Type) -> Expression {
        let (mut parts, mut texts, mut missing) = (Vec::new(), Vec::<String>::new(), ty.len());
        while missing > 0 {
            let shape = Some(self.some_shape()).filter(|shape| shape.len() <= missing);
            let aggregate = self.aggregate_with(1).filter(|part| part.ty.len() <= missing);
            let part = match (self.dice.below(5), aggregate) {
                (0, Some(aggregate)) => aggregate,
                (1, _) => self.literal(Kind::INT),
                _ => self.numeric(shape.unwrap_or(Shape::Scalar), 1),
            };
            missing -= part.ty.len();
            texts.push(part.text.clone());
            parts.push(part);
            if self.dice.percent(20) {
                let group = texts.split_off(self.dice.below(texts.len()));
                texts.push(format!("{{{}}}", group.join(", ")));
            }
        }
        let list = Self::flattened(format!("{{{}}}", texts.join(", ")), ty, parts);
        self.guard(list)
    }
}
