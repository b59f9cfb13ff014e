//! Entry points: which ones run each function, and their declarations and execution modes.

use std::collections::BTreeSet;

use cranelift_entity::SecondaryMap;
use rspirv::dr::Operand;
use smallvec::SmallVec;
use spirv::{BuiltIn, ExecutionMode, ExecutionModel, Word};

use super::interface::built_in_of;
use super::writer::{ids, statement, string};
use super::{Lowering, locations, primitives};
use crate::diagnostic::{Code, Origin};
use crate::error::{Error, Result};
use crate::ir::{EntryPoint, Func, Global, Linkage, Module, Op, Stage, Storage};
use crate::report::Report;

bitflags::bitflags! {
    /// A set of shader stages. A function that only other modules call has none.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(super) struct Stages: u16 {
        const COMPUTE = 1;
        const VERTEX = 1 << 1;
        const PIXEL = 1 << 2;
        const GEOMETRY = 1 << 3;
        const HULL = 1 << 4;
        const DOMAIN = 1 << 5;
        const TASK = 1 << 6;
        const MESH = 1 << 7;
        const RAYGENERATION = 1 << 8;
        const INTERSECTION = 1 << 9;
        const ANYHIT = 1 << 10;
        const CLOSESTHIT = 1 << 11;
        const MISS = 1 << 12;
        const CALLABLE = 1 << 13;
    }
}

impl From<Stage> for Stages {
    fn from(stage: Stage) -> Self {
        match stage {
            Stage::Compute { .. } => Self::COMPUTE,
            Stage::Vertex => Self::VERTEX,
            Stage::Pixel => Self::PIXEL,
            Stage::Geometry => Self::GEOMETRY,
            Stage::Hull => Self::HULL,
            Stage::Domain => Self::DOMAIN,
            Stage::Task { .. } => Self::TASK,
            Stage::Mesh { .. } => Self::MESH,
            Stage::Ray(model) => Self::of_ray_model(model),
        }
    }
}

impl Stages {
    /// Those that run in workgroups.
    pub const GROUPED: Self = Self::COMPUTE.union(Self::TASK).union(Self::MESH);
    /// Those between the vertex shader and the rasteriser.
    pub const PRIMITIVE: Self = Self::HULL.union(Self::DOMAIN).union(Self::GEOMETRY);

    /// Refuses a feature that Vulkan offers only to the `allowed` stages.
    pub fn restrict(self, allowed: Self, feature: impl std::fmt::Display) -> Result<()> {
        match self.difference(allowed).iter_names().next() {
            None => Ok(()),
            Some((stage, _)) => Err(Error::unsupported(format!(
                "{feature} is not available in a {} shader",
                stage.to_lowercase()
            ))),
        }
    }
}

/// An entry point, and what has been seen of its call tree.
struct Entry {
    func: Func,
    definition: EntryPoint,
    /// The variables of its interface that it mentions.
    interface: Vec<Global>,
    /// The widths of the floats whose NaN, infinity and signed zero it needs.
    strict_widths: BTreeSet<u32>,
}

pub(super) struct Entries {
    all: Vec<Entry>,
    /// For each function, the positions in `all` of the entry points that reach it.
    reaching: SecondaryMap<Func, SmallVec<[u32; 2]>>,
}

impl Entries {
    pub fn new(module: &Module) -> Self {
        let mut entries = Self { all: Vec::new(), reaching: SecondaryMap::new() };
        let callees = callees(module);
        for (func, function) in module.definitions() {
            let Linkage::EntryPoint(definition) = &function.linkage else { continue };
            let position = entries.all.len() as u32;
            let mut pending = vec![func];
            while let Some(reached) = pending.pop() {
                if entries.reaching[reached].last() != Some(&position) {
                    entries.reaching[reached].push(position);
                    pending.extend(&callees[reached]);
                }
            }
            let (interface, strict_widths) = Default::default();
            entries.all.push(Entry {
                func,
                definition: definition.clone(),
                interface,
                strict_widths,
            });
        }
        entries
    }

    /// The entry points that reach `func`.
    pub fn reaching(&self, func: Func) -> impl Iterator<Item = &EntryPoint> {
        self.reaching[func].iter().map(|&position| &self.all[position as usize].definition)
    }

