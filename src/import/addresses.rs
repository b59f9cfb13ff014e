//! Locals, GEPs, loads and stores.

use smallvec::smallvec;

use super::body::Body;
use super::llvm;
use crate::error::{Error, Result};
use crate::ir::{Flags, GepData, LocalData, Op, Operands, Subscript, Type, Value};

/// The greatest alignment that an operation records.
const MAX_ALIGN: u64 = 128;

impl<'m> Body<'_, 'm> {
    pub fn alloca(&mut self, allocated: llvm::Type<'m>, count: Value) -> Result<Value> {
        let each = self.importer.convert(allocated)?;
        let whole = match self.importer.module.pool.as_bits(count) {
            Some(0 | 1) => each,
            Some(count) => self.importer.array(each, count)?,
            None => {
                return Err(Error::unsupported(
                    "Vulkan cannot allocate a variable amount of memory",
                ));
            }
        };
        let size = whole.size.max(self.importer.module.pool.types.size(whole.ty));
        let local = self.function.locals.push(LocalData { ty: whole.ty, size, name: None });
        Ok(self.builder().emit(Op::Local(local), Type::POINTER, &[]))
    }

    /// `args` are the base and the indices.
    pub fn gep(&mut self, source: llvm::Type<'m>, args: &[Value], flags: Flags) -> Result<Value> {
        let mut data = GepData::default();
        let mut kept: Operands = smallvec![args[0]];
        let mut reached = source;
        for (position, &index) in args.iter().enumerate().skip(1) {
            let constant = self.constant_index(index);
            let (element, len) = match reached.kind() {
                _ if position == 1 => (source, None),
                llvm::TypeKind::Array(element, len) => (element, u32::try_from(len).ok()),
                llvm::TypeKind::Vector(element, lanes) => (element, Some(lanes)),
                _ => {
                    let mut number = constant.unwrap_or(-1);
                    if args.len() == 3 {
                        number = self.field_number(args[0], reached, number);
                    }
                    let (field, offset) = self.importer.llvm_part(reached, number)?;
                    (reached, data.offset) = (field, data.offset.wrapping_add(offset));
                    continue;
                }
            };
            let stride = self.importer.convert(element)?.size.cast_signed();
            match constant {
                Some(index) => data.offset = data.offset.wrapping_add(index.wrapping_mul(stride)),
                None if stride == 0 => {}
                None => {
                    data.subscripts.push(Subscript { stride, len });
                    kept.push(index);
                }
            }
            reached = element;
        }
        let types = (self.importer.convert(source)?.ty, self.importer.convert(reached)?.ty);
        data.types =
            Some(types).filter(|_| !counts_bytes(source) && !self.importer.is_empty(types.1));
        if self.builder().ty(args[0]) == Type::I64 {
            let layout = self.importer.module.physical_layout;
            return layout.displace(&mut self.builder(), args[0], &data, &kept[1..]).map(|it| it.0);
        }
        let steps = data.subscripts.iter().fold(data.offset, |bits, it| bits | it.stride);
        let gep = self.importer.module.pool.geps.push(data);
        let pointer = self.builder().emit_with(Op::Gep(gep), Type::POINTER, &kept, flags);
        if let Some(&align) = self.alignments.get(&args[0]) {
            self.alignments.insert(pointer, 1 << (align | steps.cast_unsigned()).trailing_zeros());
        }
        Ok(pointer)
    }

    /// An undefined index may be any number, so it is 0.
    fn constant_index(&self, index: Value) -> Option<i64> {
        let pool = &self.importer.module.pool;
        if pool.is_undef(index) { Some(0) } else { pool.as_signed(index) }
    }

    pub fn load(&mut self, access: &llvm::Access, ty: Type, pointer: Value) -> Result<Value> {
        if self.importer.is_empty(ty) {
            return Ok(self.builder().undef(ty));
        }
        let align = self.alignment(pointer, access.align.into());
        let (plain, pointer) = (Op::Load { align }, self.accessed(pointer, align));
        let pointer = self.renumber(pointer, ty)?;
        Ok(self.builder().emit_with(
            access.atomic.map_or(plain, Op::Atomic),
            ty,
            &[pointer],
            access.flags,
        ))
    }

    pub fn store(&mut self, access: &llvm::Access, pointer: Value, value: Value) -> Result<Value> {
        let ty = self.function.type_of(&self.importer.module.pool, value);
        self.importer.check_value_size(ty)?;
        if self.importer.is_empty(ty) {
            return Ok(self.builder().undef(Type::VOID));
        }
        let align = self.alignment(pointer, access.align.into());
        let (plain, pointer) = (Op::Store { align }, self.accessed(pointer, align));
        let op = access.atomic.map_or(plain, Op::Atomic);
        Ok(self.builder().emit_with(op, Type::VOID, &[pointer, value], access.flags))
    }

    /// The better of what an access says and what is known of its pointer.
    pub fn alignment(&self, pointer: Value, stated: u64) -> u8 {
        self.alignments.get(&pointer).map_or(stated, |&known| known.max(stated)).clamp(1, MAX_ALIGN)
            as u8
    }
}

/// Whether a GEP on this type is mere byte arithmetic.
fn counts_bytes(source: llvm::Type) -> bool {
    let element =
        if let llvm::TypeKind::Array(element, _) = source.kind() { element } else { source };
    matches!(element.kind(), llvm::TypeKind::Int(8))
}
