//! Plans every access without emitting it, to learn what each demands of its object's type.
//!
//! An object must become words if some access has no [plan](Plan) in its type. It must also if the
//! program keeps data in its padding, for which a typed variable has no room:
//!
//! ```text
//! ; @s is an { i8, i32 }, so bytes 1 to 3 are padding
//! store i16 %x, ptr @s       ; writes padding on purpose
//! %y = load i16, ptr @s      ; and reads it back
//! ```
//!
//! [`super::emit`] later makes the same plans from the same addresses, so it cannot meet an access
//! that does not fit.

use std::borrow::Cow;

use smallvec::{SmallVec, smallvec};

use super::address::{Address, Addresses, Root};
use super::atomic::AtomicOperation;
use super::cases::Cases;
use super::copy_plan::{OtherSide, Run, Side, plan_copy};
use super::object::{Object, any_leaf, is_numeric};
use super::objects::Objects;
use super::offset::Offset;
use super::path::{Location, locate};
use super::typed_access::{Direction, Plan};
use super::verbatim;
use crate::error::{Error, Result};
use crate::ir::{AtomicOp, Flags, Function, Inst, InstData, Op, Pool, Type, Types, Value};

/// What the accesses to an object ask of its type.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Demands {
    pub is_used: bool,
    pub words: bool,
    /// An instruction that is spelled out in SPIR-V points into it.
    pub own_type: bool,
    pub wide_atomics: bool,
    pub padding_read: Padding,
    pub padding_written: Padding,
}

/// How padding, which a typed variable has no room for, is touched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Padding {
    #[default]
    Never,
    /// Along with its neighbours, by a copy, a fill or the host.
    InPassing,
    /// As data.
    OnPurpose,
}

impl Demands {
    /// Whether some data would be lost in padding.
    pub fn keeps_data_in_padding(self) -> bool {
        let (read, written) = (self.padding_read, self.padding_written);
        read.max(written) == Padding::OnPurpose && read.min(written) != Padding::Never
    }

    pub fn join(&mut self, other: Self) {
        self.words |= other.words;
        self.own_type |= other.own_type;
        self.wide_atomics |= other.wide_atomics;
        self.padding_read = self.padding_read.max(other.padding_read);
        self.padding_written = self.padding_written.max(other.padding_written);
    }
}

pub(super) fn collect(
    pool: &mut Pool,
    function: &Function,
    addresses: &Addresses,
    objects: &mut Objects,
) -> Result<()> {
    let mut collector = Collector { pool, function, addresses, objects };
    function.instructions().try_for_each(|(inst, data)| {
        collector.instruction(inst, data).map_err(|error| error.at(data.origin))
    })
}

struct Collector<'a> {
    pool: &'a mut Pool,
    function: &'a Function,
    addresses: &'a Addresses,
    objects: &'a mut Objects,
}