    pub fn stages(&self, func: Func) -> impl Iterator<Item = Stage> {
        self.reaching(func).map(|entry| entry.stage)
    }

    /// Notes that `func` mentions a variable of the interface.
    pub fn add_to_interface(&mut self, func: Func, global: Global) {
        for &position in &self.reaching[func] {
            self.all[position as usize].interface.push(global);
        }
    }

    /// Notes that `func` needs the special values of floats of this width.
    pub fn preserve_special_values(&mut self, func: Func, width: u32) {
        for &position in &self.reaching[func] {
            self.all[position as usize].strict_widths.insert(width);
        }
    }
}

fn callees(module: &Module) -> SecondaryMap<Func, Vec<Func>> {
    let mut callees = SecondaryMap::<Func, Vec<Func>>::new();
    if module.definitions().nth(1).is_some() {
        for (func, function) in module.definitions() {
            callees[func].extend(function.instructions().filter_map(|(_, data)| match data.op {
                Op::Call(callee) => Some(callee),
                _ => None,
            }));
        }
    }
    callees
}

impl Lowering<'_> {
    pub(super) fn declare_entry_points(&mut self, report: &mut Report) -> Result<()> {
        let mut entries = std::mem::take(&mut self.entries.all);
        let mut new_name = self.options.entry_point_name.as_deref();
        if let [only] = &mut entries[..] {
            // The next stage may read an output that this one leaves undefined.
            let outputs =
                self.ir.globals.iter().filter(|(_, data)| {
                    data.storage == Storage::Output && built_in_of(data).is_none()
                });
            only.interface.extend(outputs.map(|(global, _)| global));
        } else if let Some(name) = new_name.take() {
            let count = entries.len();
            report.warn(
                Code::EntryPointNotRenamed,
                Origin::NONE,
                format!("nothing is renamed '{name}': there are {count} entry points"),
            );
        }
        for entry in &mut entries {
            let owner = Some(&*self.ir.functions[entry.func].name);
            let listed = self.ir.globals.iter();
            let listed =
                listed.filter(|(_, data)| data.declaration.interface_of.as_deref() == owner);
            entry.interface.extend(listed.map(|(global, _)| global));
            entry.interface.sort_unstable();
            entry.interface.dedup();
            let variables: Vec<_> =
                entry.interface.iter().map(|&it| &self.ir.globals[it]).collect();
            super::rays::check_interface(&variables)?;
            locations::check(&self.pool.types, &variables, entry.definition.stage.into())?;
            let name = new_name.unwrap_or(&self.ir.functions[entry.func].name);
            self.declare_entry_point(entry, name)?;
            self.declare_float_controls(entry, name, report);
            self.report_kernel(&entry.definition, name, report);
            if let Some(size) = entry.definition.wave_size {
                report.warn(Code::WaveSize, Origin::NONE, format!(
                    "'{name}' asks for a wave size of {size}, which Vulkan's SPIR-V cannot say; \
                     require that subgroup size when you create the pipeline"
                ));
            }
        }
        Ok(())
    }

    fn declare_entry_point(&mut self, entry: &Entry, name: &str) -> Result<()> {
        let (id, stage) = (self.function(entry.func), entry.definition.stage);
        let model = match stage {
            Stage::Compute { .. } => ExecutionModel::GLCompute,
            Stage::Vertex => ExecutionModel::Vertex,
            Stage::Pixel => ExecutionModel::Fragment,
            Stage::Geometry => ExecutionModel::Geometry,
            Stage::Hull => ExecutionModel::TessellationControl,
            Stage::Domain => ExecutionModel::TessellationEvaluation,
            Stage::Task { .. } => ExecutionModel::TaskEXT,
            Stage::Mesh { .. } => ExecutionModel::MeshEXT,
            Stage::Ray(model) => model,
        };
        // These stay in the interface if the passes remove their uses.
        let globals = &self.ir.globals;
        let kept = entry.interface.iter().filter(|&&it| {
            globals[it].storage == Storage::Output || globals[it].declaration.interface_of.is_some()
        });
        let kept = kept.map(|&global| Ok(self.stage_variable(global, stage.into())?.id));
        let mut kept = kept.collect::<Result<Vec<_>>>()?;
        kept.sort_unstable();
        kept.dedup();
        let operands = [vec![model.into(), Operand::IdRef(id), string(name)], ids(&kept)];
        self.out.module.entry_points.push(statement(spirv::Op::EntryPoint, operands.concat()));

        for mode in &entry.definition.declared_modes {
            let operands = mode.operands().expect("import has checked them");
            let (operands, has_ids) = self.with_constants(operands, &mode.literals);
            let op = if has_ids { spirv::Op::ExecutionModeId } else { spirv::Op::ExecutionMode };
            self.add_mode(op, id, mode.kind, operands);
        }
        primitives::check_modes(&entry.definition, name)?;
        if stage == Stage::Geometry
            && !primitives::has_mode(&entry.definition, ExecutionMode::Invocations)
        {
            self.declare_mode(id, ExecutionMode::Invocations, &[1]);
        }
        let default_size = self.size_ids(&entry.definition).map(|_| [1; 3]);
        if let Some(workgroup_size) = stage.workgroup_size().or(default_size) {
            if workgroup_size.into_iter().try_fold(1, u32::checked_mul).is_none() {
                return Err(Error::limit(format!(
                    "the workgroup of '{name}' exceeds the limit of 2^32 - 1 invocations"
                )));
            }
            if let Some(sizes) = self.specialised_size_mode(&entry.definition)? {
                self.add_mode(
                    spirv::Op::ExecutionModeId,
                    id,
                    ExecutionMode::LocalSizeId,
                    ids(&sizes),
                );
            } else if entry
                .definition
                .declared_modes
                .iter()
                .all(|it| it.kind != ExecutionMode::LocalSizeId)
            {
                self.declare_mode(id, ExecutionMode::LocalSize, &workgroup_size);
            }
        }
        for mode in self.modes(entry) {
            self.declare_mode(id, mode, &[]);
        }
        Ok(())
    }

    fn declare_float_controls(&mut self, entry: &Entry, name: &str, report: &mut Report) {
        const EXTENSION: &str = "SPV_KHR_float_controls";
        if self.has_spirv((1, 4)) || self.options.allows(EXTENSION) {
            let id = self.function(entry.func);
            for &width in &entry.strict_widths {
                self.declare_mode(id, ExecutionMode::SignedZeroInfNanPreserve, &[width]);
            }
        } else if !entry.strict_widths.is_empty() {
            report.warn(
                Code::FloatsNotPreserved,
                Origin::NONE,
                format!(
                    "'{name}' may lose NaN, infinity and signed zero, since {EXTENSION} is not \
                 allowed; allow it, or pass --fast-math"
                ),
            );
        }
    }

    /// The execution modes that have no operands.
    fn modes(&self, entry: &Entry) -> Vec<ExecutionMode> {
        let mut modes = entry.definition.modes.clone();
        if entry.definition.stage == Stage::Pixel {
            modes.push(ExecutionMode::OriginUpperLeft);
        }
        if self.options.maximal_reconvergence {
            modes.push(ExecutionMode::MaximallyReconvergesKHR);
        }
        for &global in &entry.interface {
            match built_in_of(&self.ir.globals[global]) {
                Some(BuiltIn::FragDepth) => modes.push(ExecutionMode::DepthReplacing),
                Some(BuiltIn::FragStencilRefEXT) => {
                    modes.push(ExecutionMode::StencilRefReplacingEXT);
                }
                _ => {}
            }
        }
        modes.sort_unstable();
        modes.dedup();
        modes
    }

    fn declare_mode(&mut self, entry: Word, mode: ExecutionMode, literals: &[u32]) {
        let operands = literals.iter().copied().map(Operand::from).collect();
        self.add_mode(spirv::Op::ExecutionMode, entry, mode, operands);
    }

    /// Declares a mode of the latest entry point, unless it has it already.
    fn add_mode(
        &mut self,
        op: spirv::Op,
        entry: Word,
        mode: ExecutionMode,
        operands: Vec<Operand>,
    ) {
        let operands = [vec![Operand::IdRef(entry), mode.into()], operands].concat();
        let modes = &mut self.out.module.execution_modes;
        let mut own = modes.iter().rev().take_while(|it| it.operands[0] == operands[0]);
        if !own.any(|it| it.operands == operands) {
            modes.push(statement(op, operands));
        }
    }
}
