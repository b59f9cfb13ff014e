//! C's types, with the layout that they have on a 64-bit host.

use std::fmt;
use std::rc::Rc;

use super::fresh_name;
use crate::dice::Dice;

#[derive(Clone, Copy, PartialEq)]
pub enum Scalar {
    Integer {
        bytes: usize,
        is_signed: bool,
    },
    /// It holds a small whole number, so that all arithmetic is exact.
    Float {
        bytes: usize,
    },
    Bool,
}

impl Scalar {
    /// Only an integer may start as any bytes, as a buffer does.
    pub fn random(dice: &Dice, is_private: bool) -> Self {
        match dice.below(if is_private { 10 } else { 7 }) {
            0..7 => {
                Self::Integer { bytes: dice.pick(&[1, 2, 4, 4, 8]), is_signed: dice.percent(40) }
            }
            7 | 8 => Self::Float { bytes: dice.pick(&[4, 4, 8]) },
            _ => Self::Bool,
        }
    }

    /// Converts an unsigned expression.
    pub fn of(self, bits: &str) -> String {
        match self {
            Self::Integer { .. } => format!("({self}){bits}"),
            Self::Float { .. } => format!("({self})({bits} & 255)"),
            Self::Bool => format!("(bool)({bits} & 4)"),
        }
    }
}

impl fmt::Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Integer { bytes, is_signed: true } => write!(f, "int{}_t", 8 * bytes),
            Self::Integer { bytes, .. } => write!(f, "uint{}_t", 8 * bytes),
            Self::Float { bytes } => f.write_str(if bytes == 4 { "float" } else { "double" }),
            Self::Bool => f.write_str("bool"),
        }
    }
}

#[derive(Clone, PartialEq)]
pub enum Type {
    Scalar(Scalar),
    Array(Rc<Type>, usize),
    Record(Rc<Record>),
}

#[derive(PartialEq)]
pub struct Record {
    name: String,
    form: Form,
    members: Vec<Type>,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Struct,
    Packed,
    /// Of integers and arrays of them that all have eight bytes.
    Union,
    /// Three that fill a word.
    BitFields,
}

#[derive(Clone)]
pub struct Part {
    pub selector: String,
    pub ty: Type,
    /// Whether a pointer may point to it. Unions are left out, for the sake of strict aliasing.
    pub has_address: bool,
}

impl Type {
    /// Adds the definitions that it needs to `out`.
    pub fn random_struct(dice: &Dice, depth: usize, is_private: bool, out: &mut String) -> Self {
        let member = |_| {
            let ty = match dice.below(10) {
                0 | 1 if depth > 0 => Self::random_struct(dice, depth - 1, is_private, out),
                2 => Self::random_union(dice, out),
                3 => Self::random_bit_fields(dice, out),
                _ => Self::Scalar(Scalar::random(dice, is_private)),
            };
            let is_array = ty.size() <= 16 && dice.percent(35);
            if is_array { Self::Array(Rc::new(ty), dice.range(2..=5)) } else { ty }
        };
        let members = (0..dice.range(2..=4)).map(member).collect();
        let form = if dice.percent(12) { Form::Packed } else { Form::Struct };
        Self::define(dice, form, members, &[], out)
    }

    fn random_union(dice: &Dice, out: &mut String) -> Self {
        let view = |_| {
            let bytes = dice.pick(&[1, 2, 4, 8]);
            let lane = Self::Scalar(Scalar::Integer { bytes, is_signed: dice.percent(30) });
            if bytes == 8 { lane } else { Self::Array(Rc::new(lane), 8 / bytes) }
        };
        Self::define(dice, Form::Union, (0..dice.range(2..=3)).map(view).collect(), &[], out)
    }

    fn random_bit_fields(dice: &Dice, out: &mut String) -> Self {
        let (first, second) = (dice.range(2..=15), dice.range(2..=15));
        let field = |_| Self::Scalar(Scalar::Integer { bytes: 4, is_signed: dice.percent(40) });
        let widths = [first, second, 32 - first - second];
        Self::define(dice, Form::BitFields, widths.map(field).into(), &widths, out)
    }

