//! Atomic operations. They order no other access, as in Direct3D.

use super::{Emitter, Value};
use crate::hlsl::intrinsics::Atomic;
use crate::hlsl::tree::Node;
use crate::hlsl::types::Type;

impl<'a> Emitter<'a, '_> {
    /// The address of the scalar that an `Interlocked` function works on.
    pub(super) fn atomic_target(&mut self, node: Node<'a>) -> Value<'a> {
        let place = self.place(node);
        match place.texel() {
            // The back end refuses a texel of several channels.
            Some(texel) => self.texel_pointer(texel),
            None => self.memory(place).expect("the checker allowed an atomic operation").pointer,
        }
    }

    /// Gives the old value. The operands have the type that `pointer` points to.
    pub(in crate::hlsl::emit) fn atomic(
        &mut self,
        operation: Atomic,
        pointer: Value<'a>,
        operands: &[Value<'a>],
    ) -> Value<'a> {
        let (value, ty) = (operands[0], operands[0].ty);
        let name = match operation {
            Atomic::Add => "add",
            Atomic::And => "and",
            Atomic::Or => "or",
            Atomic::Xor => "xor",
            Atomic::Min if ty.is_signed() => "min",
            Atomic::Min => "umin",
            Atomic::Max if ty.is_signed() => "max",
            Atomic::Max => "umax",
            Atomic::Exchange => "xchg",
            Atomic::CompareExchange => return self.compare_exchange(pointer, value, operands[1]),
        };
        self.instruction(ty, format_args!("atomicrmw {name} {pointer}, {value} monotonic"))
    }

    fn compare_exchange(
        &mut self,
        pointer: Value<'a>,
        expected: Value<'a>,
        new: Value<'a>,
    ) -> Value<'a> {
        let ty = new.ty;
        let word = if ty.is_float() { Type::UINT } else { ty };
        let [expected, new] = [expected, new].map(|it| self.bitcast(it, word));
        let pair = self.text(format_args!("{{ {}, i1 }}", new.llvm));
        let pair = self
            .raw(pair, format_args!("cmpxchg {pointer}, {expected}, {new} monotonic monotonic"));
        let old = self.instruction(word, format_args!("extractvalue {pair}, 0"));
        self.bitcast(old, ty)
    }
}
