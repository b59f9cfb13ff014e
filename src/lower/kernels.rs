//! The sizes that a kernel leaves to specialisation constants, and what its host is told.

use rspirv::dr::Operand;
use spirv::{BuiltIn, Decoration, Op, Word};

use super::Lowering;
use super::writer::ids;
use crate::diagnostic::{Code, Origin};
use crate::error::{Error, Result};
use crate::ir::{EntryPoint, Linkage, Type, TypeKind};
use crate::report::Report;
use crate::target::TargetEnv;

/// The bytes of a workgroup array that the host does not size: room for one element of any type.
const DEFAULT_ARRAY_BYTES: u32 = 32;

impl Lowering<'_> {
    /// The ids of the specialisation constants that give an entry point's workgroup size.
    pub(super) fn size_ids(&self, entry: &EntryPoint) -> Option<[u32; 3]> {
        self.ir.kernels[entry.kernel?].workgroup_size_ids
    }

    pub(super) fn size_constant(&mut self, number: u32, default: u32) -> Word {
        let ty = self.ty(Type::I32);
        *self.sizes.entry(number).or_insert_with(|| {
            let id = self.out.declare(Op::SpecConstant, Some(ty), vec![default.into()]);
            self.out.decorate(id, Decoration::SpecId, &[number.into()]);
            id
        })
    }

    /// The operands of `LocalSizeId`, if an entry point needs it. Before Vulkan 1.3 a built-in
    /// constant stands in for that mode, but it overrides the sizes of all entry points.
    pub(super) fn specialised_size_mode(
        &mut self,
        entry: &EntryPoint,
    ) -> Result<Option<[Word; 3]>> {
        let Some(size_ids) = self.size_ids(entry) else { return Ok(None) };
        let sizes = size_ids.map(|id| self.size_constant(id, 1));
        if self.ir.target >= TargetEnv::Vulkan1_3 {
            return Ok(Some(sizes));
        }
        let is_fixed = |linkage: &Linkage| matches!(linkage, Linkage::EntryPoint(it) if self.size_ids(it).is_none());
        if self.ir.functions.values().any(|function| is_fixed(&function.linkage)) {
            return Err(Error::unsupported(
                "before vulkan1.3, either all kernels of a module fix their workgroup sizes or none \
                 does; pass --workgroup-size for the others",
            )
            .with_code(Code::TargetTooOld));
        }
        if self.out.module.entry_points.len() == 1 {
            let ty = self.pool.types.vector(Type::I32, 3);
            let ty = self.ty(ty);
            let size = self.out.declare(Op::SpecConstantComposite, Some(ty), ids(&sizes));
            self.out.decorate(size, Decoration::BuiltIn, &[BuiltIn::WorkgroupSize.into()]);
        }
        Ok(None)
    }

    /// The unbounded array `ty`, with enough elements for the bytes that the constant `size_id` gives.
    pub(super) fn specialised_array(&mut self, ty: Type, size_id: u32) -> Word {
        let TypeKind::Array { element, stride, .. } = self.pool.types.kind(ty) else {
            unreachable!("only an array has a specialised size")
        };
        let (word, bytes) = (self.ty(Type::I32), self.size_constant(size_id, DEFAULT_ARRAY_BYTES));
        let len = [(Op::IAdd, stride - 1), (Op::UDiv, stride)].into_iter().fold(
            bytes,
            |value, (op, operand)| {
                let operands = [
                    vec![Operand::LiteralSpecConstantOpInteger(op)],
                    ids(&[value, self.u32(operand)]),
                ];
                self.out.declare(Op::SpecConstantOp, Some(word), operands.concat())
            },
        );
        let element = self.ty(element);
        self.out.declare(Op::TypeArray, None, ids(&[element, len]))
    }

    pub(super) fn report_kernel(&self, entry: &EntryPoint, name: &str, report: &mut Report) {
        let Some(kernel) = entry.kernel.map(|id| &self.ir.kernels[id]) else { return };
        if let Some(size) = kernel.min_subgroup_size {
            report.warn(
                Code::WaveSize,
                Origin::NONE,
                format!(
                    "'{name}' has warp operations, which need full subgroups of at least {size} \
                 invocations; require that when you create the pipeline"
                ),
            );
        }
        report.kernels.insert(name.to_owned(), kernel.clone());
    }
}