impl Collector<'_> {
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
                self.access(address(0), data.ty, Direction::Read, intent);
            }
            Op::Store { .. } => {
                self.access(address(0), self.ty(data.args[1]), Direction::Write, intent);
            }
            Op::Atomic(atomic) => {
                let ty = data.args.get(1).map_or(data.ty, |&operand| self.ty(operand));
                let operation =
                    AtomicOperation { atomic, ty, operands: &data.args[1..], flags: data.flags };
                for address in self.cases(address(0), self.pool.types.size(ty)) {
                    self.atomic(&address, operation)?;
                }
            }
            Op::Fill { .. } => {
                let other = if self.pool.is_zero(data.args[1]) {
                    OtherSide::Zero
                } else {
                    OtherSide::Bytes
                };
                let length = addresses.length(inst);
                for address in self.cases(address(0), length.least()) {
                    self.copy_side(&address, other, length, false, Direction::Write);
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
            Op::Spirv(_) => {
                for (position, pointee) in verbatim::pointers(self.pool, self.function, data) {
                    let address = address(position);
                    verbatim::path(self.pool, self.objects.get(address.root), address, pointee)?;
                    self.objects
                        .demand(address.root, Demands { own_type: true, ..Demands::default() });
                }
            }
            Op::Call(callee) => {
                for (position, &arg) in data.args.iter().enumerate() {
                    self.objects.link(addresses.of(arg).root, Root::Parameter(callee, position));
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
        let Some(&object) = self.objects.get(address.root) else { return };
        let plan = |types: &Types, at: &Address| Plan::new(types, &object, at, ty, direction);
        let demands = |plan: Option<Plan>| match plan {
            Some(plan) if plan.touches_padding() => touching_padding(direction, intent),
            plan => Demands { words: plan.is_none(), ..Demands::default() },
        };
        if let whole @ Some(_) = plan(&self.pool.types, address) {
            return self.objects.demand(address.root, demands(whole));
        }
        for case in self.cases(address, self.pool.types.size(ty)) {
            self.objects.demand(address.root, demands(plan(&self.pool.types, &case)));
        }
    }

    fn atomic(&mut self, address: &Address, operation: AtomicOperation) -> Result<()> {
        let Some(object) = self.objects.get(address.root) else { return Ok(()) };
        let types = &self.pool.types;
        if !object.storage.is_shared() {
            self.access(address, operation.ty, Direction::Read, Padding::OnPurpose);
            if operation.atomic.op != AtomicOp::Load {
                self.access(address, operation.ty, Direction::Write, Padding::OnPurpose);
            }
            return Ok(());
        }
        let size = types.size(operation.ty);
        if size > 8 || !size.is_power_of_two() {
            return Err(Error::unsupported("Vulkan has no atomic operations on more than 64 bits"));
        }
        let plan = Plan::new(types, object, address, operation.ty, Direction::Write);
        let words = !(operation.works_on_own_type(types) && matches!(plan, Some(Plan::Whole(_))));
        self.objects
            .demand(address.root, Demands { words, wide_atomics: size == 8, ..Demands::default() });
        Ok(())
    }

    /// Either side may yet become words, which makes the other the guide. So the copy is planned
    /// for each side alone, and for both together.
    fn copy(
        &mut self,
        destination: &Address,
        source: &Address,
        length: &Offset,
        may_overlap: bool,
    ) {
        self.copy_side(destination, OtherSide::Bytes, length, may_overlap, Direction::Write);
        self.copy_side(source, OtherSide::Bytes, length, may_overlap, Direction::Read);
        let (Some(&to), Some(&from)) =
            (self.objects.get(destination.root), self.objects.get(source.root))
        else {
            return;
        };
        let other = OtherSide::Typed((&from, source));
        let Some(plan) =
            plan_copy(&mut self.pool.types, Some((&to, destination)), other, length, may_overlap)
        else {
            return self
                .objects
                .demand(destination.root, Demands { words: true, ..Demands::default() });
        };
        let index = self.pool.undef(Type::I32).into();
        for run in &plan.runs {
            self.access(
                &run.address(destination, index),
                run.ty,
                Direction::Write,
                Padding::InPassing,
            );
            self.access(&run.address(source, index), run.ty, Direction::Read, Padding::OnPurpose);
        }
        if plan.gaps.iter().any(|&gap| self.has_data_at((&from, source), gap)) {
            self.objects
                .demand(destination.root, touching_padding(Direction::Write, Padding::OnPurpose));
        }
    }

    /// Checks that one side of a copy or fill can be accessed in runs of its own type.
    fn copy_side(
        &mut self,
        address: &Address,
        other: OtherSide,
        length: &Offset,
        may_overlap: bool,
        direction: Direction,
    ) {
        let Some(&object) = self.objects.get(address.root) else { return };
        let plan =
            plan_copy(&mut self.pool.types, Some((&object, address)), other, length, may_overlap);
        let writes_any_bits = direction == Direction::Write && !matches!(other, OtherSide::Zero);
        let loses_bits = |run: &Run| writes_any_bits && self.lacks_bits(&object, run.ty);
        let words = plan.as_ref().is_none_or(|plan| plan.runs.iter().any(loses_bits));
        let demands = Demands { words, ..touching_padding(direction, Padding::InPassing) };
        self.objects.demand(address.root, demands);
        let index = self.pool.undef(Type::I32).into();
        for run in plan.iter().flat_map(|plan| &plan.runs) {
            self.access(&run.address(address, index), run.ty, direction, Padding::InPassing);
        }
    }

    /// Whether a copy into `part` would lose bits that words can keep, as an `i1` keeps one of
    /// eight.
    fn lacks_bits(&self, object: &Object, part: Type) -> bool {
        let types = &self.pool.types;
        any_leaf(types, part, &Types::has_spare_bits)
            && is_numeric(types, object.shape)
            && !object.storage.is_exchanged()
    }

    /// Whether the byte at `position` of a copied range may belong to a leaf.
    fn has_data_at(&self, (object, address): Side, position: u64) -> bool {
        let found =
            locate(&self.pool.types, object, &address.advanced(position), (position, 1), |_| false);
        !matches!(found, Some(Location::Padding(_) | Location::Outside))
    }
}

fn touching_padding(direction: Direction, how: Padding) -> Demands {
    match direction {
        Direction::Read => Demands { padding_read: how, ..Demands::default() },
        Direction::Write => Demands { padding_written: how, ..Demands::default() },
    }
}
