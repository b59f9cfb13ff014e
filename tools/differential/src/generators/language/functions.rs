//! Functions, methods and operator functions, with their parameters and bodies.

use std::rc::Rc;

use super::model::{Action, Expression, Flow, Statement, Value};
use super::places::{Place, Storage};
use super::types::Type;
use super::{Context, Language};

#[derive(Clone)]
pub struct Function {
    /// With its namespace, or the symbol of an operator.
    pub name: String,
    pub is_operator: bool,
    /// The struct of a method.
    pub owner: Option<Type>,
    /// Whether it changes nothing but its locals.
    pub is_pure: bool,
    pub parameters: Vec<Parameter>,
    pub result: Type,
    pub body: Action<Value>,
}

#[derive(Clone)]
pub struct Parameter {
    pub place: Place,
    pub direction: Direction,
    pub default: Option<Expression>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    In,
    Out,
    InOut,
}

impl Language<'_> {
    pub(super) fn add_function(&mut self) {
        let (key, name, is_pure) = (self.dice.bits(), self.fresh_name("f"), self.dice.percent(35));
        let (mut function, list, body) = self.function(&name, is_pure, None, true);
        let prefix = self.dice.pick(&["", "", "static ", "inline ", "[noinline] "]);
        let mut text = format!("{prefix}{} {name}({list}) {{\n{body}}}\n", function.result);
        if self.dice.percent(25) {
            text = format!("namespace n{name} {{\n{text}}}\n");
            function.name = format!("n{name}::{name}");
        }
        self.text += &format!("\n{text}");
        self.functions.push((key, function));
    }

    /// A method of `owner`: its text in the struct, and any that follows the struct.
    pub(super) fn method(&mut self, owner: &Type) -> (String, String) {
        let (key, mut name) = (self.dice.bits(), self.fresh_name("f"));
        let symbol = self.dice.pick(&["+", "*", "-", "&", "<", "==", "<<", "[]", "()"]);
        // An operator of a derived struct would hide that of its base.
        let is_taken = self.functions.iter().any(|(_, function)| function.name == symbol);
        let is_operator = self.dice.percent(40) && !is_taken && self.is_2021();
        let is_pure = is_operator || self.dice.percent(35);
        let is_outside = self.dice.percent(25);
        let (function, list, body) = self.scoped(|this| {
            this.bring_fields_into_scope(owner);
            this.function(&name, is_pure, is_operator.then_some(1), !is_operator && !is_outside)
        });
        let mut function = Function { owner: Some(owner.clone()), is_operator, ..function };
        if is_operator {
            (function.name, name) = (symbol.into(), format!("operator{symbol}"));
        }
        let result = function.result.clone();
        self.functions.push((key, function));
        if is_outside {
            let definition = format!("{result} {owner}::{name}({list}) {{\n{body}}}\n");
            return (format!("  {result} {name}({list});\n"), definition);
        }
        let definition = format!("{result} {name}({list}) {{\n{body}}}\n");
        (definition.lines().map(|line| format!("  {line}\n")).collect(), String::new())
    }

    fn bring_fields_into_scope(&mut self, owner: &Type) {
        let object = Place {
            text: "this".into(),
            ty: owner.clone(),
            storage: Storage::Shared,
            width: None,
            root: "this".into(),
            cells: Rc::new(|machine| Ok(machine.objects.last().expect("a method runs").clone())),
        };
        for mut field in object.fields() {
            if self.dice.percent(70) {
                field.text = field.text.replace("this.", "");
            }
            self.bring_into_scope(&field);
        }
    }

    /// A function, the text of its parameters, and that of its body.
    fn function(
        &mut self,
        name: &str,
        is_pure: bool,
        arity: Option<usize>,
        may_have_default: bool,
    ) -> (Function, String, String) {
        self.scoped(|this| {
            let result = this.some_type();
            this.context = Context { is_pure, result: Some(result.clone()), ..Context::default() };
            let (first_local, mut statements) = (this.scope.len(), Vec::new());
            let count = arity.unwrap_or(this.dice.range(0..=3));
            let (texts, parameters): (Vec<_>, Vec<_>) = (0..count)
                .map(|index| {
                    this.parameter(may_have_default && index + 1 == count, &mut statements)
                })
                .unzip();
            statements.extend(this.statements(1..=3));
            statements.extend(this.observe_scope(first_local));
            statements.push(this.return_statement(&result));
            let block = Statement::sequence(statements);
            let text = block.indented();
            let body: Action<_> = Rc::new(move |machine| match (block.run)(machine)? {
                Flow::Return(value) => Ok(value),
                _ => unreachable!("the last statement returns"),
            });
            let (name, is_operator, owner) = (name.to_owned(), false, None);
            let function = Function { name, is_operator, owner, is_pure, parameters, result, body };
            (function, texts.join(", "), text)
        })
    }

    /// An `out` parameter gets its first value in `prologue`.
    fn parameter(
        &mut self,
        may_have_default: bool,
        prologue: &mut Vec<Statement>,
    ) -> (String, Parameter) {
        let (name, ty) = (self.fresh_name("p"), self.some_type());
        let (word, direction) = self.dice.pick(
            &[
                ("", Direction::In),
                ("in ", Direction::In),
                ("out ", Direction::Out),
                ("inout ", Direction::InOut),
                ("in out ", Direction::InOut),
            ][..if self.context.is_pure { 2 } else { 5 }],
        );
        let mut text = format!("{word}{}", self.declaration(&ty, &name));
        let has_default = may_have_default && direction == Direction::In && !ty.is_aggregate();
        let default = Some(self.constant(&ty)).filter(|_| self.dice.percent(50) && has_default);
        if let Some(default) = &default {
            text += &format!(" = {}", default.text);
        }
        let place = self.allocate(&name, &ty, Storage::Local);
        if direction == Direction::Out {
            prologue.push(self.assignment_to(place.clone()));
        }
        self.bring_into_scope(&place);
        (text, Parameter { place, direction, default })
    }

    pub(super) fn return_statement(&mut self, result: &Type) -> Statement {
        let value = self.convertible(result, 2);
        Statement::new(format!("return {};\n", value.text), move |machine| {
            (value.value)(machine).map(Flow::Return)
        })
    }
}
