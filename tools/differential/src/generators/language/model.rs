//! Expressions and statements, each as its text and a closure that computes it.

use std::rc::Rc;

use super::Language;
use super::numbers::Number;
use super::types::Type;

/// How many words the results are hashed into.
pub const RESULTS: usize = 32;

/// Something whose result HLSL or Vulkan leaves open, and the innermost guard around it.
pub struct Undefined(pub Option<u64>);

/// The scalars of a value, in the order of an initialiser list: a matrix goes row by row.
pub type Value = Vec<Number>;

pub type Action<T> = Rc<dyn Fn(&mut Machine) -> Result<T, Undefined>>;

/// The state of a running program. Nothing recurses, so each variable has fixed cells.
#[derive(Default)]
pub struct Machine {
    pub cells: Vec<Number>,
    /// The cells of the object of each method that is running.
    pub objects: Vec<Vec<usize>>,
    pub results: [u32; RESULTS],
}

impl Machine {
    pub fn load(&self, cells: &[usize]) -> Value {
        cells.iter().map(|&cell| self.cells[cell]).collect()
    }

    pub fn store(&mut self, cells: &[usize], value: &[Number]) {
        cells.iter().zip(value).for_each(|(&cell, &number)| self.cells[cell] = number);
    }
}

/// How tightly the outermost operator of an expression binds.
pub type Precedence = u8;
pub const CONDITIONAL: Precedence = 0;
pub const PREFIX: Precedence = 11;
pub const POSTFIX: Precedence = 12;

#[derive(Clone)]
pub struct Expression {
    pub text: String,
    pub precedence: Precedence,
    pub ty: Type,
    pub value: Action<Value>,
}

impl Expression {
    pub fn new(
        text: String,
        precedence: Precedence,
        ty: Type,
        value: impl Fn(&mut Machine) -> Result<Value, Undefined> + 'static,
    ) -> Self {
        Self { text, precedence, ty, value: Rc::new(value) }
    }

    /// Its text, in parentheses only if it binds less tightly than `least`.
    pub fn operand(&self, least: Precedence) -> String {
        if self.precedence < least { format!("({})", self.text) } else { self.text.clone() }
    }

    /// An expression whose value is a function of this one's.
    pub fn map(
        self,
        text: String,
        precedence: Precedence,
        ty: Type,
        change: impl Fn(Value) -> Result<Value, Undefined> + 'static,
    ) -> Self {
        Self::new(text, precedence, ty, move |machine| change((self.value)(machine)?))
    }

    /// The same text, where HLSL converts it to `ty`.
    pub fn converted(self, ty: &Type) -> Self {
        let (text, precedence) = (self.text.clone(), self.precedence);
        let (from, to) = (self.ty.clone(), ty.clone());
        self.map(text, precedence, ty.clone(), move |value| from.convert(&value, &to))
    }

    pub fn cast(self, ty: &Type) -> Self {
        let text = format!("({ty}){}", self.operand(PREFIX));
        Self { text, precedence: PREFIX, ..self.converted(ty) }
    }

    /// The value of a scalar.
    pub fn number(&self, machine: &mut Machine) -> Result<Number, Undefined> {
        Ok((self.value)(machine)?[0])
    }
}

/// Where a statement goes on.
pub enum Flow {
    Next,
    Break,
    Continue,
    Return(Value),
}

#[derive(Clone)]
pub struct Statement {
    /// Whole lines.
    pub text: String,
    pub run: Action<Flow>,
}

impl Statement {
    pub fn new(
        text: String,
        run: impl Fn(&mut Machine) -> Result<Flow, Undefined> + 'static,
    ) -> Self {
        Self { text, run: Rc::new(run) }
    }

    /// One that always goes on to the next.
    pub fn simple(
        text: String,
        run: impl Fn(&mut Machine) -> Result<(), Undefined> + 'static,
    ) -> Self {
        Self::new(text, move |machine| run(machine).map(|()| Flow::Next))
    }

    pub fn sequence(statements: Vec<Self>) -> Self {
        let text = statements.iter().map(|statement| statement.text.as_str()).collect();
        Self::new(text, move |machine| {
            for statement in &statements {
                match (statement.run)(machine)? {
                    Flow::Next => {}
                    jump => return Ok(jump),
                }
            }
            Ok(Flow::Next)
        })
    }

    pub fn indented(&self) -> String {
        self.text.lines().map(|line| format!("  {line}\n")).collect()
    }
}

/// `action`, whose failures are blamed on `guard` unless they have a guard already.
fn blamed<T: 'static>(action: Action<T>, guard: u64) -> Action<T> {
    Rc::new(move |machine| {
        action(machine).map_err(|Undefined(inner)| Undefined(inner.or(Some(guard))))
    })
}

impl Language<'_> {
    /// `expression`, or a constant if it has turned out to be undefined.
    pub(super) fn guard(&self, expression: Expression) -> Expression {
        let guard = self.dice.bits();
        if self.avoided.contains(&guard) {
            return self.dice.repeatable(guard, || self.constant(&expression.ty));
        }
        Expression { value: blamed(expression.value, guard), ..expression }
    }

    /// `statement`, which declares nothing, or none if it has turned out to be undefined.
    pub(super) fn guard_statement(&self, statement: Statement) -> Statement {
        let guard = self.dice.bits();
        if self.avoided.contains(&guard) {
            return Statement::sequence(Vec::new());
        }
        Statement { run: blamed(statement.run, guard), ..statement }
    }
}
