//! Types of objects in memory, and where each version of clang puts their parts.
//!
//! Clang 23's rules are also the scalar layout, in which the host holds buffers.

use crate::dice::Dice;
use crate::generators::frame::Dialect;
use crate::generators::values::{Scalar, Type};

#[derive(Clone, PartialEq)]
pub enum Shape {
    Value(Type),
    Array(Box<Shape>, usize),
    Struct(Vec<Shape>),
}

impl Shape {
    /// A shape of at most `room` scalars.
    pub fn random(dice: &Dice, scalars: &[Scalar], room: usize) -> Self {
        let count = dice.pick(&[2, 2, 3, 3, 4, dice.range(1..=8)]).min(room);
        let part = || Self::random(dice, scalars, room / count);
        let value = |lanes| Self::Value(Type { scalar: dice.pick(scalars), lanes });
        match dice.below(room.min(10)) {
            0 => value(None),
            1 | 2 => value(Some(count)),
            3 | 5 | 7 => Self::Array(Box::new(part()), count),
            _ => {
                let first = dice.step(part).unwrap_or(Self::Value(Type::WORD));
                let rest = dice.steps(count - 1..=count - 1, part);
                Self::Struct([first].into_iter().chain(rest).collect())
            }
        }
    }

    pub fn text(&self, dialect: Dialect) -> String {
        match self {
            Self::Value(ty) => ty.to_string(),
            Self::Array(element, count) => format!("[{count} x {}]", element.text(dialect)),
            Self::Struct(members) => {
                self.enclose(dialect, members.iter().map(|member| member.text(dialect)))
            }
        }
    }

    /// The constant that has these bytes.
    pub fn constant(&self, dialect: Dialect, bytes: &[u8]) -> String {
        if let Self::Value(Type { scalar, lanes: None }) = self {
            let own = bytes[..self.size(dialect)].iter().rev();
            let bits = own.fold(0, |bits, &byte| bits << 8 | u64::from(byte));
            return match scalar {
                Scalar::Int(_) => bits.to_string(),
                Scalar::Float(16) => format!("0xH{bits:04X}"),
                Scalar::Float(32) => {
                    format!("0x{:X}", f64::from(f32::from_bits(bits as u32)).to_bits())
                }
                Scalar::Float(_) => format!("0x{bits:X}"),
            };
        }
        let parts = self.parts(dialect).into_iter().map(|(offset, part)| {
            format!("{} {}", part.text(dialect), part.constant(dialect, &bytes[offset..]))
        });
        self.enclose(dialect, parts)
    }

    fn enclose(&self, dialect: Dialect, parts: impl Iterator<Item = String>) -> String {
        let list = parts.collect::<Vec<_>>().join(", ");
        match (self, dialect) {
            (Self::Value(_), _) => format!("<{list}>"),
            (Self::Array(..), _) => format!("[{list}]"),
            (Self::Struct(_), Dialect::Clang22) => format!("<{{ {list} }}>"),
            (Self::Struct(_), Dialect::Clang23) => format!("{{ {list} }}"),
        }
    }

    fn alignment(&self, dialect: Dialect) -> usize {
        match (self, dialect) {
            (Self::Value(ty), Dialect::Clang22) => {
                (ty.count() * ty.width() / 8).next_power_of_two()
            }
            (Self::Value(ty), Dialect::Clang23) => ty.width() / 8,
            (Self::Array(element, _), _) => element.alignment(dialect),
            (Self::Struct(_), Dialect::Clang22) => 1,
            (Self::Struct(members), Dialect::Clang23) => {
                members.iter().map(|member| member.alignment(dialect)).fold(1, usize::max)
            }
        }
    }

    pub fn size(&self, dialect: Dialect) -> usize {
        let end = self.parts(dialect).pop().map(|(offset, last)| offset + last.size(dialect));
        let alignment = self.alignment(dialect);
        end.map_or(alignment, |end| end.next_multiple_of(alignment))
    }

    /// The lanes, elements or members, with their offsets.
    pub fn parts(&self, dialect: Dialect) -> Vec<(usize, Self)> {
        let parts = match self {
            Self::Value(ty) => vec![Self::Value(ty.element()); ty.lanes.unwrap_or(0)],
            Self::Array(element, count) => vec![(**element).clone(); *count],
            Self::Struct(members) => members.clone(),
        };
        let mut end: usize = 0;
        let place = |part: Self| {
            let is_packed = dialect == Dialect::Clang22;
            let offset =
                if is_packed { end } else { end.next_multiple_of(part.alignment(dialect)) };
            end = offset + part.size(dialect);
            (offset, part)
        };
        parts.into_iter().map(place).collect()
    }

    /// The shape and all that it holds at any depth, with their offsets.
    pub fn descendants(&self, dialect: Dialect) -> Vec<(usize, Self)> {
        let mut all = vec![(0, self.clone())];
        for (start, part) in self.parts(dialect) {
            let inner = part.descendants(dialect).into_iter();
            all.extend(inner.map(|(offset, shape)| (start + offset, shape)));
        }
        all
    }

    /// The scalars, with their offsets.
    pub fn leaves(&self, dialect: Dialect) -> Vec<(usize, Scalar)> {
        let leaf = |(offset, shape)| match shape {
            Self::Value(Type { scalar, lanes: None }) => Some((offset, scalar)),
            _ => None,
        };
        self.descendants(dialect).into_iter().filter_map(leaf).collect()
    }

    /// The offsets of the bytes that are not padding.
    pub fn leaf_bytes(&self, dialect: Dialect) -> Vec<usize> {
        let bytes = |(offset, scalar): (usize, Scalar)| offset..offset + scalar.bits() / 8;
        self.leaves(dialect).into_iter().flat_map(bytes).collect()
    }
}
