//! Device addresses.
//!
//! A `vk::BufferPointer` is an `i64` until it is followed. The back end lays out what lies behind it
//! like a storage buffer.

use crate::hlsl::emit::Emitter;
use crate::hlsl::emit::instructions::Value;
use crate::hlsl::emit::places::{Memory, Place};
use crate::hlsl::emit::types::BY_ROWS;
use crate::hlsl::tree::Node;
use crate::hlsl::types::Type;

const PHYSICAL_POINTER: &str = "ptr addrspace(1)";

impl<'a> Emitter<'a, '_> {
    /// `pointer.Get()`. An access through a generic pointer need not state its alignment.
    pub(in crate::hlsl::emit) fn pointee(&mut self, pointer: Node<'a>, ty: Type<'a>) -> Place<'a> {
        let address = self.value(pointer);
        let physical = self.physical_pointer(address);
        let pointer = self.raw("ptr", format_args!("addrspacecast {physical} to ptr"));
        Place::Memory(Memory { pointer, ty, order: BY_ROWS, is_shared: true })
    }

    pub(in crate::hlsl::emit) fn load_at(
        &mut self,
        address: Value<'a>,
        ty: Type<'a>,
        alignment: u32,
    ) -> Value<'a> {
        let (llvm, pointer) = (self.memory_type(ty, BY_ROWS), self.physical_pointer(address));
        let stored = self.raw(llvm, format_args!("load {llvm}, {pointer}, align {alignment}"));
        self.value_of_stored(stored, ty, BY_ROWS)
    }

    pub(in crate::hlsl::emit) fn store_at(
        &mut self,
        address: Value<'a>,
        value: Value<'a>,
        alignment: u32,
    ) -> Value<'a> {
        let (stored, pointer) = (self.stored_form(value, BY_ROWS), self.physical_pointer(address));
        self.effect(format_args!("store {stored}, {pointer}, align {alignment}"));
        Value::VOID
    }

    fn physical_pointer(&mut self, address: Value<'a>) -> Value<'a> {
        self.raw(PHYSICAL_POINTER, format_args!("inttoptr {address} to {PHYSICAL_POINTER}"))
    }
}
