//! The needs that no capability tells, from the "Runtime SPIR-V Validation" rules of Vulkan's
//! specification. A number in a comment ends the name of such a rule, `VUID-RuntimeSpirv-...`.

use std::collections::BTreeSet;

use rspirv::dr::{Instruction, Operand};
use rustc_hash::FxHashMap;
use spirv::{
    BuiltIn, Capability, Decoration, ExecutionMode, ExecutionModel, FPFastMathMode, ImageOperands,
    Op, Scope, StorageClass, Word,
};

use super::Need::{self, Enable, Feature, Property};
use super::capabilities::{self as table, SIGNED_ZERO_INF_NAN_PRESERVE};
use super::extensions::Api::*;
use crate::finish::{self, Descriptor, Image};
use crate::reflect::bindings::may_be_written;
use crate::reflect::types::Describer;
use crate::reflect::{bits, stage};
use crate::spv::{Body, Index, Inspect, Program, Type, is_atomic};

#[derive(Default)]
pub(super) struct Findings {
    pub needs: BTreeSet<Need>,
    /// The stages that use subgroup operations.
    pub subgroup_stages: BTreeSet<String>,
}

pub(super) fn inspect(program: &Program, describer: &Describer) -> Findings {
    let index = &program.index;
    let mut walk = Walk { index, describer, found: Findings::default() };
    program.instructions().for_each(|instruction| walk.instruction(instruction));

    let has = |body: &Body, test: fn(&Instruction) -> bool| {
        body.instructions().any(|(_, instruction)| test(instruction))
    };
    let uses = program.bodies.iter().map(|body| (has(body, is_subgroup), has(body, is_quad)));
    let uses: Vec<_> = uses.collect();
    let writes_by_address = |body: &Body| {
        body.instructions().any(|(_, instruction)| is_physical_write(index, instruction))
    };
    let writes_by_address: Vec<_> = program.bodies.iter().map(writes_by_address).collect();
    for (entry, reach) in index.module.entry_points.iter().zip(finish::reaches(program)) {
        if reach.functions.iter().any(|&function| uses[function].0) {
            walk.found.subgroup_stages.insert(stage(entry));
        }
        if mixes_descriptors(index, &reach.variables) {
            walk.need(&[Feature("mutableDescriptorType"), Enable(EXT_mutable_descriptor_type)]);
        }
        let has_quads = reach.functions.iter().any(|&function| uses[function].1);
        let writes = reach.functions.iter().any(|&function| writes_by_address[function])
            || reach.variables.iter().any(|&variable| may_be_written(describer, variable));
        if let Operand::ExecutionModel(model) = entry.operands[0] {
            walk.entry_point(model, &reach.variables, writes, has_quads);
            walk.derivatives(model, entry.id(1));
        }
    }
    walk.found
}

/// Whether some binding is used as two types of descriptor, as a heap's may be.
fn mixes_descriptors(index: &Index, variables: &[Word]) -> bool {
    use Descriptor::{CombinedImageSampler, SampledImage, Sampler};
    let mut kinds = FxHashMap::default();
    let mut bound =
        variables.iter().filter_map(|&it| finish::slot(index, it).zip(Descriptor::of(index, it)));
    bound.any(|(slot, kind)| {
        // One combined descriptor serves all three.
        let kind = if matches!(kind, SampledImage | Sampler) { CombinedImageSampler } else { kind };
        *kinds.entry(slot).or_insert(kind) != kind
    })
}

fn is_subgroup(instruction: &Instruction) -> bool {
    instruction.class.opname.starts_with("GroupNonUniform")
}

fn is_physical_write(index: &Index, instruction: &Instruction) -> bool {
    let op = instruction.op();
    (matches!(op, Op::Store | Op::CopyMemory) || is_atomic(op))
        && matches!(
            index.pointer(instruction.id(0)),
            Some((StorageClass::PhysicalStorageBuffer, _))
        )
}

fn is_quad(instruction: &Instruction) -> bool {
    instruction.class.opname.starts_with("GroupNonUniformQuad")
}

struct Walk<'a> {
    index: &'a Index,
    describer: &'a Describer<'a>,
    found: Findings,
}

