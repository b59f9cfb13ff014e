//! Statements. Every loop has a small bound, and every jump leads forwards.

use std::ops::RangeInclusive;

use super::expressions::Use;
use super::types::{Scalar, Type};
use super::{C, Kind, fresh_name};

const COUNTER: Type = Type::Scalar(Scalar::Integer { bytes: 4, is_signed: false });

fn hash_in(value: &str) -> String {
    format!("hash = hash * 16777619u + (uint32_t)((uint64_t){value} * 0x100000001u >> 32);")
}

fn is_array(ty: &Type) -> bool {
    matches!(ty, Type::Array(..))
}

impl C<'_> {
    fn line(&self, text: &str) -> String {
        format!("{}{text}\n", "  ".repeat(self.depth + 1))
    }

    pub(super) fn statements(&mut self, count: RangeInclusive<usize>) -> String {
        self.dice.steps(count, || self.statement()).into_iter().flatten().collect()
    }

    /// Hashes some of each variable from the `first` on.
    pub(super) fn observe(&self, first: usize) -> String {
        let is_scalar = |it: &Type| matches!(it, Type::Scalar(_));
        let some = self.scope[first..].chunks(1).filter_map(|variable| {
            let place = || self.place_in(variable, &is_scalar, Use::Read);
            self.dice.named_step(variable[0].key, || [place(), place()])
        });
        some.flatten().flatten().map(|(text, _)| self.line(&hash_in(&text))).collect()
    }

    /// Statements in braces, from which `jumps` may be made too.
    fn block(&mut self, jumps: &[&str]) -> String {
        let (outer, outer_jumps) = (self.scope.len(), self.jumps.len());
        self.jumps.extend(jumps.iter().map(|&it| it.to_owned()));
        self.depth += 1;
        let body = self.statements(1..=3) + &self.observe(outer);
        self.depth -= 1;
        self.scope.truncate(outer);
        self.jumps.truncate(outer_jumps);
        format!("{{\n{body}{}", self.line("}").trim_end())
    }

    pub(super) fn local(&mut self) -> String {
        let (name, ty) = (fresh_name(self.dice, "v"), self.some_type());
        let value = if is_array(&ty) { self.initializer(&ty) } else { self.value(&ty) };
        let line = self.line(&format!("{} = {value};", ty.declare(&name)));
        self.declare(&name, ty, Kind::Value);
        line
    }

    fn statement(&mut self) -> Option<String> {
        let dice = self.dice;
        let text = match dice.below(if self.depth < 2 { 22 } else { 15 }) {
            0 => return Some(self.local()),
            1 | 2 => hash_in(&self.expression(dice.pick(&[32, 64]), 3)),
            3..7 => {
                let (place, ty) = self.place(&|it| !is_array(it), Use::Write)?;
                format!("{place} = {};", self.value(&ty))
            }
            7 | 8 => self.pointer()?,
            9 => self.redirection()?,
            10 | 11 => self.call()?,
            12 => self.byte_operation()?,
            13 => self.walk()?,
            14 => format!("if ({}) {}", self.condition(1), dice.pick(&self.jumps)),
            15 | 16 => format!("if ({}) {}", self.condition(2), self.block(&[])),
            17 => {
                format!("if ({}) {} else {}", self.condition(2), self.block(&[]), self.block(&[]))
            }
            18 | 19 => self.counted_loop(),
            20 => self.switch(),
            _ => {
                let label = fresh_name(dice, "end");
                let jump = format!("goto {label};");
                format!("{} {label}:;", self.block(&[&jump, &jump]))
            }
        };
        Some(self.line(&text))
    }

    fn pointer(&mut self) -> Option<String> {
        let (_, ty) = self.place(&|it| !is_array(it), Use::Address)?;
        let (name, address) = (fresh_name(self.dice, "q"), self.address(&self.scope, &ty)?);
        let text = format!("{ty} *{name} = {address};");
        self.declare(&name, ty, Kind::Pointer);
        Some(text)
    }

    fn redirection(&self) -> Option<String> {
        let pointers = self.scope.iter().enumerate().filter(|(_, it)| it.kind == Kind::Pointer);
        let (age, pointer) = self.dice.pick_keyed(pointers.map(|it| (it.1.key, it)))?;
        Some(format!("{} = {};", pointer.name, self.address(&self.scope[..age], &pointer.ty)?))
    }

    fn call(&mut self) -> Option<String> {
        let function = self.dice.pick_keyed(self.functions.iter().cloned())?;
        let mut list = "hash".to_owned();
        for (ty, kind) in &function.parameters {
            let fresh = || format!("({ty}[]){{{}}}", self.initializer(ty));
            let argument = match kind {
                Kind::Pointer => self.address(&self.scope, ty).unwrap_or_else(fresh),
                _ => self.value(ty),
            };
            list += &format!(", {argument}");
        }
        let name = fresh_name(self.dice, "v");
        let text = format!("{} {name} = {}({list});", function.result, function.name);
        self.declare(&name, function.result, Kind::Value);
        Some(text)
    }

    /// Treats arrays of integers as bytes.
    fn byte_operation(&self) -> Option<String> {
        let dice = self.dice;
        let has_integers = |it: &Type| {
            is_array(it) && matches!(it.element(), Type::Scalar(Scalar::Integer { .. }))
        };
        let (to, to_type) = self.place(&has_integers, Use::Address)?;
        let (from, from_type) = self.place(&has_integers, Use::Address)?;
        let room = to_type.size().min(from_type.size());
        let most = dice.range(1..=room);
        let length = if dice.percent(30) { self.index(most + 1) } else { most.to_string() };
        let [to, from] =
            [to, from].map(|it| format!("(char *){it} + {}", self.index(room - most + 1)));
        Some(match dice.below(4) {
            0 => format!("__builtin_memset({to}, hash, {length});"),
            1 => hash_in(&format!("(__builtin_memcmp({to}, {from}, {length}) < 0)")),
            _ => format!("__builtin_memmove({to}, {from}, {length});"),
        })
    }

    /// Runs a pointer along an array, until some element stops it.
    fn walk(&mut self) -> Option<String> {
        let (array, ty) = self.place(&is_array, Use::Address)?;
        let (name, element, count) = (fresh_name(self.dice, "q"), ty.element(), ty.parts().len());
        self.declare(&name, element.clone(), Kind::Pointer);
        let (update, stop) = (self.value(&element), self.condition(0));
        let observed = self.observe(self.scope.len() - 1).replace('\n', "");
        self.scope.pop();
        Some(format!(
            "{{ {element} *start = {array}, *{name} = start; \
             for (; {name} {} start + {count} && !({stop}); {name}++) {{ {observed} *{name} = {update}; }} \
             {} }}",
            self.dice.pick(&["!=", "<"]),
            hash_in(&format!("({name} - start)")),
        ))
    }

    fn counted_loop(&mut self) -> String {
        let (dice, name) = (self.dice, fresh_name(self.dice, "i"));
        let bound = if dice.percent(50) { self.index(6) } else { dice.range(1..=9).to_string() };
        self.declare(&name, COUNTER, Kind::Constant);
        let body = self.block(&["break;", "continue;"]);
        self.scope.pop();
        format!("for (uint32_t {name} = 0, end = {bound}; {name} < end; {name}++) {body}")
    }

    fn switch(&mut self) -> String {
        let (dice, mut value) = (self.dice, 0);
        let selector = self.expression(dice.pick(&[32, 64]), 1);
        let cases = (0..dice.range(2..=4)).filter_map(|_| {
            value += dice.range(1..=2);
            let end = dice.pick(&["break; ", "break; ", ""]);
            dice.step(|| format!("case {value}: {} {end}", self.block(&["break;"])))
        });
        format!("switch ({selector} & 7) {{ {}default: hash++; }}", cases.collect::<String>())
    }
}
