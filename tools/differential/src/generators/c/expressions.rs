//! Places and expressions. Arithmetic is on `uint32_t` and `uint64_t`, where every result is defined.

use super::types::{Scalar, Type};
use super::{C, Kind, Variable};

/// What is done with a place.
#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    Read,
    Write,
    /// Its address is taken, for a pointer that may write.
    Address,
}

impl Variable {
    pub fn place(&self) -> String {
        if self.kind == Kind::Pointer { format!("(*{})", self.name) } else { self.name.clone() }
    }
}

impl C<'_> {
    /// An lvalue whose type `suits`, in one of `variables`.
    pub(super) fn place_in(
        &self,
        variables: &[Variable],
        suits: &dyn Fn(&Type) -> bool,
        usage: Use,
    ) -> Option<(String, Type)> {
        let (dice, needs_address) = (self.dice, usage == Use::Address);
        let candidates = variables.iter().filter(|it| {
            (usage == Use::Read || it.kind != Kind::Constant) && it.ty.holds(suits, needs_address)
        });
        let variable = dice.pick_keyed(candidates.map(|it| (it.key, it)))?;
        let (mut text, mut ty) = (variable.place(), variable.ty.clone());
        loop {
            let parts = ty.parts().into_iter().filter(|it| it.has_address || !needs_address);
            let mut parts = Vec::from_iter(parts.filter(|it| it.ty.holds(suits, needs_address)));
            if parts.is_empty() || suits(&ty) && dice.percent(50) {
                return Some((text, ty));
            }
            let part = parts.swap_remove(dice.below(parts.len()));
            let dynamic = match ty {
                Type::Array(_, count) if dice.percent(60) => dice.step(|| self.index(count)),
                _ => None,
            };
            text += &dynamic.map_or(part.selector, |index| format!("[{index}]"));
            ty = part.ty;
        }
    }

    pub(super) fn place(
        &self,
        suits: &dyn Fn(&Type) -> bool,
        usage: Use,
    ) -> Option<(String, Type)> {
        self.place_in(&self.scope, suits, usage)
    }

    /// A number below `count`, in any of the types that C subscripts with.
    pub(super) fn index(&self, count: usize) -> String {
        let dice = self.dice;
        let is_counter = |it: &&Variable| it.kind == Kind::Constant && it.name.starts_with('i');
        let counters = self.scope.iter().filter(is_counter).map(|it| (it.key, it.name.as_str()));
        let counter = dice.pick_keyed(counters).filter(|_| dice.percent(70));
        let word = counter.map_or(format!("(hash >> {})", dice.below(20)), str::to_owned);
        format!("{}({word} % {count})", dice.pick(&["", "(int)", "(long)", "(uint8_t)"]))
    }

    /// A pointer to one of `variables`, or to a part of one.
    pub(super) fn address(&self, variables: &[Variable], ty: &Type) -> Option<String> {
        let one =
            || Some(format!("&{}", self.place_in(variables, &|it| it == ty, Use::Address)?.0));
        Some(match self.dice.below(5) {
            0 | 1 => format!("({} ? {} : {})", self.condition(1), one()?, one()?),
            2 => format!("({ty} *[]){{{}, {}, {}}}[{}]", one()?, one()?, one()?, self.index(3)),
            _ => one()?,
        })
    }

    /// An expression of any type but an array's.
    pub(super) fn value(&self, ty: &Type) -> String {
        if let Type::Scalar(scalar) = ty {
            return self.scalar(*scalar, 2);
        }
        let copied = self.place(&|it| it == ty, Use::Read).filter(|_| self.dice.percent(70));
        copied.map_or_else(|| format!("({ty}){}", self.initializer(ty)), |(text, _)| text)
    }

    pub(super) fn initializer(&self, ty: &Type) -> String {
        ty.initializer(&mut |scalar| self.scalar(scalar, 0))
    }

    fn scalar(&self, scalar: Scalar, depth: usize) -> String {
        let is_wide = matches!(scalar, Scalar::Integer { bytes: 8, .. });
        scalar.of(&self.expression(if is_wide { 64 } else { 32 }, depth))
    }

    /// An unsigned expression of 32 or 64 bits.
    pub(super) fn expression(&self, bits: usize, depth: usize) -> String {
        let dice = self.dice;
        let made = dice.step(|| match depth == 0 || dice.percent(20) {
            true => self.operand(),
            false => self.operation(bits, depth - 1),
        });
        format!("(uint{bits}_t){}", made.as_deref().unwrap_or("hash"))
    }

    fn operand(&self) -> String {
        let dice = self.dice;
        match self.place(&|it| matches!(it, Type::Scalar(_)), Use::Read) {
            Some((text, _)) if dice.percent(70) => text,
            _ if dice.percent(50) => "hash".to_owned(),
            _ => format!("({}ull << {})", dice.edgy_word(), dice.pick(&[0, 0, 0, 17, 32])),
        }
    }

    fn operation(&self, bits: usize, depth: usize) -> String {
        let (dice, mask) = (self.dice, bits - 1);
        let next = || self.expression(bits, depth);
        let narrow = || format!("({}){}", Scalar::random(dice, false), next());
        let small = |bytes| Scalar::Float { bytes }.of(&next());
        let builtin = |name| format!("__builtin_{name}{}", if bits == 64 { "ll" } else { "" });
        match dice.below(22) {
            0..6 => {
                format!("({} {} {})", next(), dice.pick(&["+", "-", "*", "&", "|", "^"]), next())
            }
            6 => format!("({} {} ({} & {mask}))", next(), dice.pick(&["<<", ">>"]), next()),
            7 => format!("({} {} ({} | 1))", next(), dice.pick(&["/", "%"]), next()),
            8 => {
                let operator = dice.pick(&["/", "%", ">>"]);
                format!("((int{bits}_t){} {operator} (int)(({} & 15) + 1))", next(), next())
            }
            9 => format!("({} {} {})", next(), dice.pick(&["/", "%"]), dice.range(2..=1000)),
            10 | 11 => narrow(),
            12 => self.expression(96 - bits, depth),
            13 | 14 => format!("({} ? {} : {})", self.condition(depth), next(), next()),
            15 => format!("({})", self.condition(depth)),
            16 => format!("{}({} | 8)", builtin(dice.pick(&["popcount", "clz", "ctz"])), next()),
            17 => format!("__builtin_bswap{bits}({})", next()),
            18 => format!("__builtin_rotateleft{bits}({}, {})", next(), next()),
            19 => format!("((unsigned __int128){} * {} >> {bits})", next(), next()),
            20 => {
                let (name, ty) = (dice.pick(&["add", "sub", "mul"]), Scalar::random(dice, false));
                format!("__builtin_{name}_overflow({}, {}, &({ty}){{0}})", narrow(), narrow())
            }
            _ => format!("({} * {} + {})", small(4), small(dice.pick(&[4, 8])), small(4)),
        }
    }

    pub(super) fn condition(&self, depth: usize) -> String {
        let dice = self.dice;
        let word = || format!("({}){}", Scalar::random(dice, false), self.expression(32, depth));
        let test = || format!("({} & {})", word(), 1 << dice.below(8));
        match dice.below(7) {
            0 | 1 => format!("{} {} {}", word(), dice.pick(&["<", ">=", "==", "!="]), word()),
            2 => format!("{} {} !{}", test(), dice.pick(&["&&", "||"]), test()),
            3 => dice.step(|| self.same_place()).flatten().unwrap_or_else(|| "hash & 2".to_owned()),
            _ => test(),
        }
    }

    /// Compares a pointer with another.
    fn same_place(&self) -> Option<String> {
        let pointers = self.scope.iter().filter(|it| it.kind == Kind::Pointer);
        let pointer = self.dice.pick_keyed(pointers.map(|it| (it.key, it)))?;
        let (other, _) = self.place(&|it| *it == pointer.ty, Use::Address)?;
        Some(format!("{} == &{other}", pointer.name))
    }
}