impl Walk<'_> {
    fn need(&mut self, needs: &[Need]) {
        self.found.needs.extend(needs);
    }

    /// Picks from a family of needs for 32, 16 and 64 bits.
    fn need_at_width(&mut self, family: &[Need; 3], width: Option<u32>) {
        let position = [32, 16, 64].iter().position(|&each| Some(each) == width);
        self.found.needs.extend(position.map(|position| family[position]));
    }

    /// The scalar type of a scalar, a vector or a matrix.
    fn scalar(&self, ty: Word) -> Type {
        let column = match self.index.kind(ty) {
            Type::Matrix { element, .. } => element,
            _ => ty,
        };
        self.index.kind(self.index.shape(column).0)
    }

    /// The scalar types of an instruction's result and operands.
    fn scalars(&self, instruction: &Instruction) -> Vec<Type> {
        let types = instruction.ids().map(|id| self.index.type_of(id)).chain([instruction.ty()]);
        types.map(|ty| self.scalar(ty)).collect()
    }

    fn constant(&self, id: Word) -> Option<u64> {
        bits(self.index.global(id)?)
    }

    fn entry_point(
        &mut self,
        model: ExecutionModel,
        variables: &[Word],
        writes: bool,
        has_quads: bool,
    ) {
        use ExecutionModel::*;
        self.need(match model {
            // 06340 and 06341
            Fragment if writes => &[Feature("fragmentStoresAndAtomics")],
            Vertex | TessellationControl | TessellationEvaluation | Geometry if writes => {
                &[Feature("vertexPipelineStoresAndAtomics")]
            }
            TaskEXT | TaskNV => &[Feature("taskShader")],
            MeshEXT | MeshNV => &[Feature("meshShader")],
            _ => &[],
        });
        if model == MeshEXT && variables.iter().any(|&variable| self.is_shading_rate(variable)) {
            self.need(&[Feature("primitiveFragmentShadingRateMeshShader")]);
        }
        // The pipeline decides whether there are views, but a stage that reads the index expects them.
        if variables.iter().any(|&it| self.index.built_in(it) == Some(BuiltIn::ViewIndex)) {
            self.need(match model {
                TessellationControl | TessellationEvaluation => {
                    &[Feature("multiviewTessellationShader")]
                }
                Geometry => &[Feature("multiviewGeometryShader")],
                MeshEXT => &[Feature("multiviewMeshShader")],
                _ => &[],
            });
        }
        // 06342
        if has_quads && !matches!(model, Fragment | GLCompute) {
            self.need(&[Property("subgroupQuadOperationsInAllStages")]);
        }
    }

    /// The features for derivative groups cover only compute shaders.
    fn derivatives(&mut self, model: ExecutionModel, function: Word) {
        use ExecutionMode::{DerivativeGroupLinearKHR, DerivativeGroupQuadsKHR};
        use ExecutionModel::{MeshEXT, MeshNV, TaskEXT, TaskNV};
        let has_groups = |it: &Instruction| {
            it.id(0) == function
                && matches!(
                    it.operands.get(1),
                    Some(Operand::ExecutionMode(
                        DerivativeGroupLinearKHR | DerivativeGroupQuadsKHR
                    ))
                )
        };
        if matches!(model, TaskEXT | TaskNV | MeshEXT | MeshNV)
            && self.index.module.execution_modes.iter().any(has_groups)
        {
            self.need(&[
                Property("meshAndTaskShaderDerivatives"),
                Enable(KHR_compute_shader_derivatives),
            ]);
        }
    }

    /// Whether `variable` is the built-in for a primitive's shading rate, or a block that has it.
    fn is_shading_rate(&self, variable: Word) -> bool {
        let index = self.index;
        let block = index.pointer(variable).map_or(0, |(_, ty)| index.without_arrays(ty));
        let wanted = Some(BuiltIn::PrimitiveShadingRateKHR);
        index.built_in(variable) == wanted
            || self.describer.members(block).any(|(_, facts)| facts.built_in == wanted)
    }

    fn instruction(&mut self, instruction: &Instruction) {
        self.fast_math_decoration(instruction);
        match instruction.op() {
            Op::ExecutionMode | Op::ExecutionModeId => self.execution_mode(instruction),
            Op::Variable => self.variable(instruction),
            // Other compilers leave these capabilities out, but the features are needed still.
            Op::AccessChain | Op::InBoundsAccessChain => {
                let capabilities = finish::indexing(self.index, instruction);
                self.found.needs.extend(capabilities.filter_map(table::needs).flatten());
            }
            // 06267 and 06268
            Op::ReadClockKHR if self.constant(instruction.id(0)) == Some(Scope::Device as u64) => {
                self.need(&[Feature("shaderDeviceClock")]);
            }
            Op::ReadClockKHR => self.need(&[Feature("shaderSubgroupClock")]),
            // 10773
            Op::ExtInstWithForwardRefsKHR => {
                self.need(&[Feature("shaderRelaxedExtendedInstruction")])
            }
            Op::TerminateInvocation => self.need(&[Feature("shaderTerminateInvocation")]),
            // 10977 to 10979
            Op::FmaKHR => {
                self.need_at_width(&table::FMA, float_width(self.scalar(instruction.ty())))
            }
            // 10824
            Op::BitCount
            | Op::BitReverse
            | Op::BitFieldInsert
            | Op::BitFieldSExtract
            | Op::BitFieldUExtract => {
                let base = self.scalar(self.index.type_of(instruction.id(0)));
                if matches!(base, Type::Int { width: 8 | 16 | 64, .. }) {
                    self.need(&[Feature("maintenance9"), Enable(KHR_maintenance9)]);
                }
            }
            op if is_atomic(op) => self.atomic(instruction),
            _ if is_subgroup(instruction) => self.subgroup_operation(instruction),
            // 10213
            _ if has_variable_offset(instruction)
                && !instruction.class.opname.ends_with("Gather") =>
            {
                self.need(&[Feature("maintenance8"), Enable(KHR_maintenance8)]);
            }
            _ => {}
        }
    }

    fn execution_mode(&mut self, declaration: &Instruction) {
        use ExecutionMode::*;
        let Some(&Operand::ExecutionMode(mode)) = declaration.operands.get(1) else { return };
        let width = declaration.literal(2);
        match mode {
            // 06293 to 06307
            SignedZeroInfNanPreserve => self.need_at_width(&SIGNED_ZERO_INF_NAN_PRESERVE, width),
            DenormPreserve => self.need_at_width(&table::DENORM_PRESERVE, width),
            DenormFlushToZero => self.need_at_width(&table::DENORM_FLUSH_TO_ZERO, width),
            RoundingModeRTE => self.need_at_width(&table::ROUNDING_MODE_RTE, width),
            RoundingModeRTZ => self.need_at_width(&table::ROUNDING_MODE_RTZ, width),
            FPFastMathDefault => {
                let flags = self.constant(declaration.id(3)).unwrap_or(0) as u32;
                let flags = FPFastMathMode::from_bits_truncate(flags);
                self.fast_math(flags, &[self.scalar(declaration.id(2))]);
            }
            // 06434
            LocalSizeId => self.need(&[Feature("maintenance4"), Enable(KHR_maintenance4)]),
            MaximallyReconvergesKHR => self.need(&[Feature("shaderMaximalReconvergence")]),
            // 06379
            SubgroupUniformControlFlowKHR => {
                self.need(&[Feature("shaderSubgroupUniformControlFlow")])
            }
            // 06767 to 06773
            EarlyAndLateFragmentTestsAMD
            | StencilRefUnchangedFrontAMD
            | StencilRefUnchangedBackAMD
            | StencilRefGreaterFrontAMD
            | StencilRefGreaterBackAMD
            | StencilRefLessFrontAMD
            | StencilRefLessBackAMD => self.need(&[Feature("shaderEarlyAndLateFragmentTests")]),
            _ => {}
        }
    }

    fn fast_math_decoration(&mut self, instruction: &Instruction) {
        for annotation in self.index.annotations(instruction.result()) {
            if let Some(&Operand::FPFastMathMode(flags)) = annotation.operands.get(2) {
                self.fast_math(flags, &self.scalars(instruction));
            }
        }
    }

    /// Flags that keep any of zero's sign, infinity and NaN need a device that can: 09559 to 09564.
    fn fast_math(&mut self, flags: FPFastMathMode, scalars: &[Type]) {
        if !flags.contains(FPFastMathMode::NSZ | FPFastMathMode::NOT_INF | FPFastMathMode::NOT_NAN)
        {
            for &scalar in scalars {
                self.need_at_width(&SIGNED_ZERO_INF_NAN_PRESERVE, float_width(scalar));
            }
        }
    }

    fn variable(&mut self, definition: &Instruction) {
        let (index, variable) = (self.index, definition.result());
        let Some((class, ty)) = index.pointer(variable) else { return };
        let lacks = |decoration| !index.has(variable, decoration);
        // 07954 and 07955. SPIR-V 1.6 stands for Vulkan 1.3, which has no such rules.
        if Image::of_variable(index, variable).is_some_and(|image| image.is_formatless())
            && index.version() < (1, 6)
        {
            if lacks(Decoration::NonReadable) {
                self.need(&[Feature("shaderStorageImageReadWithoutFormat")]);
            }
            if lacks(Decoration::NonWritable) {
                self.need(&[Feature("shaderStorageImageWriteWithoutFormat")]);
            }
        }
        let is_unsized = || {
            let last = self.describer.members(index.without_arrays(ty)).last();
            last.and_then(|(ty, _)| index.global(ty))
                .is_some_and(|it| it.op() == Op::TypeRuntimeArray)
        };
        self.need(match (Descriptor::of(index, variable), class) {
            // 09558
            (Some(Descriptor::InputAttachment), _) if lacks(Decoration::InputAttachmentIndex) => {
                &[Feature("dynamicRenderingLocalRead"), Enable(KHR_dynamic_rendering_local_read)]
            }
            // 11806
            (Some(Descriptor::UniformBuffer), _) if is_unsized() => &[
                Feature("shaderUniformBufferUnsizedArray"),
                Enable(EXT_shader_uniform_buffer_unsized_array),
            ],
            (Some(Descriptor::AccelerationStructure), _)
                if !index.declares(Capability::RayTracingNV) =>
            {
                &[Feature("accelerationStructure")]
            }
            // 06372
            (_, StorageClass::Workgroup) if definition.id(1) != 0 => &[
                Feature("shaderZeroInitializeWorkgroupMemory"),
                Enable(KHR_zero_initialize_workgroup_memory),
            ],
            (_, StorageClass::Output) if self.is_shading_rate(variable) => {
                &[Feature("primitiveFragmentShadingRate")]
            }
            _ => &[],
        });
    }

    /// 06278, 06279, 06284 to 06288 and 06335 to 06339.
    fn atomic(&mut self, atomic: &Instruction) {
        let Some((class, ty)) = self.index.pointer(atomic.id(0)) else { return };
        let (plain, add, min_max): (&[_], &[_], &[_]) = match self.index.kind(ty) {
            Type::Int { width: 64, .. } => (&table::INT64_ATOMICS, &[], &[]),
            Type::Float { width: 16 } => {
                self.need(&[Enable(EXT_shader_atomic_float2)]);
                (&table::FLOAT16_ATOMICS, &table::FLOAT16_ADD, &table::FLOAT16_MIN_MAX)
            }
            Type::Float { width: 32 } => {
                self.need(&[Enable(EXT_shader_atomic_float)]);
                (&table::FLOAT32_ATOMICS, &table::FLOAT32_ADD, &table::FLOAT32_MIN_MAX)
            }
            Type::Float { width: 64 } => {
                self.need(&[Enable(EXT_shader_atomic_float)]);
                (&table::FLOAT64_ATOMICS, &table::FLOAT64_ADD, &table::FLOAT64_MIN_MAX)
            }
            _ => return,
        };
        let by_memory = match atomic.op() {
            Op::AtomicFAddEXT => add,
            Op::AtomicFMinEXT | Op::AtomicFMaxEXT => min_max,
            _ => plain,
        };
        self.found.needs.extend(by_memory.get(match class {
            StorageClass::Workgroup | StorageClass::TaskPayloadWorkgroupEXT => 1,
            StorageClass::Image => 2,
            _ => 0,
        }));
    }

    fn subgroup_operation(&mut self, instruction: &Instruction) {
        // 06275
        if self.scalars(instruction).iter().any(|scalar| {
            matches!(scalar, Type::Int { width: 8 | 16 | 64, .. } | Type::Float { width: 16 })
        }) {
            self.need(&[
                Feature("shaderSubgroupExtendedTypes"),
                Enable(KHR_shader_subgroup_extended_types),
            ]);
        }
        let is_constant = |id| self.index.global(id).is_some_and(|it| it.op() != Op::Undef);
        self.need(match instruction.op() {
            // 06276 and 06277
            Op::GroupNonUniformBroadcast | Op::GroupNonUniformQuadBroadcast
                if !is_constant(instruction.id(2)) =>
            {
                &[Feature("subgroupBroadcastDynamicId"), Enable(VERSION_1_2)]
            }
            // 09566
            Op::GroupNonUniformRotateKHR if instruction.id(3) != 0 => {
                &[Feature("shaderSubgroupRotateClustered")]
            }
            _ => &[],
        });
    }
}

fn float_width(scalar: Type) -> Option<u32> {
    let Type::Float { width } = scalar else { return None };
    Some(width)
}

/// Whether an image instruction has a texel offset that is not a constant.
fn has_variable_offset(instruction: &Instruction) -> bool {
    instruction.operands.iter().any(|operand| {
        matches!(operand, Operand::ImageOperands(flags) if flags.contains(ImageOperands::OFFSET))
    })
}
