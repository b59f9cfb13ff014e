//! References made from device addresses.
//!
//! In the GLSL450 memory model only a variable or a member can be `Coherent`. Physical storage has
//! no variable, so an access that others must see goes through a struct with that one member.

use rspirv::dr::Operand;
use spirv::{Decoration, Op, StorageClass, Word};

use super::Lowering;
use super::access::Reference;
use super::body::Body;
use super::variables::Variable;
use super::writer::ids;
use crate::ir::{Flags, Inst, InstData};

impl Body<'_, '_> {
    pub(super) fn physical(&mut self, inst: Inst, align: u8, data: &InstData) {
        let (class, address) = (StorageClass::PhysicalStorageBuffer, self.value(data.args[0]));
        let pointee = self.module.ty(self.referent(data.ty));
        let is_coherent =
            self.module.ir.orders_plain_accesses || data.flags.contains(Flags::VOLATILE);
        let outer = if is_coherent { self.module.coherent_block(pointee) } else { pointee };
        let ty = self.module.out.pointer(class, outer);
        let id = self.emit_raw(Op::ConvertUToPtr, ty, ids(&[address]));
        let mut reference =
            Reference { align: Some(align), ..Variable { id, class, pointee }.into() };
        if is_coherent {
            reference.chain.extend(&[self.module.u32(0)], true);
        }
        self.references.insert(inst, reference);
    }
}

impl Lowering<'_> {
    fn coherent_block(&mut self, member: Word) -> Word {
        *self.types.coherent_blocks.entry(member).or_insert_with(|| {
            let id = self.out.declare(Op::TypeStruct, None, vec![Operand::IdRef(member)]);
            self.out.decorate(id, Decoration::Block, &[]);
            self.out.decorate_member(id, 0, Decoration::Offset, Some(0));
            self.out.decorate_member(id, 0, Decoration::Coherent, None);
            id
        })
    }
}
