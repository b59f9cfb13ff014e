//! Statements. Each function keeps a local `hash` of what it has seen, and returns it.

use std::ops::RangeInclusive;

use super::types::{Base, Type, Vector};
use super::{Hlsl, Storage, Variable};
use crate::generators::frame::HASH_FACTOR;

fn is_writable(variable: &Variable) -> bool {
    variable.storage != Storage::ReadOnly
}

impl Hlsl<'_> {
    fn line(&self, text: &str) -> String {
        format!("{}{text}\n", "  ".repeat(self.depth + 1))
    }

    fn mix(&self, word: &str) -> String {
        self.line(&format!("hash = hash * {HASH_FACTOR}u + {word};"))
    }

    /// The rest of a function, which ends by hashing the variables from `first_observed` on.
    pub(super) fn body(&mut self, count: RangeInclusive<usize>, first_observed: usize) -> String {
        let mut text = self.dice.steps(count, || self.statement()).concat();
        for variable in self.scope[first_observed..].iter().filter(|variable| is_writable(variable))
        {
            for (index, (path, _)) in (1..).zip(variable.ty.leaves()) {
                let leaf = || self.mix(&format!("CAST(uint, {}{path})", variable.name));
                let observed = || self.dice.percent(60).then(leaf);
                text.extend(
                    self.dice.named_step(variable.key.wrapping_add(index), observed).flatten(),
                );
            }
        }
        text + &self.line("return hash;")
    }

    /// A few statements in a scope of their own.
    fn block(&mut self) -> String {
        let outer = self.scope.len();
        self.depth += 1;
        let text = self.dice.steps(1..=2, || self.statement()).concat();
        self.depth -= 1;
        self.scope.truncate(outer);
        text
    }

    fn statement(&mut self) -> String {
        let dice = self.dice;
        let made = match dice.below(if self.depth < 2 { 22 } else { 15 }) {
            0..=3 => self.assignment(),
            4..=5 => self.copy(),
            6 => Some(self.local(self.some_type())),
            7..=9 => self.call(),
            10..=11 => self.array_loop(),
            12 => Some(self.jump()),
            13 => Some(self.guarded_division()),
            14 => None,
            15..=16 => Some(self.branch()),
            17..=20 => Some(self.counted_loop()),
            _ => Some(self.switch()),
        };
        made.unwrap_or_else(|| self.mix(&self.expression(1, 2)))
    }

    pub(super) fn local(&mut self, ty: Type) -> String {
        let (dice, name) = (self.dice, self.fresh_name("v"));
        let value = match self.place_of(&ty, |_| true).filter(|_| dice.percent(30)) {
            Some(source) => source.text,
            None => {
                let mut scalar = |base: Base| match dice.percent(25) {
                    true => self.converted(Vector(base, 1), 0),
                    false => base.constant(dice).1,
                };
                ty.initialiser(&mut scalar)
            }
        };
        let text = self.line(&format!("{ty} {name} = {value};"));
        self.declare(&name, ty, Storage::Local);
        text
    }

    fn assignment(&self) -> Option<String> {
        let (dice, (mut place, mut vector)) = (self.dice, self.vector_place(true)?);
        if vector.1 > 2 && dice.percent(30) {
            place += dice.pick(&[".xy", ".zx", ".yz"]);
            vector.1 = 2;
        }
        let operator =
            if vector.0 == Base::Uint { dice.pick(&["=", "=", "+=", "^="]) } else { "=" };
        Some(self.line(&format!("{place} {operator} {};", self.converted(vector, 2))))
    }

    fn copy(&self) -> Option<String> {
        let ty = self.some_type();
        let (to, from) = (self.place_of(&ty, is_writable)?, self.place_of(&ty, |_| true)?);
        let copy = |from: &str| format!("{} = {from};", to.text);
        let text = match self.place_of(&ty, |_| true).filter(|_| self.dice.percent(40)) {
            Some(other) => format!(
                "if ({}) {} else {}",
                self.condition(0),
                copy(&from.text),
                copy(&other.text)
            ),
            None => copy(&from.text),
        };
        Some(self.line(&text))
    }

    fn call(&mut self) -> Option<String> {
        let function = self.dice.pick_keyed(self.functions.iter().cloned())?;
        let (mut text, mut list, mut taken) = (String::new(), self.expression(1, 1), Vec::new());
        for (ty, is_inout) in function.parameters {
            let suits = |variable: &Variable| {
                !is_inout || (variable.storage == Storage::Local && !taken.contains(&variable.key))
            };
            // C++ has no reference to a vector's lane.
            let is_lane = is_inout && matches!(ty, Type::Vector(Vector(_, 1)));
            let (argument, key) = match self.place_of(&ty, suits).filter(|_| !is_lane) {
                Some(place) => (place.text, place.variable),
                None => {
                    text += &self.local(ty);
                    let local = self.scope.last().expect("it was just declared");
                    (local.name.clone(), local.key)
                }
            };
            list += &format!(", {argument}");
            taken.push(key);
        }
        Some(text + &self.line(&format!("hash ^= {}({list});", function.name)))
    }

    /// A loop that the optimiser may turn into `memcpy`, `memmove` or `memset`.
    fn array_loop(&self) -> Option<String> {
        let (dice, ty) = (self.dice, self.some_type());
        let arrays = [ty.clone()].into_iter().chain(ty.parts().into_iter().map(|(_, part)| part));
        let ty = arrays.into_iter().find(|ty| matches!(ty, Type::Array { .. }))?;
        let Type::Array { element, count, .. } = &ty else { return None };
        let to = self.place_of(&ty, is_writable)?.text;
        let (assignment, most) = match (dice.below(3), &**element) {
            (0, _) => (format!("{to}[i] = {to}[i + 1];"), count - 1),
            (1, Type::Vector(_)) => (format!("{to}[i] = 0;"), *count),
            _ => (format!("{to}[i] = {}[i];", self.place_of(&ty, |_| true)?.text), *count),
        };
        let limit = dice.pick(&[format!("{most}u"), format!("hash % {}u", most + 1)]);
        Some(self.line(&format!("for (uint i = 0; i < {limit}; i++) {assignment}")))
    }

    fn jump(&self) -> String {
        let jumps = &["return hash", "break", "continue", "break"]
            [..if self.counter.is_some() { 4 } else { 1 }];
        let (jump, condition) = (self.dice.pick(jumps), self.condition(1));
        self.line(&format!("if ({condition} && hash % 3u == 0u) {jump};"))
    }

    fn branch(&mut self) -> String {
        let hint = self.dice.pick(&["", "", "HINT(branch) ", "HINT(flatten) "]);
        let text = self.line(&format!("{hint}if ({}) {{", self.condition(1))) + &self.block();
        let otherwise = self.dice.steps(0..=1, || self.line("} else {") + &self.block());
        text + &otherwise.concat() + &self.line("}")
    }

    /// A division that must not be hoisted, though its operands are often invariant.
    fn guarded_division(&self) -> String {
        let (dividend, divisor) =
            (self.expression(1, 0), format!("({} & 3u)", self.expression(1, 0)));
        self.line(&format!("if ({divisor} != 0u) hash += {dividend} / {divisor};"))
    }

    /// A loop whose counter stays in scope after it.
    fn counted_loop(&mut self) -> String {
        let (dice, name) = (self.dice, self.fresh_name("i"));
        let trips = match (dice.below(10), &self.counter) {
            (0..=1, _) => format!("{} % 5u", self.expression(1, 0)),
            (2..=5, Some(outer)) => outer.clone(),
            _ => format!("{}u", dice.pick(&[0, 1, 2, 3, 3, 4])),
        };
        let hint = dice.pick(&["", "loop", "unroll", "unroll", "unroll", "unroll(2)", "unroll(4)"]);
        let hint = if hint.is_empty() { String::new() } else { format!("HINT({hint}) ") };
        let end = format!("{name}_end");
        let (start, head, tail) = match dice.below(5) {
            0 => (&*end, format!("for (; {name} != 0u; {name}--) {{"), "}".to_owned()),
            1 => ("0u", "do {".to_owned(), format!("}} while (++{name} < {end});")),
            2 => ("0u", format!("while ({name}++ < {end}) {{"), "}".to_owned()),
            _ => ("0u", format!("for (; {name} < {end}; {name}++) {{"), "}".to_owned()),
        };
        let mut text =
            self.line(&format!("uint {end} = {trips}, {name} = {start}, {name}_same = 1u;"));
        text += &self.line(&(hint + &head));
        self.declare(&name, Type::UINT, Storage::ReadOnly);
        let outer = self.counter.replace(name.clone());
        // Only optimistic propagation finds that this is never taken.
        let keep = || self.line(&format!("  if ({name}_same != 1u) {name}_same = hash;"));
        text.extend(dice.steps(0..=1, keep));
        // The closed form of this sum needs 33 bits.
        let sum = || self.line(&format!("  hash += {name} * {name};"));
        text += &if dice.percent(15) { sum() } else { self.block() };
        text.extend(dice.steps(0..=1, || "  ".to_owned() + &self.jump()));
        self.counter = outer;
        text += &self.line(&tail);
        text + &dice.steps(0..=1, || self.mix(&format!("{name} * {name}_same"))).concat()
    }

    fn switch(&mut self) -> String {
        let dice = self.dice;
        let mut text = self.line(&format!("switch ({} % 5u) {{", self.expression(1, 1)));
        let mut labels = ["case 0u", "case 1u", "case 3u", "default"];
        labels.rotate_left(dice.below(4));
        for label in labels {
            text.extend(dice.step(|| {
                let body = if dice.percent(75) { self.block() } else { String::new() };
                self.line(&format!("{label}: {{"))
                    + &body
                    + &self.line(dice.pick(&["}", "} break;", "} break;"]))
            }));
        }
        text + &self.line("}")
    }
}
