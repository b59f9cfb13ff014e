//! Cuts the value of each watch into parts of its variable that a debugger can show.
//!
//! SPIR-V names a part by indices, and gives it a value of exactly its type. A watch has a range of
//! bits, and any type. So the variable's type is walked down to the parts that the value fits:
//!
//! ```text
//! struct { uint a : 4; uint b : 28; } s       s.0 = %w & 15
//! watch s[0..32] = %w                         s.1 = %w >> 4
//! ```
//!
//! Weak watches get no instructions for that, and a part that would need one has no value.
//!
//! The source's integers change with the code's. One that is narrower than the output allows is
//! shown in 32 bits, and one that is wider as a struct of two words.

use cranelift_entity::EntityRef;

use super::policy::Policy;
use crate::bits::{sign_extend, truncate};
use crate::error::Result;
use crate::ir::debug::{
    DebugInfo, Encoding, Field, FragmentData, Held, Part, SourceType, SourceTypeData,
    SourceTypeKind as Kind,
};
use crate::ir::{
    Binary, Builder, Cast, Edit, Module, Op, Type, Types, Value, remove_dead_code, rewrite,
};

/// A watch of more parts than this loses the rest of its value.
const MAX_PARTS: usize = 4096;

pub(super) fn run(module: &mut Module, policy: Policy) -> Result<()> {
    retype(&mut module.pool.debug, &module.pool.types, policy);
    for function in module.functions.values_mut().filter(|function| function.has_body()) {
        rewrite(&mut module.pool, function, |builder, inst| {
            let data = &builder.function.insts[inst];
            let (fragment, value) = match data.op {
                Op::Watch(fragment, Held::Argument) => (fragment, data.args[0]),
                Op::Watch(fragment, Held::Weakly(value)) => (fragment, value),
                Op::Watch(_, Held::Promoted) => return Ok(Edit::Remove),
                _ => return Ok(Edit::Keep),
            };
            let debug = &builder.pool.debug;
            let fragment = debug.fragments[fragment].clone();
            let whole = debug.whole(debug.variables[fragment.variable].ty);
            Cutter { builder, fragment, value, room: MAX_PARTS }.part(whole);
            Ok(Edit::Remove)
        })?;
        if module.pool.debug.keeps_values {
            remove_dead_code(function);
        }
    }
    Ok(())
}

fn retype(debug: &mut DebugInfo, types: &Types, policy: Policy) {
    let mut word = None;
    for ty in (0..debug.types.len()).map(SourceType::new) {
        let is_kept = |bits| match bits {
            16 => policy.keeps(types, Type::I16),
            64 => policy.keeps(types, Type::I64),
            _ => bits == 32,
        };
        debug.types[ty].kind = match debug.types[ty].kind {
            Kind::Basic { encoding, held } if encoding == Encoding::Float || is_kept(held) => {
                continue;
            }
            Kind::Basic { encoding, held: ..=32 } => Kind::Basic { encoding, held: 32 },
            Kind::Enum { underlying, .. } if debug.scalar(underlying).is_some() => continue,
            Kind::Basic { .. } | Kind::Enum { .. } => {
                let word = *word.get_or_insert_with(|| {
                    let kind = Kind::Basic { encoding: Encoding::Unsigned, held: 32 };
                    debug.types.push(SourceTypeData {
                        name: "uint".into(),
                        bits: 32,
                        position: None,
                        kind,
                    })
                });
                let fields = [("low", 0), ("high", 32)].map(|(name, offset)| Field {
                    name: name.into(),
                    position: None,
                    part: Part { ty: word, offset, bits: 32 },
                });
                Kind::Record { fields: fields.into(), is_union: false }
            }
            Kind::Vector { lane: element, count } if debug.scalar(element).is_none() => {
                Kind::Array { element, count }
            }
            Kind::Matrix { vector: element, count, .. }
                if !matches!(debug.types[element].kind, Kind::Vector { .. }) =>
            {
                Kind::Array { element, count }
            }
            _ => continue,
        };
    }
}

struct Cutter<'a, 'b> {
    builder: &'a mut Builder<'b>,
    /// That of the watch, with the path to the current part.
    fragment: FragmentData,
    value: Value,
    room: usize,
}

impl Cutter<'_, '_> {
    /// Assigns what the watch has of a part of the variable.
    fn part(&mut self, part: Part) {
        self.room = self.room.saturating_sub(1);
        if self.builder.pool.is_undef(self.value) && self.builder.pool.debug.keeps_values {
            return;
        }
        let bits = self.fragment.offset..self.fragment.offset + self.fragment.bits;
        let is_inside = bits.start <= part.offset && part.range().end <= bits.end;
        let value = if part.offset == bits.start && self.fits(part) {
            Some(self.value)
        } else if let Some((encoding, held)) = self.builder.pool.debug.scalar(part.ty) {
            is_inside.then(|| self.scalar(part, encoding, held)).flatten()
        } else if self.room > 0 && !self.builder.pool.is_undef(self.value) {
            for (index, inner) in self.builder.pool.debug.parts_in(part, &bits) {
                self.fragment.path.push(index);
                self.part(inner);
                self.fragment.path.pop();
            }
            return;
        } else {
            None
        };
        self.assign(part, value);
    }

