//! The source's types. Each is declared when something first has it.

use spirv::{NonsemanticShaderDebuginfo100Op as Info, StorageClass, Word};

use super::HAS_UNKNOWN_LAYOUT;
use crate::ir::Type;
use crate::ir::debug::{Encoding, Field, SourceType, SourceTypeData, SourceTypeKind as Kind};
use crate::lower::Lowering;

/// The set's tags of composite types.
const STRUCTURE: u32 = 1;
const UNION: u32 = 2;
/// The members or enumerators that one instruction has room for.
const MAX_LISTED: usize = 32_000;

impl Lowering<'_> {
    pub(super) fn source_type(&mut self, ty: SourceType) -> Word {
        self.debug.types[ty].unwrap_or_else(|| {
            let id = self.declare_source_type(&self.pool.debug.types[ty].clone());
            self.debug.types[ty] = Some(id);
            id
        })
    }

    /// Declares the other names of the basic types that are in use. The validator allows no others.
    pub(super) fn declare_aliases(&mut self) {
        for ty in self.pool.debug.types.keys() {
            if let Kind::Alias(base) = self.pool.debug.types[ty].kind
                && self.debug.types[base].is_some()
                && matches!(self.pool.debug.types[base].kind, Kind::Basic { .. })
            {
                self.source_type(ty);
            }
        }
    }

    fn declare_source_type(&mut self, data: &SourceTypeData) -> Word {
        match data.kind {
            Kind::Basic { encoding, held } => self.declare_basic(&data.name, (encoding, held)),
            Kind::Vector { lane, count } => {
                let arguments = [self.source_type(lane), self.u32(count)];
                self.shared_info(Info::DebugTypeVector, &arguments)
            }
            Kind::Matrix { vector, count, is_column_major } => {
                let order = self.bits(Type::BOOL, is_column_major.into());
                let arguments = [self.source_type(vector), self.u32(count), order];
                self.shared_info(Info::DebugTypeMatrix, &arguments)
            }
            Kind::Array { mut element, count } => {
                let mut arguments = vec![0, self.u32(count)];
                while let Kind::Array { element: inner, count } =
                    self.pool.debug.types[element].kind
                {
                    arguments.push(self.u32(count));
                    element = inner;
                }
                arguments[0] = self.source_type(element);
                self.shared_info(Info::DebugTypeArray, &arguments)
            }
            Kind::Pointer(pointee) => {
                let [class, flags] =
                    [StorageClass::Generic as u32, 0].map(|number| self.u32(number));
                let pointee = self.source_type(pointee);
                self.shared_info(Info::DebugTypePointer, &[pointee, class, flags])
            }
            Kind::Alias(base) => {
                let (name, base) = (self.debug_name(&data.name), self.source_type(base));
                let [source, line, column] = self.position(data.position);
                self.declare_info(
                    Info::DebugTypedef,
                    &[name, base, source, line, column, self.unit()],
                )
            }
            // RenderDoc shows no value of a `DebugTypeEnum`, so a number of the same name stands in.
            Kind::Enum { underlying, ref enumerators } => {
                self.declare_enum(data, underlying, enumerators);
                let number = self.pool.debug.scalar(underlying).expect("an enum is a number");
                self.declare_basic(&data.name, number)
            }
            Kind::Record { ref fields, is_union } => {
                self.declare_composite(data, if is_union { UNION } else { STRUCTURE }, fields)
            }
            Kind::Opaque => self.declare_composite(data, STRUCTURE, &[]),
        }
    }

    fn declare_basic(&mut self, name: &str, (encoding, bits): (Encoding, u32)) -> Word {
        let encoding = match encoding {
            Encoding::Boolean => 2,
            Encoding::Float => 3,
            Encoding::Signed => 4,
            Encoding::Unsigned => 6,
        };
        let [bits, encoding, flags] = [bits, encoding, 0].map(|number| self.u32(number));
        let name = self.debug_name(name);
        self.shared_info(Info::DebugTypeBasic, &[name, bits, encoding, flags])
    }

    /// The set has only enumerators of 32 bits.
    fn declare_enum(
        &mut self,
        data: &SourceTypeData,
        underlying: SourceType,
        enumerators: &[(String, i64)],
    ) {
        let mut arguments = vec![self.debug_name(&data.name), self.source_type(underlying)];
        arguments.extend(self.position(data.position));
        arguments.extend([self.unit(), self.size(data.bits), self.u32(0)]);
        let range = i64::from(i32::MIN)..=i64::from(u32::MAX);
        for (name, value) in enumerators.iter().filter(|it| range.contains(&it.1)).take(MAX_LISTED)
        {
            arguments.extend([self.u32(*value as u32), self.debug_name(name)]);
        }
        self.declare_info(Info::DebugTypeEnum, &arguments);
    }

    /// One without fields is opaque, which the set marks by a mangled name and no size.
    fn declare_composite(&mut self, data: &SourceTypeData, tag: u32, fields: &[Field]) -> Word {
        let flags = self.u32(HAS_UNKNOWN_LAYOUT);
        let members = fields.iter().take(MAX_LISTED).map(|Field { name, position, part }| {
            let mut arguments = vec![self.debug_name(name), self.source_type(part.ty)];
            arguments.extend(self.position(position.or(data.position)));
            arguments.extend([self.size(part.offset), self.size(part.bits), flags]);
            self.declare_info(Info::DebugTypeMember, &arguments)
        });
        let members: Vec<_> = members.collect();
        let (name, size) = match fields {
            [] => (
                self.debug_name(&format!("@{}", data.name)),
                self.shared_info(Info::DebugInfoNone, &[]),
            ),
            _ => (self.debug_name(&data.name), self.size(data.bits)),
        };
        let mut arguments = vec![name, self.u32(tag)];
        arguments.extend(self.position(data.position));
        arguments.extend([self.unit(), name, size, flags].into_iter().chain(members));
        self.declare_info(Info::DebugTypeComposite, &arguments)
    }

    /// A wider constant would need a capability.
    fn size(&mut self, bits: u64) -> Word {
        self.u32(bits.try_into().unwrap_or(u32::MAX))
    }
}
