//! Turns pointers into physical storage into the 64-bit addresses that they are.
//!
//! A pointer is physical if it comes from an [`Op::FromAddress`], through GEPs, selects and phis.
//! Those become integer arithmetic, and each access makes a reference of its own:
//!
//! ```text
//! %p = from_address %a
//! %q = getelementptr i8, ptr %p, i32 8
//! %v = load i32, ptr %q, align 4
//!
//! v = load (from_address<i32>(a + 8))
//! ```
//!
//! A pointer that [may be either](origins) physical or logical is an integer too. A logical one is
//! then its [encoding](super::encoding) with a mark, and each access branches on the mark.
//!
//! So no type in SPIR-V describes what a pointer points to, and recursive structs need no care.
//! After [`resolve`] every pointer is logical, and a physical access has an `i64` in place of one.
//! The other steps of the stage pass it by, until [`emit`] gives it its references.

mod access;
mod copy;
mod origins;

use cranelift_entity::SecondaryMap;

use super::offset::gcd;
use super::points_to::reads_pointer;
use super::verbatim;
use crate::error::{Error, Result};
use crate::ir::{
    Binary, Block, Builder, Cast, Edit, Func, Function, Inst, InstData, IntPredicate, MemoryKind,
    Module, Op, PhysicalLayout, Rewriter, Type, Value, remove_dead_code,
};
pub(super) use access::emit;
use copy::{Operand, Source};
use origins::{Origin, Origins};

/// Marks a logical pointer among addresses. The top two bits of a device address are equal, as
/// every processor extends fewer bits with zeros or with the sign.
const LOGICAL_MARK: u64 = 1 << 62;

pub(super) fn resolve(module: &mut Module, id: Func) -> Result<()> {
    let (pool, function) = (&mut module.pool, &mut module.functions[id]);
    let converts = |data: &InstData| {
        matches!(data.op, Op::FromAddress { .. } | Op::ToAddress)
            || module.has_host_pointers && reads_pointer(data)
    };
    if !function.instructions().any(|(_, data)| converts(data)) {
        return Ok(());
    }
    let order = function.reverse_post_order();
    let origins = Origins::new(pool, function, &order, module.has_host_pointers);
    let mut resolver =
        Resolver { layout: module.physical_layout, origins, addresses: SecondaryMap::new() };
    let mut rewriter = Rewriter::new(pool, function);
    for block in order {
        resolver.parameters(rewriter.builder.function, block);
        rewriter.block(block, |builder, inst| resolver.instruction(builder, inst))?;
        resolver.arguments(&mut rewriter.builder);
    }
    rewriter.finish();
    remove_dead_code(function);
    Ok(())
}

/// A pointer that has become an integer.
#[derive(Clone, Copy)]
struct Address {
    value: Value,
    /// What is known of its alignment. The accesses that `prepare` makes state none.
    align: u64,
    may_be_logical: bool,
}

struct Resolver {
    layout: PhysicalLayout,
    origins: Origins,
    addresses: SecondaryMap<Inst, Option<Address>>,
}

impl Resolver {
    fn known(&self, pointer: Value) -> Option<Address> {
        self.addresses[pointer.as_inst()?]
    }

    fn is_integer(&self, inst: Inst) -> bool {
        self.origins.of(inst).contains(Origin::PHYSICAL)
    }

    fn define(&mut self, inst: Inst, (value, align): (Value, u64)) {
        let may_be_logical = self.origins.of(inst).contains(Origin::LOGICAL);
        self.addresses[inst] = Some(Address { value, align, may_be_logical });
    }

    /// Any pointer as an integer.
    fn integer(&self, builder: &mut Builder, pointer: Value) -> Value {
        match self.known(pointer) {
            Some(address) => address.value,
            None if builder.pool.is_undef(pointer) => builder.zero(Type::I64),
            None => {
                let encoding = builder.cast(Cast::PointerToInt, pointer, Type::I64);
                let is_null = builder.compare_to(IntPredicate::Eq, encoding, 0);
                let marked = builder.binary_by(Binary::Add, encoding, LOGICAL_MARK);
                builder.select(is_null, encoding, marked)
            }
        }
    }