    fn assign(&mut self, part: Part, value: Option<Value>) {
        let builder = &mut *self.builder;
        let fragment =
            FragmentData { offset: part.offset, bits: part.bits, ..self.fragment.clone() };
        match value.filter(|&value| !builder.pool.is_undef(value)) {
            Some(value)
                if builder.pool.debug.keeps_values
                    && builder.types().bits(builder.ty(value)) > 0 =>
            {
                builder.emit_watch(fragment, Held::Argument, &[value]);
            }
            Some(value) => builder.emit_watch(fragment, Held::Weakly(value), &[]),
            None => {
                let (offset, bits) = (self.fragment.offset, self.fragment.bits);
                let (start, end) = (offset.max(part.offset), (offset + bits).min(part.range().end));
                let lost =
                    FragmentData { offset: start, bits: end.saturating_sub(start), ..fragment };
                builder.emit_watch(lost, Held::Nowhere, &[]);
            }
        }
    }

    /// Whether the whole value is one of this part's type.
    fn fits(&self, part: Part) -> bool {
        let (debug, types) = (&self.builder.pool.debug, self.builder.types());
        let ty = self.builder.ty(self.value);
        if types.scalar(ty) != Type::BOOL {
            return part.bits == debug.types[part.ty].bits && debug.fits(part.ty, types, ty);
        }
        let (lane, count) = match debug.types[part.ty].kind {
            Kind::Vector { lane, count } => (lane, count),
            _ => (part.ty, 1),
        };
        count == types.lanes(ty)
            && part.bits == self.fragment.bits
            && matches!(debug.scalar(lane), Some((Encoding::Boolean, _)))
    }

    /// The value of a scalar that lies inside the fragment, in `held` bits.
    fn scalar(&mut self, part: Part, encoding: Encoding, held: u32) -> Option<Value> {
        let (builder, mut offset) = (&mut *self.builder, part.offset - self.fragment.offset);
        let (mut value, ty) = (self.value, builder.ty(self.value));
        let lanes = u64::from(builder.types().lanes(ty));
        let is_boolean = builder.types().scalar(ty) == Type::BOOL;
        let stride = if is_boolean {
            self.fragment.bits / lanes
        } else {
            builder.types().scalar_bits(ty).into()
        };
        let lane = offset.checked_div(stride)?;
        if lanes > 1 && lane < lanes && offset + part.bits <= (lane + 1) * stride {
            (value, offset) = (builder.watched_part(value, lane as u32)?, offset % stride);
        }
        let width = builder.types().bits(builder.ty(value));
        match builder.ty(value) {
            Type::BOOL if offset > 0 => return None,
            Type::BOOL if encoding == Encoding::Boolean => return Some(value),
            Type::BOOL => {}
            _ if is_boolean || offset + part.bits > width.into() => return None,
            _ if (offset, part.bits, width) == (0, held.into(), held)
                && lanes_of(builder, value) == 1 =>
            {
                return Some(value);
            }
            _ => {}
        }
        if builder.pool.debug.keeps_values {
            return Some(cut(builder, value, offset, part.bits, (encoding, held)));
        }
        known_bits(builder, value, offset, part.bits, (encoding, held))
    }
}

fn lanes_of(builder: &Builder, value: Value) -> u32 {
    builder.types().lanes(builder.ty(value))
}

/// Computes some `bits` of a scalar or vector, as a number that is `held` in as many or more.
fn cut(
    builder: &mut Builder,
    value: Value,
    offset: u64,
    bits: u64,
    (encoding, held): (Encoding, u32),
) -> Value {
    let whole = builder.as_integer(value);
    let shifted = builder.binary_by(Binary::LShr, whole, offset);
    let exact = builder.pool.types.int(bits as u32);
    let exact = builder.resize(shifted, exact, Cast::ZeroExtend);
    let ty = match (encoding, held) {
        (Encoding::Float, 16) => return builder.bitcast(exact, Type::F16),
        (Encoding::Float, 32) => return builder.bitcast(exact, Type::F32),
        (Encoding::Float, _) => return builder.bitcast(exact, Type::F64),
        _ => builder.pool.types.int(held),
    };
    let extension = if encoding == Encoding::Signed { Cast::SignExtend } else { Cast::ZeroExtend };
    builder.resize(exact, ty, extension)
}

/// The same without an instruction: of a constant, or of a word that was widened to a subscript.
fn known_bits(
    builder: &mut Builder,
    value: Value,
    offset: u64,
    bits: u64,
    (encoding, held): (Encoding, u32),
) -> Option<Value> {
    if let Some(data) = builder.function.definition(value) {
        let is_widened =
            data.op == Op::Cast(Cast::ZeroExtend) && builder.ty(data.args[0]) == Type::I32;
        let low = (is_widened && (bits, held) == (32, 32)).then(|| data.args[0])?;
        return [(0, low), (32, builder.u32(0))]
            .into_iter()
            .find(|it| it.0 == offset)
            .map(|it| it.1);
    }
    let is_word = held == 32 && lanes_of(builder, value) == 1;
    let number = truncate(
        builder.pool.as_bits(value).filter(|_| is_word)?.checked_shr(offset as u32)?,
        bits as u32,
    );
    let is_signed = encoding == Encoding::Signed;
    Some(builder.u32(if is_signed {
        sign_extend(number, bits as u32) as u32
    } else {
        number as u32
    }))
}
