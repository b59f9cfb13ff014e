//! Constants and specialisation constants. Each is declared once, when it is first used.

use cranelift_entity::SecondaryMap;
use rspirv::dr::Operand;
use rustc_hash::FxHashMap;
use spirv::{Decoration, Op, Word};

use super::Lowering;
use crate::bits::sign_extend;
use crate::error::{Error, Result};
use crate::ir::{Constant, ConstantKind, Type, Value};

#[derive(Default)]
pub(super) struct Cache {
    ordinary: SecondaryMap<Constant, Option<Word>>,
    /// By their lanes.
    signed: FxHashMap<Vec<u32>, Word>,
    /// By `SpecId` and default.
    specialised: FxHashMap<(u32, Constant), Word>,
}

impl Lowering<'_> {
    pub(super) fn constant(&mut self, constant: Constant) -> Word {
        self.constants.ordinary[constant].unwrap_or_else(|| {
            let id = self.declare_constant(constant);
            self.constants.ordinary[constant] = Some(id);
            id
        })
    }

    /// The scalar with these bits; for a vector, that in every lane.
    pub(super) fn bits(&mut self, ty: Type, bits: u64) -> Word {
        let constant = self.pool.bits(ty, bits);
        self.constant(constant)
    }

    pub(super) fn u32(&mut self, value: u32) -> Word {
        self.bits(Type::I32, value.into())
    }

    /// An integer or a vector of them, as signed numbers of 32 bits.
    pub(super) fn signed_constant(&mut self, constant: Constant) -> Word {
        let count = self.pool.types.lanes(self.pool.constants.ty(constant));
        let lanes = (0..count).map(|at| {
            let lane = if count == 1 { constant } else { self.pool.part(constant, at) };
            self.pool.as_signed(lane.into()).unwrap_or(0) as u32
        });
        let lanes: Vec<u32> = lanes.collect();
        self.signed_lanes(&lanes)
    }

    fn signed_lanes(&mut self, lanes: &[u32]) -> Word {
        if let Some(&id) = self.constants.signed.get(lanes) {
            return id;
        }
        let (op, operands) = if let &[only] = lanes {
            (Op::Constant, vec![only.into()])
        } else {
            let parts = lanes.iter().map(|&lane| Operand::IdRef(self.signed_lanes(&[lane])));
            (Op::ConstantComposite, parts.collect())
        };
        let ty = self.pool.types.vector(Type::I32, lanes.len() as u32);
        let ty = self.signed(ty);
        let id = self.out.declare(op, Some(ty), operands);
        self.constants.signed.insert(lanes.to_vec(), id);
        id
    }

    pub(super) fn spec_constant(&mut self, number: u32, default: Value) -> Result<Word> {
        let scalar =
            default.as_constant().map(|constant| (constant, self.pool.constants.ty(constant)));
        let Some((default, ty)) = scalar.filter(|&(_, ty)| self.pool.types.part_count(ty) == 0)
        else {
            return Err(Error::invalid(
                "a specialisation constant needs a constant scalar default",
            ));
        };
        if let Some(&id) = self.constants.specialised.get(&(number, default)) {
            return Ok(id);
        }
        let declaration = &self.ir.spec_constants[&number];
        let (plain, width) = (self.ty(ty), self.pool.types.bits(ty));
        let is_signed = declaration.is_signed && self.pool.types.is_int(ty) && ty != Type::BOOL;
        let (op, operands) = match (ty, self.pool.as_bits(default.into()).unwrap_or(0)) {
            (Type::BOOL, 0) => (Op::SpecConstantFalse, Vec::new()),
            (Type::BOOL, _) => (Op::SpecConstantTrue, Vec::new()),
            // A signed literal fills its word with its sign.
            (_, bits) if is_signed => {
                (Op::SpecConstant, vec![self.literal(ty, sign_extend(bits, width).cast_unsigned())])
            }
            (_, bits) => (Op::SpecConstant, vec![self.literal(ty, bits)]),
        };
        let declared = if is_signed { self.signed(ty) } else { plain };
        let mut id = self.out.declare(op, Some(declared), operands);
        self.out.decorate(id, Decoration::SpecId, &[number.into()]);
        self.out.name(id, declaration.name.as_deref().unwrap_or_default());
        if is_signed {
            // Values are unsigned. Shaders have no constant bitcast, but a sum may change signs.
            let sum = Operand::LiteralSpecConstantOpInteger(Op::IAdd);
            let operands = vec![sum, Operand::IdRef(id), Operand::IdRef(self.bits(ty, 0))];
            id = self.out.declare(Op::SpecConstantOp, Some(plain), operands);
        }
        self.constants.specialised.insert((number, default), id);
        Ok(id)
    }

    /// A number of one or two words, as its type demands.
    fn literal(&self, ty: Type, bits: u64) -> Operand {
        if self.pool.types.bits(ty) > 32 { bits.into() } else { (bits as u32).into() }
    }

    fn declare_constant(&mut self, constant: Constant) -> Word {
        let ty = self.pool.constants.ty(constant);
        let type_id = self.ty(ty);
        let (op, operands) = match self.pool.constants.kind(constant).clone() {
            ConstantKind::Undef => (Op::Undef, Vec::new()),
            ConstantKind::Zero => (Op::ConstantNull, Vec::new()),
            ConstantKind::Bits(0) if ty == Type::BOOL => (Op::ConstantFalse, Vec::new()),
            ConstantKind::Bits(_) if ty == Type::BOOL => (Op::ConstantTrue, Vec::new()),
            ConstantKind::Bits(bits) => (Op::Constant, vec![self.literal(ty, bits)]),
            ConstantKind::Composite(parts) => {
                let parts = parts.iter().map(|&part| Operand::IdRef(self.constant(part)));
                (Op::ConstantComposite, parts.collect())
            }
            ConstantKind::Address(_) => unreachable!("logical memory has no addresses"),
        };
        self.out.declare(op, Some(type_id), operands)
    }
}
