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
//! So no type in SPIR-V describes what a pointer points to, and recursive structs need no care.
//! After [`resolve`] every pointer is logical, and a physical access has an `i64` in place of one.
//! The other steps of the stage pass it by, until [`emit`] gives it its references.

mod access;
mod copy;

use cranelift_entity::{EntityRef, SecondaryMap};

use super::offset::gcd;
use super::verbatim;
use crate::error::{Error, Result};
use crate::graph::UnionFind;
use crate::ir::{
    Block, Builder, Cast, Edit, Function, Inst, InstData, Op, PhysicalLayout, Pool, Rewriter, Type,
    Value, remove_dead_code,
};
pub(super) use access::emit;
use copy::{Operand, Source};

pub(super) fn resolve(
    pool: &mut Pool,
    function: &mut Function,
    layout: PhysicalLayout,
) -> Result<()> {
    let converts = |data: &InstData| matches!(data.op, Op::FromAddress { .. } | Op::ToAddress);
    if !function.instructions().any(|(_, data)| converts(data)) {
        return Ok(());
    }
    let order = function.reverse_post_order();
    let is_physical = find(pool, function, &order);
    let mut resolver = Resolver { layout, is_physical, addresses: SecondaryMap::new() };
    let mut rewriter = Rewriter::new(pool, function);
    for block in order {
        resolver.parameters(rewriter.builder.function, block)?;
        rewriter.block(block, |builder, inst| resolver.instruction(builder, inst))?;
        resolver.arguments(&mut rewriter.builder)?;
    }
    rewriter.finish();
    remove_dead_code(function);
    Ok(())
}

/// The pointers that GEPs, selects and phis connect with a physical one.
fn find(pool: &Pool, function: &Function, order: &[Block]) -> SecondaryMap<Inst, bool> {
    let mut sets = UnionFind::new(function.insts.len());
    let mut connect = |inst: Inst, source: Value| {
        if let Some(source) = source.as_inst()
            && function.type_of(pool, source.into()) == Type::POINTER
        {
            sets.union(inst.index(), source.index());
        }
    };
    let mut origins = Vec::new();
    for block in order.iter().map(|&block| &function.blocks[block]) {
        for &inst in &block.insts {
            match function.insts[inst] {
                InstData { op: Op::FromAddress { .. }, .. } => origins.push(inst),
                InstData { op: Op::Gep(_) | Op::Select | Op::Freeze, ref args, .. } => {
                    args.iter().for_each(|&arg| connect(inst, arg));
                }
                _ => {}
            }
        }
        for edge in &block.terminator.edges {
            let parameters = &function.blocks[edge.target].parameters;
            parameters.iter().zip(&edge.args).for_each(|(&to, &arg)| connect(to, arg));
        }
    }
    let mut is_physical = function.per_inst();
    origins.iter().for_each(|origin| is_physical[Inst::new(sets.find(origin.index()))] = true);
    for inst in function.insts.keys() {
        is_physical[inst] = is_physical[Inst::new(sets.find(inst.index()))];
    }
    is_physical
}

struct Resolver {
    layout: PhysicalLayout,
    is_physical: SecondaryMap<Inst, bool>,
    /// The address of each physical pointer so far, and the alignment that is known of it.
    addresses: SecondaryMap<Inst, Option<(Value, u64)>>,
}

impl Resolver {
    fn known(&self, pointer: Value) -> Option<(Value, u64)> {
        self.addresses[pointer.as_inst()?]
    }

    /// The address of a pointer that must be physical, or null.
    fn address(&self, builder: &mut Builder, pointer: Value) -> Result<Value> {
        match self.known(pointer) {
            Some((address, _)) => Ok(address),
            None if builder.pool.is_zero(pointer) || builder.pool.is_undef(pointer) => {
                Ok(builder.zero(Type::I64))
            }
            None => Err(mixed()),
        }
    }

    fn parameters(&mut self, function: &mut Function, block: Block) -> Result<()> {
        for &parameter in &function.blocks[block].parameters {
            if self.is_physical[parameter] && block == Block::ENTRY {
                return Err(mixed());
            } else if self.is_physical[parameter] {
                function.insts[parameter].ty = Type::I64;
                self.addresses[parameter] = Some((parameter.into(), 1));
            }
        }
        Ok(())
    }

