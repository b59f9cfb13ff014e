//! Places and expressions. Arithmetic is on `uint` and its vectors, where every result is defined.

use super::types::{Base, Type, Vector};
use super::{Hlsl, Storage, Variable};

/// An lvalue, and the variable that it is a part of.
pub struct Place {
    pub text: String,
    pub ty: Type,
    pub variable: u64,
}

impl Hlsl<'_> {
    /// Descends from a variable that `suits` for as long as `goes_on` accepts a part.
    fn descend(
        &self,
        suits: impl Fn(&Variable) -> bool,
        goes_on: impl Fn(&Type, &Type) -> bool,
    ) -> Option<Place> {
        let dice = self.dice;
        let variables = self.scope.iter().filter(|variable| suits(variable));
        let variable = dice.pick_keyed(variables.map(|variable| (variable.key, variable)))?;
        let (mut text, mut ty) = (variable.name.clone(), variable.ty.clone());
        loop {
            let mut parts = ty.parts();
            parts.retain(|(_, part)| goes_on(&ty, part));
            if parts.is_empty() {
                return Some(Place { text, ty, variable: variable.key });
            }
            let (selector, part) = dice.pick(&parts);
            text += &dice.step(|| self.dynamic_selector(&ty)).flatten().unwrap_or(selector);
            ty = part;
        }
    }

    fn dynamic_selector(&self, ty: &Type) -> Option<String> {
        let dice = self.dice;
        let index = |count: usize| {
            let is_word = |variable: &&Variable| variable.ty == Type::UINT;
            let words =
                self.scope.iter().filter(is_word).map(|word| (word.key, word.name.as_str()));
            let word = dice.pick_keyed(words.chain([(0, "hash")])).expect("there is the hash");
            if let Some(counter) = self.counter.as_ref().filter(|_| dice.percent(50)) {
                return format!("[{counter} % {count}u]");
            }
            format!("[({word} >> {}) % {count}u]", dice.pick(&[0, 0, 3, 9]))
        };
        match *ty {
            Type::Array { count, .. } if dice.percent(60) => Some(index(count)),
            Type::Vector(Vector(_, lanes)) if dice.percent(25) => Some(index(lanes)),
            Type::Matrix { rows, columns, .. } if dice.percent(30) => {
                Some(index(rows) + &index(columns))
            }
            _ => None,
        }
    }

    /// A place of exactly this type.
    pub(super) fn place_of(
        &self,
        wanted: &Type,
        suits: impl Fn(&Variable) -> bool,
    ) -> Option<Place> {
        self.descend(
            |variable| suits(variable) && variable.ty.holds(wanted),
            |_, part| part.holds(wanted),
        )
    }

    /// A scalar or a vector.
    pub(super) fn vector_place(&self, is_written: bool) -> Option<(String, Vector)> {
        let stops_at_vector = self.dice.percent(60);
        let place = self.descend(
            |variable| !is_written || variable.storage != Storage::ReadOnly,
            |whole, _| !(stops_at_vector && matches!(whole, Type::Vector(_))),
        )?;
        let Type::Vector(vector) = place.ty else { unreachable!("any other type has parts") };
        Some((place.text, vector))
    }

    /// An expression of any scalar or vector type.
    pub(super) fn converted(&self, vector: Vector, depth: usize) -> String {
        let words = self.expression(vector.1, depth);
        match vector.0 {
            Base::Uint => words,
            Base::Int => format!("CAST({vector}, {words})"),
            Base::Float => format!("CAST({vector}, {words} & 255u)"),
            Base::Bool => format!("CAST({vector}, {words} & 4u)"),
        }
    }

    /// An expression of `uint`, with this many lanes.
    pub(super) fn expression(&self, lanes: usize, depth: usize) -> String {
        let made = self.dice.step(|| match depth == 0 || self.dice.percent(25) {
            true => self.operand(lanes),
            false => self.operation(lanes, depth - 1),
        });
        made.unwrap_or_else(|| Self::construct(lanes, || "hash".to_owned()))
    }

    fn construct(lanes: usize, mut lane: impl FnMut() -> String) -> String {
        if lanes == 1 {
            return lane();
        }
        format!(
            "CONSTRUCT(uint{lanes}, {})",
            (0..lanes).map(|_| lane()).collect::<Vec<_>>().join(", ")
        )
    }

    fn operand(&self, lanes: usize) -> String {
        let dice = self.dice;
        let Some((text, Vector(base, count))) =
            self.vector_place(false).filter(|_| dice.percent(85))
        else {
            return Self::construct(lanes, || Base::Uint.constant(dice).1);
        };
        let words = if base == Base::Uint {
            text
        } else {
            format!("CAST({}, {text})", Vector(Base::Uint, count))
        };
        match count {
            1 => Self::construct(lanes, || words.clone()),
            _ if count == lanes && dice.percent(60) => words,
            _ => format!(
                "{words}.{}",
                (0..lanes).map(|_| dice.pick(&['x', 'y', 'z', 'w'][..count])).collect::<String>()
            ),
        }
    }

    fn operation(&self, lanes: usize, depth: usize) -> String {
        let (dice, words) = (self.dice, Vector(Base::Uint, lanes));
        let next = || self.expression(lanes, depth);
        let signed = |words: String| format!("CAST({}, {words})", Vector(Base::Int, lanes));
        let float = || self.converted(Vector(Base::Float, lanes), depth);
        match dice.below(20) {
            0..=5 => {
                format!("({} {} {})", next(), dice.pick(&["+", "-", "*", "&", "|", "^"]), next())
            }
            6 => format!("({} {} ({} & 31u))", next(), dice.pick(&["<<", ">>"]), next()),
            7 => format!("({} {} (({} & 255u) + 1u))", next(), dice.pick(&["/", "%"]), next()),
            8 => {
                let (operator, right) =
                    (dice.pick(&["/", "%", ">>"]), format!("({} & 15u) + 1u", next()));
                format!("CAST({words}, {} {operator} {})", signed(next()), signed(right))
            }
            9 => format!("{}({}, {})", dice.pick(&["min", "max", "LESS"]), next(), next()),
            10 => {
                let name = dice.pick(&["min", "max", "LESS"]);
                format!("CAST({words}, {name}({}, {}))", signed(next()), signed(next()))
            }
            11 => format!(
                "{}({})",
                dice.pick(&["countbits", "reversebits", "firstbitlow", "firstbithigh"]),
                next()
            ),
            12 => format!("{}({}, {}, {})", dice.pick(&["IF_ODD", "mad"]), next(), next(), next()),
            13 => format!("CAST({words}, {} * {} + {})", float(), float(), float()),
            14 => format!("({} ? {} : {})", self.condition(depth), next(), next()),
            15 if lanes > 1 => Self::construct(lanes, || self.expression(1, depth.min(1))),
            15 => {
                let count = dice.range(2..=4);
                format!("dot({}, {})", self.expression(count, depth), self.expression(count, depth))
            }
            _ => self.idiom(&self.operand(lanes), &self.operand(lanes)),
        }
    }

    /// A pattern that the optimiser turns into an intrinsic or into a narrow or wide type.
    fn idiom(&self, a: &str, b: &str) -> String {
        let bits = self.dice.range(1..=31);
        match self.dice.below(6) {
            0 => format!("({a} << {bits}u | {b} >> {}u)", 32 - bits),
            1 => {
                format!("({a} << 24u | ({a} & 0xff00u) << 8u | ({a} >> 8u & 0xff00u) | {a} >> 24u)")
            }
            2 => format!("(max({a}, {b}) - {b})"),
            3 => format!("(min({a}, ~{b}) + {b})"),
            4 => format!("(LESS({b}, {a}) - LESS({a}, {b}))"),
            _ => format!("(({a} & 0xffu) % (({b} & 15u) + 1u))"),
        }
    }

    /// An expression of `bool`.
    pub(super) fn condition(&self, depth: usize) -> String {
        let dice = self.dice;
        let word = || self.expression(1, depth);
        match dice.below(6) {
            0 => format!("{} {} {}", word(), dice.pick(&["<", ">=", "==", "!="]), word()),
            1 => format!("any({} & 5u)", self.expression(dice.range(2..=4), depth)),
            2 => format!(
                "(({} & 1u) != 0u {} ({} & 2u) == 0u)",
                word(),
                dice.pick(&["&&", "||"]),
                word()
            ),
            _ => format!("({} & {}u) != 0u", word(), 1 << dice.below(8)),
        }
    }
}