    fn define(
        dice: &Dice,
        form: Form,
        members: Vec<Self>,
        widths: &[usize],
        out: &mut String,
    ) -> Self {
        let name = fresh_name(dice, "T");
        *out += match form {
            Form::Struct | Form::BitFields => "typedef struct {",
            Form::Packed => "typedef struct __attribute__((packed)) {",
            Form::Union => "typedef union {",
        };
        for (index, member) in members.iter().enumerate() {
            let width = widths.get(index).map(|width| format!(" : {width}")).unwrap_or_default();
            *out += &format!(" {}{width};", member.declare(&format!("m{index}")));
        }
        *out += &format!(" }} {name};\n");
        Self::Record(Rc::new(Record { name, form, members }))
    }

    pub fn declare(&self, name: &str) -> String {
        match self {
            Self::Array(element, count) => format!("{element} {name}[{count}]"),
            _ => format!("{self} {name}"),
        }
    }

    /// The element of an array, which C can neither pass nor assign, or else the type itself.
    pub fn element(&self) -> Self {
        if let Self::Array(element, _) = self { Self::clone(element) } else { self.clone() }
    }

    pub fn parts(&self) -> Vec<Part> {
        let (types, has_address) = match self {
            Self::Scalar(_) => (Vec::new(), true),
            Self::Array(element, count) => (vec![Self::clone(element); *count], true),
            Self::Record(record) => (record.members.clone(), record.form == Form::Struct),
        };
        let part = |(index, ty)| {
            let is_array = matches!(self, Self::Array(..));
            let selector = if is_array { format!("[{index}]") } else { format!(".m{index}") };
            Part { selector, ty, has_address }
        };
        types.into_iter().enumerate().map(part).collect()
    }

    /// Whether it is, or has a part that is, of a type that `suits`.
    pub fn holds(&self, suits: &dyn Fn(&Self) -> bool, needs_address: bool) -> bool {
        let leads_there =
            |it: &Part| (it.has_address || !needs_address) && it.ty.holds(suits, needs_address);
        suits(self) || self.parts().iter().any(leads_there)
    }

    pub fn initializer(&self, leaf: &mut dyn FnMut(Scalar) -> String) -> String {
        let count = match self {
            Self::Scalar(scalar) => return leaf(*scalar),
            Self::Record(record) if record.form == Form::Union => 1,
            _ => usize::MAX,
        };
        let parts = self.parts().into_iter().take(count).map(|part| part.ty.initializer(leaf));
        format!("{{{}}}", Vec::from_iter(parts).join(", "))
    }

    fn alignment(&self) -> usize {
        match self {
            Self::Scalar(_) => self.size(),
            Self::Record(record) if record.form == Form::Packed => 1,
            _ => self.parts().iter().map(|part| part.ty.alignment()).max().unwrap_or(1),
        }
    }

    /// The parts and their offsets. Bit-fields count as the word that they share.
    fn layout(&self) -> Vec<(usize, Self)> {
        let form = if let Self::Record(record) = self { record.form } else { Form::Struct };
        let mut end: usize = 0;
        let place = |Part { ty, .. }| {
            let offset = match form {
                Form::Struct => end.next_multiple_of(ty.alignment()),
                Form::Packed => end,
                Form::Union | Form::BitFields => 0,
            };
            end = offset + ty.size();
            (offset, ty)
        };
        self.parts().into_iter().map(place).collect()
    }

    pub fn size(&self) -> usize {
        match self {
            Self::Scalar(Scalar::Integer { bytes, .. } | Scalar::Float { bytes }) => *bytes,
            Self::Scalar(Scalar::Bool) => 1,
            _ => {
                let end = self.layout().last().map_or(0, |(offset, ty)| offset + ty.size());
                end.next_multiple_of(self.alignment())
            }
        }
    }

    /// Whether a byte is anything but padding.
    pub fn has_data_at(&self, byte: usize) -> bool {
        let is_in = |(offset, ty): &(usize, Self)| {
            (*offset..offset + ty.size()).contains(&byte) && ty.has_data_at(byte - offset)
        };
        matches!(self, Self::Scalar(_)) || self.layout().iter().any(is_in)
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Scalar(scalar) => scalar.fmt(f),
            Self::Array(element, count) => write!(f, "{element}[{count}]"),
            Self::Record(record) => f.write_str(&record.name),
        }
    }
}