    /// Each integer is a new parameter, so that a use of it is not taken for one of the pointer.
    fn parameters(&mut self, function: &mut Function, block: Block) {
        for parameter in &mut function.blocks[block].parameters {
            if self.is_integer(*parameter) {
                let data = InstData { ty: Type::I64, ..function.insts[*parameter].clone() };
                let pointer = std::mem::replace(parameter, function.insts.push(data));
                self.define(pointer, ((*parameter).into(), 1));
            }
        }
    }

    fn arguments(&self, builder: &mut Builder) {
        let block = builder.block;
        let mut edges = std::mem::take(&mut builder.function.blocks[block].terminator.edges);
        for edge in &mut edges {
            for (position, arg) in edge.args.iter_mut().enumerate() {
                let parameter = builder.function.blocks[edge.target].parameters[position];
                let is_replaced = builder.ty(parameter.into()) == Type::I64;
                if builder.ty(*arg) == Type::POINTER && (is_replaced || self.is_integer(parameter))
                {
                    *arg = self.integer(builder, *arg);
                }
            }
        }
        builder.function.blocks[block].terminator.edges = edges;
    }

    fn instruction(&mut self, builder: &mut Builder, inst: Inst) -> Result<Edit> {
        let mut data = builder.function.insts[inst].clone();
        let is_address = |&pointer: &Value| self.known(pointer).is_some();
        let keeps_integers = self.origins.of_memory().contains(Origin::PHYSICAL);
        let value = match (data.op, &data.args[..]) {
            _ if self.is_integer(inst) => {
                let address = self.derive(builder, data)?;
                self.define(inst, address);
                None
            }
            (Op::ToAddress, &[pointer]) => {
                let is_null = builder.pool.is_zero(pointer) || builder.pool.is_undef(pointer);
                if !is_address(&pointer) && !is_null {
                    return Err(Error::unsupported(
                        "this pointer must hold a device address, but it points to a variable or a bound buffer",
                    ));
                }
                Some(self.integer(builder, pointer))
            }
            (Op::Cast(Cast::PointerToInt), &[pointer]) if keeps_integers => {
                let address = self.integer(builder, pointer);
                Some(builder.resize(address, data.ty, Cast::ZeroExtend))
            }
            (Op::Store { .. }, &[_, value])
                if keeps_integers && builder.ty(value) == Type::POINTER =>
            {
                data.args[1] = self.integer(builder, value);
                self.access(builder, data)?
            }
            (_, args) if !args.iter().any(is_address) => return Ok(Edit::Keep),
            (Op::IntCompare(predicate), &[a, b]) => {
                let (a, b) = (self.integer(builder, a), self.integer(builder, b));
                Some(builder.compare(predicate, a, b))
            }
            _ => self.access(builder, data)?,
        };
        Ok(value.into())
    }

    /// The integer that an instruction computes, and its alignment.
    fn derive(&mut self, builder: &mut Builder, data: InstData) -> Result<(Value, u64)> {
        Ok(match (data.op, &data.args[..]) {
            (Op::FromAddress { align }, &[address]) => (address, align.into()),
            (Op::Cast(_), &[address]) => (address, 1),
            (Op::Gep(gep), &[base, ref indices @ ..]) => {
                let gep = builder.pool.geps[gep].clone();
                let align = self.known(base).map_or(1, |base| base.align);
                let base = self.integer(builder, base);
                let (address, steps) = self.layout.displace(builder, base, &gep, indices)?;
                (address, gcd(align, steps))
            }
            (Op::Select, &[condition, then, otherwise]) => {
                let (then, otherwise) =
                    (self.integer(builder, then), self.integer(builder, otherwise));
                (builder.select(condition, then, otherwise), 1)
            }
            (Op::Freeze, &[pointer]) => {
                let address = self.integer(builder, pointer);
                (builder.emit(Op::Freeze, Type::I64, &[address]), 1)
            }
            _ => {
                let loaded = self.access(builder, InstData { ty: Type::I64, ..data })?;
                (loaded.expect("only a load is left, which has a result"), 1)
            }
        })
    }

