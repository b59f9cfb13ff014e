//! The types of a generated shader. Every scalar takes four bytes.

use std::fmt;
use std::rc::Rc;

use crate::dice::Dice;

#[derive(Clone, Copy, PartialEq)]
pub enum Base {
    Uint,
    Int,
    /// Holds only integers below 256, so that arithmetic is exact in any order.
    Float,
    Bool,
}

/// A scalar, or a vector if it has several lanes.
#[derive(Clone, Copy, PartialEq)]
pub struct Vector(pub Base, pub usize);

impl fmt::Display for Vector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["uint", "int", "float", "bool"][self.0 as usize])?;
        if self.1 > 1 { write!(f, "{}", self.1) } else { Ok(()) }
    }
}

#[derive(Clone, PartialEq)]
pub enum Type {
    Vector(Vector),
    Matrix { name: String, base: Base, rows: usize, columns: usize },
    Array { name: String, element: Rc<Type>, count: usize },
    Struct { name: String, members: Vec<Type> },
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Vector(vector) => vector.fmt(f),
            Self::Matrix { name, .. } | Self::Array { name, .. } | Self::Struct { name, .. } => {
                name.fmt(f)
            }
        }
    }
}

impl Type {
    pub const UINT: Self = Self::Vector(Vector(Base::Uint, 1));

    /// A type of at most `room` scalars. It adds what it needs to `declarations`.
    pub fn random(dice: &Dice, room: usize, has_matrices: bool, declarations: &mut String) -> Self {
        let base = dice.pick(&[
            Base::Uint,
            Base::Uint,
            Base::Uint,
            Base::Int,
            Base::Float,
            Base::Float,
            Base::Bool,
        ]);
        let (count, name) = (dice.range(2..=4), format!("T{:x}", dice.word() >> 4));
        let mut part = || Self::random(dice, room / count, has_matrices, declarations);
        let (ty, declaration) = match dice.below(room.clamp(1, 10)) {
            0 => return Self::Vector(Vector(base, 1)),
            1 | 2 => return Self::Vector(Vector(base, count.min(room))),
            5 if has_matrices && base != Base::Bool => {
                let (rows, columns) = (dice.range(2..=3), dice.range(2..=3));
                let declaration =
                    format!("typedef matrix<{}, {rows}, {columns}> {name}", Vector(base, 1));
                (Self::Matrix { name, base, rows, columns }, declaration)
            }
            3 | 5 | 7 => {
                let element = Rc::new(part());
                let declaration = format!("ARRAY({name}, {element}, {count})");
                (Self::Array { name, element, count }, declaration)
            }
            _ => {
                let members: Vec<_> =
                    (0..count).map(|_| dice.step(&mut part).unwrap_or(Self::UINT)).collect();
                let list =
                    (0..).zip(&members).map(|(index, member)| format!("{member} m{index}; "));
                let declaration = format!("struct {name} {{ {}}}", list.collect::<String>());
                (Self::Struct { name, members }, declaration)
            }
        };
        *declarations += &format!("{declaration};\n");
        ty
    }

    /// The members, elements or lanes, each with the text that selects it.
    pub fn parts(&self) -> Vec<(String, Self)> {
        match self {
            Self::Vector(Vector(_, 1)) => Vec::new(),
            &Self::Vector(Vector(base, lanes)) => {
                let lane = |name| (format!(".{name}"), Self::Vector(Vector(base, 1)));
                "xyzw".chars().take(lanes).map(lane).collect()
            }
            &Self::Matrix { base, rows, columns, .. } => {
                let cell = |n| format!("[{}][{}]", n / columns, n % columns);
                (0..rows * columns).map(|n| (cell(n), Self::Vector(Vector(base, 1)))).collect()
            }
            Self::Array { element, count, .. } => {
                (0..*count).map(|index| (format!("[{index}]"), (**element).clone())).collect()
            }
            Self::Struct { members, .. } => (0..)
                .zip(members)
                .map(|(index, member)| (format!(".m{index}"), member.clone()))
                .collect(),
        }
    }

    /// The scalars in the order of memory, each with the text that selects it.
    pub fn leaves(&self) -> Vec<(String, Base)> {
        if let Self::Vector(Vector(base, 1)) = self {
            return vec![(String::new(), *base)];
        }
        let of_part = |(outer, part): (String, Self)| {
            part.leaves().into_iter().map(move |(inner, base)| (format!("{outer}{inner}"), base))
        };
        self.parts().into_iter().flat_map(of_part).collect()
    }

    /// Whether a part at any depth, or the whole, has the type `wanted`.
    pub fn holds(&self, wanted: &Self) -> bool {
        self == wanted || self.parts().iter().any(|(_, part)| part.holds(wanted))
    }

    /// Adds the words of a value to a constant buffer, which has rows of four that no vector
    /// straddles. A struct and each element of an array start a row.
    pub fn pack(&self, words: &mut impl Iterator<Item = u32>, buffer: &mut Vec<u32>) {
        let start_row = |buffer: &mut Vec<u32>| buffer.resize(buffer.len().next_multiple_of(4), 0);
        if let &Self::Vector(Vector(_, lanes)) = self {
            if buffer.len() % 4 + lanes > 4 {
                start_row(buffer);
            }
            return buffer.extend(words.take(lanes));
        }
        for (index, (_, part)) in self.parts().into_iter().enumerate() {
            if index == 0 || matches!(self, Self::Array { .. }) {
                start_row(buffer);
            }
            part.pack(words, buffer);
        }
    }

    /// A random value: its words in the order of memory, and its initialiser.
    pub fn constant(&self, dice: &Dice) -> (Vec<u32>, String) {
        let mut words = Vec::new();
        let initialiser = self.initialiser(&mut |base| {
            let (bits, literal) = base.constant(dice);
            words.push(bits);
            literal
        });
        (words, initialiser)
    }

    pub fn has_struct(&self) -> bool {
        matches!(self, Self::Struct { .. })
            || self.parts().iter().any(|(_, part)| part.has_struct())
    }

    /// An initialiser, in both languages. Braces around a scalar would crash clang.
    pub fn initialiser(&self, scalar: &mut impl FnMut(Base) -> String) -> String {
        match self {
            Self::Vector(_) | Self::Matrix { .. } => self.flat_list(scalar),
            Self::Array { .. } | Self::Struct { .. } => format!("{{ {} }}", self.flat_list(scalar)),
        }
    }

    fn flat_list(&self, scalar: &mut impl FnMut(Base) -> String) -> String {
        if let Self::Vector(Vector(base, 1)) = self {
            return scalar(*base);
        }
        let parts: Vec<_> = self.parts().iter().map(|(_, part)| part.flat_list(scalar)).collect();
        let list = parts.join(", ");
        match self {
            Self::Vector(_) | Self::Matrix { .. } => format!("CONSTRUCT({self}, {list})"),
            Self::Array { .. } | Self::Struct { .. } => list,
        }
    }
}

impl Base {
    /// A random value: its bits in a buffer, and its literal.
    pub fn constant(self, dice: &Dice) -> (u32, String) {
        let word = dice.edgy_word();
        match self {
            Self::Uint => (word, format!("{word}u")),
            Self::Int => ((word as i32 / 2) as u32, (word as i32 / 2).to_string()),
            Self::Float => (f32::from(word as u8).to_bits(), format!("{}.0f", word as u8)),
            Self::Bool => (word & 1, (word & 1 == 1).to_string()),
        }
    }
}
