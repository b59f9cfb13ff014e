//! Plans every access once, to learn which objects can keep their types.

use std::borrow::Cow;

use smallvec::{SmallVec, smallvec};

use super::access::{Direction, Plan};
use super::address::{Address, Addresses, Root};
use super::atomic::Request;
use super::cases::Cases;
use super::copy::{Other, Run, Side, cut};
use super::object::{Object, any_leaf, has_bytes};
use super::objects::{Demands, Objects, Padding};
use super::offset::Offset;
use super::path::{Found, locate};
use crate::error::{Error, Result};
use crate::ir::{AtomicOp, Flags, Function, Inst, InstData, Op, Pool, Type, Types, Value};

pub(super) fn run(
    pool: &mut Pool,
    function: &Function,
    addresses: &Addresses,
    objects: &mut Objects,
) -> Result<()> {
    let mut survey = Survey { pool, function, addresses, objects };
    function.instructions().try_for_each(|(inst, data)| {
        survey.instruction(inst, data).map_err(|error| error.at(data.origin))
    })
}

struct Survey<'a> {
    pool: &'a mut Pool,
    function: &'a Function,
    addresses: &'a Addresses,
    objects: &'a mut Objects,
}

impl Survey<'_> {
    fn instruction(&mut self, inst: Inst, data: &InstData) -> Result<()> {
        let addresses = self.addresses;
        let address = |position: usize| addresses.of(data.args[position]);
        let intent = if data.flags.contains(Flags::FILLER) {
            Padding::InPassing
        } else {
            Padding::OnPurpose
        };
        if data.op.writes_memory()
            && self.objects.get(address(0).root).is_some_and(|o| !o.is_writable)
        {
            return Err(Error::invalid("this writes to memory that is read-only"));
        }
        match data.op {
            Op::Load { .. } => {
                for address in self.cases(address(0), self.pool.types.size(data.ty)) {
                    self.access(&address, data.ty, Direction::Read, intent);
                }
            }
            Op::Store { .. } => {
                let ty = self.ty(data.args[1]);
                for address in self.cases(address(0), self.pool.types.size(ty)) {
                    self.access(&address, ty, Direction::Write, intent);
                }
            }
            Op::Atomic(atomic) => {
                let ty = data.args.get(1).map_or(data.ty, |&operand| self.ty(operand));
                let request = Request { atomic, ty, operands: &data.args[1..], flags: data.flags };
                for address in self.cases(address(0), self.pool.types.size(ty)) {
                    self.atomic(&address, request)?;
                }
            }
            Op::Fill { .. } => {
                let other =
                    if self.pool.is_zero(data.args[1]) { Other::Zero } else { Other::Bytes };
                let length = addresses.length(inst);
                for address in self.cases(address(0), length.least()) {
                    self.own_runs(&address, other, length, false, Direction::Write);
                }
            }
            Op::Copy { may_overlap, .. } => {
                let may_overlap =
                    may_overlap && self.objects.is_same(address(0).root, address(1).root);
                let length = addresses.length(inst);
                let sources = self.cases(address(1), length.least());
                for destination in self.cases(address(0), length.least()) {
                    for source in &sources {
                        self.copy(&destination, source, length, may_overlap);
                    }
                }
            }
            Op::Call(callee) => {
                for (position, &arg) in data.args.iter().enumerate() {
                    self.objects.tie(addresses.of(arg).root, Root::Parameter(callee, position));
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn ty(&self, value: Value) -> Type {
        self.function.type_of(self.pool, value)
    }

    /// The address of each [case](Cases) of an access of `size` bytes, or else its only address.
    fn cases<'a>(&mut self, address: &'a Address, size: u64) -> SmallVec<[Cow<'a, Address>; 1]> {
        let object = self.objects.get(address.root);
        match object.and_then(|object| Cases::new(&self.pool.types, object, address, size)) {
            Some(cases) => {
                let index = self.pool.undef(Type::I32).into();
                cases.addresses(address, index).into_iter().map(Cow::Owned).collect()
            }
            None => smallvec![Cow::Borrowed(address)],
        }
    }

    fn access(&mut self, address: &Address, ty: Type, direction: Direction, intent: Padding) {
        let Some(object) = self.objects.get(address.root) else { return };
        let demands = match Plan::new(&self.pool.types, object, address, ty, direction) {
            Some(plan) if plan.touches_padding() => touching_padding(direction, intent),
            plan => Demands { words: plan.is_none(), ..Demands::default() },
        };
        self.objects.demand(address.root, demands);
    }

    fn atomic(&mut self, address: &Address, request: Request) -> Result<()> {
        let Some(object) = self.objects.get(address.root) else { return Ok(()) };
        let types = &self.pool.types;
        if !object.storage.is_shared() {
            self.access(address, request.ty, Direction::Read, Padding::OnPurpose);
            if request.atomic.op != AtomicOp::Load {
                self.access(address, request.ty, Direction::Write, Padding::OnPurpose);
            }
            return Ok(());
        }
        let size = types.size(request.ty);
        if size > 8 || !size.is_power_of_two() {
            return Err(Error::unsupported("Vulkan has no atomic operations on more than 64 bits"));
        }
        let plan = Plan::new(types, object, address, request.ty, Direction::Write);
        let words = !(request.suits_leaf(types) && matches!(plan, Some(Plan::Whole(_))));
        self.objects
            .demand(address.root, Demands { words, wide_atomics: size == 8, ..Demands::default() });
        Ok(())
    }

    /// Either side may yet become words and leave the other to guide, so all three ways are tried.
    fn copy(
        &mut self,
        destination: &Address,
        source: &Address,
        length: &Offset,
        may_overlap: bool,
    ) {
        self.own_runs(destination, Other::Bytes, length, may_overlap, Direction::Write);
        self.own_runs(source, Other::Bytes, length, may_overlap, Direction::Read);
        let (Some(&to), Some(&from)) =
            (self.objects.get(destination.root), self.objects.get(source.root))
        else {
            return;
        };
        let other = Other::Typed((&from, source));
        let Some(cut) =
            cut(&mut self.pool.types, Some((&to, destination)), other, length, may_overlap)
        else {
            return self
                .objects
                .demand(destination.root, Demands { words: true, ..Demands::default() });
        };
        let index = self.pool.undef(Type::I32).into();
        for run in &cut.runs {
            self.access(
                &run.address(destination, index),
                run.ty,
                Direction::Write,
                Padding::InPassing,
            );
            self.access(&run.address(source, index), run.ty, Direction::Read, Padding::OnPurpose);
        }
        if cut.gaps.iter().any(|&gap| self.has_data_at((&from, source), gap)) {
            self.objects
                .demand(destination.root, touching_padding(Direction::Write, Padding::OnPurpose));
        }
    }

    /// Checks that one side of a copy or fill can be accessed in runs of its own type.
    fn own_runs(
        &mut self,
        address: &Address,
        other: Other,
        length: &Offset,
        may_overlap: bool,
        direction: Direction,
    ) {
        let Some(&object) = self.objects.get(address.root) else { return };
        let cut = cut(&mut self.pool.types, Some((&object, address)), other, length, may_overlap);
        let writes_any_bits = direction == Direction::Write && !matches!(other, Other::Zero);
        let loses_bits = |run: &Run| writes_any_bits && self.lacks_bits(&object, run.ty);
        let words = cut.as_ref().is_none_or(|cut| cut.runs.iter().any(loses_bits));
        let demands = Demands { words, ..touching_padding(direction, Padding::InPassing) };
        self.objects.demand(address.root, demands);
        let index = self.pool.undef(Type::I32).into();
        for run in cut.iter().flat_map(|cut| &cut.runs) {
            self.access(&run.address(address, index), run.ty, direction, Padding::InPassing);
        }
    }

    /// Whether words would keep bits that this part of an object has no room for.
    fn lacks_bits(&self, object: &Object, part: Type) -> bool {
        let types = &self.pool.types;
        any_leaf(types, part, &Types::has_spare_bits)
            && has_bytes(types, object.shape)
            && !object.storage.is_stage_variable()
    }

    fn has_data_at(&self, (object, address): Side, position: u64) -> bool {
        let found =
            locate(&self.pool.types, object, &address.advanced(position), (position, 1), |_| false);
        !matches!(found, Some(Found::Padding(_) | Found::Outside))
    }
}

fn touching_padding(direction: Direction, how: Padding) -> Demands {
    match direction {
        Direction::Read => Demands { padding_read: how, ..Demands::default() },
        Direction::Write => Demands { padding_written: how, ..Demands::default() },
    }
}