    fn arguments(&self, builder: &mut Builder) -> Result<()> {
        let block = builder.block;
        let mut edges = std::mem::take(&mut builder.function.blocks[block].terminator.edges);
        for edge in &mut edges {
            for (position, arg) in edge.args.iter_mut().enumerate() {
                if self.is_physical[builder.function.blocks[edge.target].parameters[position]] {
                    *arg = self.address(builder, *arg).map_err(|it| it.at(builder.origin))?;
                }
            }
        }
        builder.function.blocks[block].terminator.edges = edges;
        Ok(())
    }

    fn instruction(&mut self, builder: &mut Builder, inst: Inst) -> Result<Edit> {
        let data = builder.function.insts[inst].clone();
        if self.is_physical[inst] {
            self.addresses[inst] = Some(self.derive(builder, &data)?);
            Ok(Edit::Remove)
        } else if data.op == Op::ToAddress || data.args.iter().any(|&it| self.known(it).is_some()) {
            self.consume(builder, &data).map(Edit::from)
        } else {
            Ok(Edit::Keep)
        }
    }

    /// The address that an instruction computes, and its alignment. The accesses that `prepare`
    /// makes state none, and so depend on this.
    fn derive(&self, builder: &mut Builder, data: &InstData) -> Result<(Value, u64)> {
        Ok(match (data.op, &data.args[..]) {
            (Op::FromAddress { align }, &[address]) => (address, align.into()),
            (Op::Gep(gep), &[base, ref indices @ ..]) => {
                let gep = builder.pool.geps[gep].clone();
                let align = self.known(base).map_or(1, |(_, align)| align);
                let base = self.address(builder, base)?;
                let (address, steps) = self.layout.displace(builder, base, &gep, indices)?;
                (address, gcd(align, steps))
            }
            (Op::Select, &[condition, then, otherwise]) => {
                let then = self.address(builder, then)?;
                let otherwise = self.address(builder, otherwise)?;
                (builder.select(condition, then, otherwise), 1)
            }
            (Op::Freeze, &[pointer]) => {
                let address = self.address(builder, pointer)?;
                (builder.emit(Op::Freeze, Type::I64, &[address]), 1)
            }
            _ => return Err(mixed()),
        })
    }

    /// Builds an instruction that uses a physical pointer and defines none.
    fn consume(&self, builder: &mut Builder, data: &InstData) -> Result<Option<Value>> {
        let is_data = |ty| !builder.types().holds_opaque(ty);
        let moves_data =
            is_data(data.ty) && data.args.iter().skip(1).all(|&it| is_data(builder.ty(it)));
        let operand = |pointer: Value, stated: u8| {
            let (pointer, known) = self.known(pointer).unwrap_or((pointer, 1));
            Operand { pointer, align: known.max(stated.into()), flags: data.flags }
        };
        Ok(match (data.op, &data.args[..]) {
            (Op::ToAddress | Op::Cast(Cast::PointerToInt), &[pointer]) => {
                let address = self.address(builder, pointer)?;
                Some(builder.resize(address, data.ty, Cast::ZeroExtend))
            }
            (Op::IntCompare(predicate), &[a, b]) => {
                let (a, b) = (self.address(builder, a)?, self.address(builder, b)?);
                Some(builder.compare(predicate, a, b))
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
                let args = [&[self.address(builder, at)?], operands].concat();
                Some(builder.emit_with(data.op, data.ty, &args, data.flags))
            }
            (Op::Copy { align, may_overlap }, &[to, from, length]) => {
                let from = Source::Memory { operand: operand(from, align), may_overlap };
                copy::transfer(builder, operand(to, align), from, length);
                None
            }
            (Op::Spirv(op), _) => {
                Some(verbatim::with_addresses(builder, op, data, |it| Some(self.known(it)?.0))?)
            }
            (Op::Fill { align }, &[to, byte, length]) => {
                copy::transfer(builder, operand(to, align), Source::Byte(byte), length);
                None
            }
            _ => {
                return Err(Error::unsupported(
                    "a pointer that is kept in physical storage, or that points there and is kept \
                     in memory, must be in address space 1",
                ));
            }
        })
    }
}

fn mixed() -> Error {
    Error::unsupported(
        "this pointer must hold a device address, but it may point to a variable or a bound buffer",
    )
}
