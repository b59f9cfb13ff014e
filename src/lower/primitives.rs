//! The rules of the stages that work on whole primitives: geometry, tessellation and mesh.
//!
//! Their variables are arrays with an element for each vertex or primitive, and their execution
//! modes say what those primitives are.

use rspirv::dr::Operand;
use spirv::{BuiltIn, Decoration, ExecutionMode, Word};

use super::body::Body;
use super::entry::Stages;
use super::interface::built_in_of;
use crate::error::{Error, Result};
use crate::ir::{EntryPoint, GlobalData, InstData, Op, Stage, Storage, Type, TypeKind, Types};

/// The type that `variable` has for one vertex or primitive, which is the one that takes locations.
pub(super) fn element_type(types: &Types, variable: &GlobalData, stages: Stages) -> Result<Type> {
    match types.kind(variable.ty) {
        _ if !is_arrayed(variable, stages) => Ok(variable.ty),
        TypeKind::Array { element, .. } => Ok(element),
        _ => Err(Error::invalid(format!(
            "{} must be an array, with an element for each vertex or primitive",
            built_in_of(variable).map_or_else(
                || format!("'{}'", variable.name),
                |it| format!("the built-in {it:?}")
            )
        ))),
    }
}

fn is_arrayed(variable: &GlobalData, stages: Stages) -> bool {
    use BuiltIn::{ClipDistance, CullDistance, PointSize, Position};
    let is_of_vertex = match built_in_of(variable) {
        Some(which) => matches!(which, Position | PointSize | ClipDistance | CullDistance),
        None => !variable.has(Decoration::Patch),
    };
    match variable.storage {
        Storage::Input => is_of_vertex && stages.intersects(Stages::PRIMITIVE),
        Storage::Output => {
            stages.contains(Stages::MESH) || is_of_vertex && stages.contains(Stages::HULL)
        }
        _ => false,
    }
}

/// The decoration that Vulkan demands of a built-in that belongs to a patch or to a primitive.
pub(super) fn rate(which: BuiltIn, stages: Stages) -> Option<Decoration> {
    use BuiltIn::*;
    match which {
        TessLevelOuter | TessLevelInner => Some(Decoration::Patch),
        PrimitiveId | Layer | ViewportIndex | CullPrimitiveEXT | PrimitiveShadingRateKHR
            if stages.contains(Stages::MESH) =>
        {
            Some(Decoration::PerPrimitiveEXT)
        }
        _ => None,
    }
}

pub(super) fn has_mode(entry: &EntryPoint, mode: ExecutionMode) -> bool {
    entry.modes.contains(&mode) || entry.declared_modes.iter().any(|it| it.kind == mode)
}

/// Checks that an entry point has one mode of each group that its stage needs. Tessellation needs
/// none, as either of its stages may give them.
pub(super) fn check_modes(entry: &EntryPoint, name: &str) -> Result<()> {
    use ExecutionMode::*;
    let groups: &[&[ExecutionMode]] = match entry.stage {
        Stage::Geometry => &[
            &[InputPoints, InputLines, InputLinesAdjacency, Triangles, InputTrianglesAdjacency],
            &[OutputPoints, OutputLineStrip, OutputTriangleStrip],
            &[OutputVertices],
        ],
        Stage::Mesh { .. } => &[
            &[OutputPoints, OutputLinesEXT, OutputTrianglesEXT],
            &[OutputVertices],
            &[OutputPrimitivesEXT],
        ],
        _ => &[],
    };
    match groups.iter().find(|group| group.iter().filter(|&&it| has_mode(entry, it)).count() != 1) {
        None => Ok(()),
        Some([only]) => Err(Error::invalid(format!("'{name}' needs the execution mode {only:?}"))),
        Some(group) => Err(Error::invalid(format!(
            "'{name}' needs exactly one of the execution modes {group:?}"
        ))),
    }
}

impl Body<'_, '_> {
    /// The `value` that `store` writes, with `y` negated if it is a mesh's position and the options
    /// ask for that. A mesh shader cannot read its outputs, so this cannot wait for its end.
    pub(super) fn orient_mesh_position(&mut self, store: &InstData, value: Word) -> Result<Word> {
        if !self.module.options.invert_y || !self.stages.contains(Stages::MESH) {
            return Ok(value);
        }
        let step = |pointer| self.function.definition(pointer).filter(|it| it.op == Op::Step);
        let chain = std::iter::successors(Some(store.args[0]), |&it| Some(step(it)?.args[0]));
        match chain.last().and_then(|root| self.function.definition(root)).map(|it| &it.op) {
            Some(&Op::Global(it)) if self.module.ir.globals[it].is_built_in(BuiltIn::Position) => {}
            _ => return Ok(value),
        }
        let ty = self.type_of(store.args[1]);
        match (self.module.pool.types.kind(ty), step(store.args[0]).and_then(|it| it.args.last())) {
            (TypeKind::Array { len, .. }, _) => {
                Ok((0..len).fold(value, |all, at| self.negate_part(ty, all, &[at, 1])))
            }
            (TypeKind::Vector { .. }, _) => Ok(self.negate_part(ty, value, &[1])),
            (_, Some(&lane)) => {
                let operands = [self.value(lane), self.module.u32(1)];
                let is_y = self.emit(spirv::Op::IEqual, Type::BOOL, &operands);
                let negated = self.emit(spirv::Op::FNegate, ty, &[value]);
                Ok(self.emit(spirv::Op::Select, ty, &[is_y, negated, value]))
            }
            (_, None) => Err(Error::internal("a position is stored as one number")),
        }
    }

    fn negate_part(&mut self, ty: Type, whole: Word, path: &[u32]) -> Word {
        let operands = |ids: &[Word]| {
            ids.iter()
                .map(|&id| Operand::IdRef(id))
                .chain(path.iter().map(|&it| it.into()))
                .collect()
        };
        let old = self.emit_with(spirv::Op::CompositeExtract, Type::F32, operands(&[whole]));
        let new = self.emit(spirv::Op::FNegate, Type::F32, &[old]);
        self.emit_with(spirv::Op::CompositeInsert, ty, operands(&[new, whole]))
    }
}