    /// Builds an instruction that follows pointers, with a branch for each that may be of either kind.
    fn access(&mut self, builder: &mut Builder, data: InstData) -> Result<Option<Value>> {
        let mut operands = data.args.iter().enumerate();
        let either = operands
            .find_map(|(at, &arg)| Some((at, self.known(arg).filter(|it| it.may_be_logical)?)));
        let Some((position, address)) = either else { return self.plain_access(builder, &data) };
        let top = builder.binary_by(Binary::LShr, address.value, LOGICAL_MARK.ilog2().into());
        let top = builder.cast(Cast::Truncate, top, Type::I32);
        builder.switch(top, &[1, 0], data.ty, |builder, arm| {
            let mut data = data.clone();
            data.args[position] = if arm == 0 {
                let encoding = builder.binary_by(Binary::Sub, address.value, LOGICAL_MARK);
                builder.cast(Cast::IntToPointer, encoding, Type::POINTER)
            } else {
                let pointer =
                    builder.emit(Op::FromAddress { align: 1 }, Type::POINTER, &[address.value]);
                let inst = pointer.as_inst().expect("it does not fold");
                self.addresses[inst] = Some(Address { may_be_logical: false, ..address });
                pointer
            };
            self.access(builder, data)
        })
    }

    /// Builds an instruction each of whose pointers is of one kind.
    fn plain_access(&self, builder: &mut Builder, data: &InstData) -> Result<Option<Value>> {
        if data.args.iter().all(|&arg| self.known(arg).is_none()) {
            return Ok(Some(builder.emit_with(data.op, data.ty, &data.args, data.flags)));
        }
        let is_data = |ty| !builder.types().holds_opaque(ty);
        let moves_data =
            is_data(data.ty) && data.args.iter().skip(1).all(|&it| is_data(builder.ty(it)));
        let operand = |pointer: Value, stated: u8| {
            let (pointer, known) =
                self.known(pointer).map_or((pointer, 1), |it| (it.value, it.align));
            Operand { pointer, align: known.max(stated.into()), flags: data.flags }
        };
        Ok(match (data.op, &data.args[..]) {
            (Op::PointsInto(kind), _) => {
                Some(builder.bits(Type::BOOL, (kind == MemoryKind::Global).into()))
            }
            (Op::Load { align }, &[from]) if moves_data => {
                let align = self.layout.alignment(builder.types(), data.ty, align);
                Some(operand(from, align).load(builder, data.ty))
            }
            (Op::Store { align }, &[to, value]) if moves_data => {
                let align = self.layout.alignment(builder.types(), builder.ty(value), align);
                operand(to, align).store(builder, value);
                None
            }
            (Op::Atomic(_), &[at, ref operands @ ..]) if moves_data => {
                let args = [&[operand(at, 1).pointer], operands].concat();
                Some(builder.emit_with(data.op, data.ty, &args, data.flags))
            }
            (Op::Copy { align, may_overlap }, &[to, from, length]) => {
                let from = Source::Memory { operand: operand(from, align), may_overlap };
                copy::transfer(builder, operand(to, align), from, length);
                None
            }
            (Op::Spirv(op), _) => {
                Some(verbatim::with_addresses(builder, op, data, |it| Some(self.known(it)?.value))?)
            }
            (Op::Fill { align }, &[to, byte, length]) => {
                copy::transfer(builder, operand(to, align), Source::Byte(byte), length);
                None
            }
            _ => {
                return Err(Error::unsupported(
                    "a pointer that is kept in physical storage must be in address space 1",
                ));
            }
        })
    }
}
