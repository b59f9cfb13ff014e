//! Statements that declare, assign, call, and hash values into the results.

use std::ops::RangeInclusive;

use super::Language;
use super::model::{Expression, POSTFIX, PREFIX, RESULTS, Statement};
use super::numbers::{Kind, Number, Operator};
use super::operators::ARITHMETIC;
use super::places::{Place, Storage};
use super::types::{Shape, Type};

impl Language<'_> {
    pub(super) fn statements(&mut self, count: RangeInclusive<usize>) -> Vec<Statement> {
        self.dice.steps(count, || self.statement()).into_iter().flatten().collect()
    }

    fn statement(&mut self) -> Option<Statement> {
        match self.dice.below(100) {
            0..18 => Some(self.local(self.some_type())),
            18..36 => self.target(|_| true).map(|place| self.assignment_to(place)),
            36..54 => self.update().map(|update| self.effect(update)),
            54..74 if !self.context.is_pure => self.call_statement(),
            74..78 if !self.context.is_pure => Some(self.static_local()),
            78..81 if !self.context.is_pure => self.round_trip(),
            _ => self.control(),
        }
    }

    pub(super) fn local(&mut self, ty: Type) -> Statement {
        let is_const = ty.numeric().is_some() && self.dice.percent(10);
        let storage = if is_const { Storage::ReadOnly } else { Storage::Local };
        self.variable_with_value(if is_const { "const " } else { "" }, &ty, storage)
    }

    /// Declares a variable after the words in `prefix`, with an initialiser.
    pub(super) fn variable_with_value(
        &mut self,
        prefix: &str,
        ty: &Type,
        storage: Storage,
    ) -> Statement {
        let (name, key) = (self.fresh_name("v"), self.dice.bits());
        let declaration = self.declaration(ty, &name);
        let is_list = !matches!(ty, Type::Enum(_))
            && self.dice.percent(if ty.is_aggregate() { 65 } else { 15 });
        let value = if is_list { self.initializer_list(ty) } else { self.convertible(ty, 2) };
        let place = self.allocate(&name, ty, storage);
        self.scope.push((key, place.clone()));
        Statement::simple(format!("{prefix}{declaration} = {};\n", value.text), move |machine| {
            (value.value)(machine).and_then(|value| place.assign(machine, &value))
        })
    }

    /// A variable that gets its value when its declaration is first reached.
    fn static_local(&mut self) -> Statement {
        let has_run = self.allocate("", &Type::BOOL, Storage::Shared);
        let first = self.variable_with_value("static ", &self.some_type(), Storage::Shared);
        Statement::simple(first.text, move |machine| {
            if !has_run.clone().read().number(machine)?.is_true() {
                (first.run)(machine)?;
            }
            has_run.assign(machine, &[Number::bool(true)])
        })
    }

    pub(super) fn assignment_to(&mut self, place: Place) -> Statement {
        let value = self.convertible(&place.ty, 2);
        Statement::simple(format!("{} = {};\n", place.text, value.text), move |machine| {
            (value.value)(machine).and_then(|value| place.assign(machine, &value))
        })
    }

    /// A compound assignment, `++` or `--`.
    fn update(&mut self) -> Option<Expression> {
        let place = self.target(|_| true)?;
        let (kind, shape) = place.ty.numeric()?;
        let is_fit = |operator: Operator| match kind {
            Kind::Bool => matches!(operator.0, "&" | "|" | "^"),
            Kind::Float(bits) => !operator.needs_integers() && (operator.0 != "%" || bits != 64),
            Kind::Signed(_) | Kind::Unsigned(_) => true,
        };
        let operator = Some(Operator(self.dice.pick(&ARITHMETIC))).filter(|&it| is_fit(it))?;
        let (symbol, target) = (operator.0, &place.text);
        let is_step = matches!(symbol, "+" | "-") && self.dice.percent(50);
        let is_postfix = is_step && self.dice.percent(50);
        let (text, operand) = if is_step {
            let one = Number { kind, raw: kind.one() };
            let text = if is_postfix {
                format!("{target}{symbol}{symbol}")
            } else {
                format!("{symbol}{symbol}{target}")
            };
            (
                text,
                Expression::new(String::new(), POSTFIX, place.ty.clone(), move |_| Ok(vec![one])),
            )
        } else {
            let operand = self.partner(operator, kind, shape, 2);
            (format!("({target} {symbol}= {})", operand.text), operand)
        };
        Some(Expression::new(text, PREFIX, place.ty.clone(), move |machine| {
            let (cells, operand) = ((place.cells)(machine)?, (operand.value)(machine)?);
            let old = machine.load(&cells);
            place.write(machine, &cells, &operator.apply_all(&old, &operand)?)?;
            Ok(if is_postfix { old } else { machine.load(&cells) })
        }))
    }

    /// Stores a value as bytes, and hashes what is loaded from there.
    fn round_trip(&mut self) -> Option<Statement> {
        let ty = Some(self.some_type()).filter(|ty| !matches!(ty, Type::Enum(_)))?;
        let (name, value) = (self.fresh_name("r"), self.exactly(&ty, 1));
        let copy = self.allocate(&name, &ty, Storage::Local);
        let observation = self.observe(copy.clone());
        let store = format!("bytes.Store<{ty}>(8, {});\n", value.text);
        let text = format!("{store}{ty} {name} = bytes.Load<{ty}>(8);\n");
        let transfer = Statement::simple(text, move |machine| {
            (value.value)(machine).and_then(|value| copy.assign(machine, &value))
        });
        Some(Statement::sequence(vec![transfer, observation]))
    }

    /// A call, after locals for it to work on.
    fn call_statement(&mut self) -> Option<Statement> {
        let function = self.some_function(|_| true)?;
        let parameters = function.parameters.iter().map(|parameter| &parameter.place.ty);
        let mut statements = Vec::new();
        for ty in function.owner.iter().chain(parameters) {
            if self.dice.percent(if ty.numeric().is_some() { 40 } else { 80 }) {
                statements.push(self.variable_with_value("", ty, Storage::Local));
            }
        }
        statements.extend(self.call(function, 1).map(|call| self.effect(call)));
        Some(Statement::sequence(statements))
    }

    /// Evaluates an expression that has side effects, perhaps under a condition.
    fn effect(&mut self, mut expression: Expression) -> Statement {
        let is_scalar = matches!(expression.ty, Type::Numeric(_, Shape::Scalar));
        if self.dice.percent(30) && is_scalar {
            let condition = self.numeric(Shape::Scalar, 1);
            expression = self.connective(condition, self.dice.pick(&["&&", "||"]), expression);
        }
        let statement = if self.dice.percent(60) && !self.context.is_pure {
            let name = self.fresh_name("r");
            let result = self.allocate(&name, &expression.ty, Storage::Local);
            let observation = self.observe(result.clone());
            let text = format!("{} {name} = {};\n", expression.ty, expression.text);
            let declaration = Statement::simple(text, move |machine| {
                (expression.value)(machine).and_then(|value| result.assign(machine, &value))
            });
            Statement::sequence(vec![declaration, observation])
        } else {
            let text = format!("{};\n", expression.text);
            Statement::simple(text, move |machine| (expression.value)(machine).map(drop))
        };
        self.guard_statement(statement)
    }

    /// Hashes the variables in scope from the index `first` on, unless the function is pure.
    pub(super) fn observe_scope(&self, first: usize) -> Vec<Statement> {
        let variables = self.scope[first..].iter().filter(|_| !self.context.is_pure);
        let observe = |(key, place): &(u64, Place)| {
            self.dice.named_step(*key, || self.observe(place.clone()))
        };
        variables.filter_map(observe).collect()
    }

    /// Hashes each scalar of `place` into one of the results.
    fn observe(&self, place: Place) -> Statement {
        let slot = self.dice.below(RESULTS);
        let cast = if matches!(place.ty, Type::Enum(_)) { "(int)" } else { "" };
        let terms = (1_u32..).step_by(2).zip(place.ty.leaves());
        let terms = terms
            .map(|(weight, leaf)| format!(" + {weight} * word({cast}{}{})", place.text, leaf.path));
        let text =
            format!("results[{slot}] = results[{slot}] * 31{};\n", terms.collect::<String>());
        let value = place.read().value;
        Statement::simple(text, move |machine| {
            let terms = (1_u32..).step_by(2).zip(value(machine)?);
            let add = |sum: u32, (weight, number): (u32, Number)| {
                sum.wrapping_add(weight.wrapping_mul(word(number)))
            };
            machine.results[slot] = terms.fold(machine.results[slot].wrapping_mul(31), add);
            Ok(())
        })
    }
}

/// The model of the overloads of `word`.
fn word(Number { kind, raw }: Number) -> u32 {
    match kind {
        Kind::Signed(64) | Kind::Unsigned(64) => {
            (raw as u32).wrapping_add(((raw >> 32) as u32).wrapping_mul(7))
        }
        _ => raw as u32,
    }
}

/// The overload of `word` that makes a `uint` of a `kind`. The sign of a float's zero is lost.
pub fn word_function(kind: Kind) -> String {
    let value = match kind {
        Kind::Signed(64) | Kind::Unsigned(64) => "uint(x) + uint(x >> 32) * 7",
        Kind::Float(_) => "int(x * 16)",
        _ => "x",
    };
    format!("uint word({} x) {{ return {value}; }}\n", kind.name())
}
