//! Finds the capabilities that a module needs, in one walk.
//!
//! The grammar gives most of them, by opcode and by operand, as lists that mean "any one of these".
//! It cannot say what depends on types or on how a resource is used, so that is added by hand.

use rspirv::dr::{Instruction, Module, Operand};
use spirv::Capability::{self, *};
use spirv::{
    BuiltIn, Dim, ExecutionModel as Model, GlslStd450Op, GroupOperation, Op, RayFlags,
    StorageClass, Word,
};

use super::descriptors::{self, Descriptor, Image};
use super::extensions::preferred;
use crate::spv::{IdMap, Index, Inspect, Program, Set, Type, is_atomic};

/// What a module needs of a device, on any version of SPIR-V.
#[derive(Default)]
pub(super) struct Needs {
    /// In numerical order.
    pub capabilities: Vec<Capability>,
    /// The extensions that no capability stands for, each with what needs it.
    pub extensions: Vec<(String, String)>,
}

pub(super) fn needs(program: &Program, declared: &[u32]) -> Needs {
    let index = &program.index;
    let narrow = [8, 16].map(|bits| index.types_containing(|ty| index.width(ty) == Some(bits)));
    let mut walk = Walk { index, narrow, needs: Needs::default(), choices: Vec::new() };
    walk.require(Shader);
    declared.iter().filter_map(|&it| Capability::from_u32(it)).for_each(|it| walk.require(it));
    if index.module.entry_points.is_empty() {
        walk.require(Linkage);
    }
    index.module.global_inst_iter().for_each(|instruction| walk.instruction(instruction));
    for body in &program.bodies {
        body.instructions().for_each(|(_, instruction)| walk.instruction(instruction));
    }
    walk.conclude()
}

/// Removes the capabilities for scalar widths that no type has.
pub(super) fn drop_unused_widths(module: &mut Module) {
    let used: Vec<_> = module.types_global_values.iter().filter_map(for_width).collect();
    module.capabilities.retain(|declaration| match declaration.operands[..] {
        [Operand::Capability(width @ (Int8 | Int16 | Int64 | Float16 | Float64))] => {
            used.contains(&width)
        }
        _ => true,
    });
}

fn for_width(ty: &Instruction) -> Option<Capability> {
    Some(match (ty.op(), ty.literal(0)?) {
        (Op::TypeInt, 8) => Int8,
        (Op::TypeInt, 16) => Int16,
        (Op::TypeInt, 64) => Int64,
        (Op::TypeFloat, 16) => Float16,
        (Op::TypeFloat, 64) => Float64,
        _ => return None,
    })
}

struct Walk<'a> {
    index: &'a Index,
    /// The types that hold 8-bit scalars, and those that hold 16-bit ones.
    narrow: [IdMap<bool>; 2],
    needs: Needs,
    /// Lists of which any one will do. They are settled last, when one may be there already.
    choices: Vec<Vec<Capability>>,
}

impl Walk<'_> {
    fn require(&mut self, capability: Capability) {
        // Shader implies Matrix.
        if capability != Matrix && !self.needs.capabilities.contains(&capability) {
            self.needs.capabilities.push(capability);
        }
    }

    fn require_any(&mut self, capabilities: &[Capability]) {
        match capabilities {
            [] => {}
            [only] => self.require(*only),
            _ if self.choices.iter().any(|choice| choice == capabilities) => {}
            _ => self.choices.push(capabilities.to_vec()),
        }
    }

    fn require_extension(&mut self, providers: &[&str], reason: impl FnOnce() -> String) {
        if let Some(extension) = preferred(providers)
            && self.needs.extensions.iter().all(|(name, _)| name != extension)
        {
            self.needs.extensions.push((extension.to_owned(), reason()));
        }
    }

    fn conclude(mut self) -> Needs {
        for choice in std::mem::take(&mut self.choices) {
            if !choice.iter().any(|capability| self.needs.capabilities.contains(capability)) {
                let for_vulkan = choice.into_iter().filter(|c| !matches!(c, Kernel | Addresses));
                let portable = for_vulkan.min_by_key(|&it| {
                    // Without a stage that traces rays, an acceleration structure is for queries.
                    (format!("{it:?}").ends_with("NV"), it != RayQueryKHR)
                });
                self.require_any(portable.as_slice());
            }
        }
        self.needs.capabilities.sort_unstable();
        self.needs
    }

    fn instruction(&mut self, instruction: &Instruction) {
        let class = instruction.class;
        self.require_any(class.capabilities);
        if is_basic(class.capabilities) {
            self.require_extension(class.extensions, || format!("Op{}", class.opname));
        }
        for operand in &instruction.operands {
            if !matches!(operand, Operand::IdRef(_) | Operand::LiteralBit32(_)) {
                self.operand(instruction, operand);
            }
        }
        self.beyond_grammar(instruction);
    }

    fn operand(&mut self, owner: &Instruction, operand: &Operand) {
        let capabilities = operand.required_capabilities();
        match operand {
            Operand::ImageOperands(_) => capabilities.iter().for_each(|&each| self.require(each)),
            Operand::GroupOperation(
                GroupOperation::Reduce
                | GroupOperation::InclusiveScan
                | GroupOperation::ExclusiveScan,
            ) if owner.op() != Op::GroupNonUniformBallotBitCount => {
                self.require(GroupNonUniformArithmetic);
            }
            Operand::BuiltIn(built_in @ (BuiltIn::Layer | BuiltIn::ViewportIndex))
                if matches!(self.index.pointer(owner.id(0)), Some((StorageClass::Output, _)))
                    && self.is_listed_by(
                        owner.id(0),
                        &[Model::Vertex, Model::TessellationEvaluation],
                    ) =>
            {
                let core =
                    if *built_in == BuiltIn::Layer { ShaderLayer } else { ShaderViewportIndex };
                let is_core = self.index.version() >= (1, 5);
                self.require(if is_core { core } else { ShaderViewportIndexLayerEXT });
            }
            Operand::BuiltIn(BuiltIn::PointSize) => {
                let tessellation = [Model::TessellationControl, Model::TessellationEvaluation];
                if self.is_listed_by(owner.id(0), &tessellation) {
                    self.require(TessellationPointSize);
                }
                if self.is_listed_by(owner.id(0), &[Model::Geometry]) {
                    self.require(GeometryPointSize);
                }
            }
            Operand::Dim(_) => {}
            _ => self.require_any(&capabilities),
        }
        if is_basic(&capabilities) {
            self.require_extension(&operand.required_extensions(), || operand.to_string());
        }
    }

    /// Whether an entry point of one of these models has `variable` in its interface.
    fn is_listed_by(&self, variable: Word, models: &[Model]) -> bool {
        self.index.module.entry_points.iter().any(|entry| {
            models.iter().any(|&it| entry.operands[0] == it.into())
                && entry.ids().any(|id| id == variable)
        })
    }

    fn beyond_grammar(&mut self, instruction: &Instruction) {
        let index = self.index;
        let is_formatless = || {
            Image::of(index, index.type_of(instruction.id(0))).is_some_and(|it| it.is_formatless())
        };
        match instruction.op() {
            Op::TypeInt | Op::TypeFloat => self.require_any(for_width(instruction).as_slice()),
            Op::TypeImage => self.image_type(instruction.result()),
            Op::ConvertUToPtr => self.physical_pointer(instruction.result()),
            Op::Variable => self.variable(instruction.result()),
            Op::AccessChain | Op::InBoundsAccessChain => {
                descriptors::indexing(index, instruction).for_each(|each| self.require(each));
            }
            Op::ImageRead | Op::ImageSparseRead if is_formatless() => {
                self.require(StorageImageReadWithoutFormat);
            }
            Op::ImageWrite if is_formatless() => self.require(StorageImageWriteWithoutFormat),
            Op::SDot | Op::UDot | Op::SUDot | Op::SDotAccSat | Op::UDotAccSat | Op::SUDotAccSat => {
                let is_packed =
                    matches!(instruction.operands.last(), Some(Operand::PackedVectorFormat(_)));
                self.require(if is_packed {
                    DotProductInput4x8BitPacked
                } else {
                    DotProductInputAll
                });
            }
            // A vendor's set has the name of its extension.
            Op::ExtInstImport if instruction.string(0).starts_with("SPV_") => {
                self.require_extension(&[instruction.string(0)], || {
                    "an extended instruction".to_owned()
                });
            }
            Op::ExtInstImport if instruction.string(0).starts_with("NonSemantic.") => {
                let reason = || instruction.string(0).to_owned();
                self.require_extension(&["SPV_KHR_non_semantic_info"], reason);
            }
            Op::ExtInst if self.index.set(instruction) == Some(Set::Glsl) => {
                use GlslStd450Op::{
                    InterpolateAtCentroid, InterpolateAtOffset, InterpolateAtSample,
                };
                if let Some(InterpolateAtCentroid | InterpolateAtSample | InterpolateAtOffset) =
                    instruction.literal(1).and_then(GlslStd450Op::from_u32)
                {
                    self.require(InterpolationFunction);
                }
            }
            op @ (Op::RayQueryInitializeKHR | Op::TraceRayKHR) => {
                let flags = instruction.id(if op == Op::TraceRayKHR { 1 } else { 2 });
                let skips = (RayFlags::SKIP_TRIANGLES_KHR | RayFlags::SKIP_AAB_BS_KHR).bits();
                if index.scalar(flags).is_none_or(|it| it & u64::from(skips) != 0) {
                    self.require(RayTraversalPrimitiveCullingKHR);
                }
            }
            op if is_atomic(op) => self.atomic(instruction),
            _ => {}
        }
    }

    fn image_type(&mut self, ty: Word) {
        let Some(image) = Image::of(self.index, ty) else { return };
        let either = |storage, sampled| Some(if image.is_storage { storage } else { sampled });
        let for_dim = match image.dim {
            Dim::Dim1D => either(Image1D, Sampled1D),
            Dim::DimBuffer => either(ImageBuffer, SampledBuffer),
            Dim::DimRect => either(ImageRect, SampledRect),
            Dim::DimCube if image.is_arrayed => either(ImageCubeArray, SampledCubeArray),
            Dim::DimSubpassData => Some(InputAttachment),
            _ => None,
        };
        self.require_any(for_dim.as_slice());
        if image.is_multisampled && image.is_storage {
            self.require(StorageImageMultisample);
            if image.is_arrayed {
                self.require(ImageMSArray);
            }
        }
        if let Type::Int { width: 64, .. } = self.index.kind(image.texel) {
            self.require(Int64ImageEXT);
        }
    }

    fn variable(&mut self, variable: Word) {
        let Some((class, ty)) = self.index.pointer(variable) else { return };
        let for_narrow = match class {
            _ if Descriptor::of(self.index, variable) == Some(Descriptor::StorageBuffer) => {
                [StorageBuffer8BitAccess, StorageBuffer16BitAccess].map(Some)
            }
            StorageClass::Uniform => {
                [UniformAndStorageBuffer8BitAccess, UniformAndStorageBuffer16BitAccess].map(Some)
            }
            StorageClass::PushConstant => [StoragePushConstant8, StoragePushConstant16].map(Some),
            StorageClass::Input | StorageClass::Output => [None, Some(StorageInputOutput16)],
            _ => [None, None],
        };
        for (width, capability) in for_narrow.into_iter().enumerate() {
            self.require_any(capability.filter(|_| self.narrow[width][ty]).as_slice());
        }
        if self.index.global(ty).is_some_and(|ty| ty.op() == Op::TypeRuntimeArray) {
            self.require(RuntimeDescriptorArray);
        }
    }

    /// Physical storage has no variable to show what it holds.
    fn physical_pointer(&mut self, pointer: Word) {
        let Some((_, ty)) = self.index.pointer(pointer) else { return };
        for (width, capability) in [(0, StorageBuffer8BitAccess), (1, StorageBuffer16BitAccess)] {
            if self.narrow[width][ty] {
                self.require(capability);
            }
        }
    }

    fn atomic(&mut self, atomic: &Instruction) {
        let Some((_, ty)) = self.index.pointer(atomic.id(0)) else { return };
        let capability = match (atomic.op(), self.index.kind(ty)) {
            (_, Type::Int { width: 64, .. }) => Int64Atomics,
            (Op::AtomicFAddEXT, Type::Float { width: 16 }) => AtomicFloat16AddEXT,
            (Op::AtomicFAddEXT, Type::Float { width: 64 }) => AtomicFloat64AddEXT,
            (Op::AtomicFMinEXT | Op::AtomicFMaxEXT, Type::Float { width: 16 }) => {
                AtomicFloat16MinMaxEXT
            }
            (Op::AtomicFMinEXT | Op::AtomicFMaxEXT, Type::Float { width: 64 }) => {
                AtomicFloat64MinMaxEXT
            }
            (Op::AtomicFAddEXT, _) => AtomicFloat32AddEXT,
            (Op::AtomicFMinEXT | Op::AtomicFMaxEXT, _) => AtomicFloat32MinMaxEXT,
            _ => return,
        };
        self.require(capability);
    }
}

/// Whether every shader has these capabilities. If not, the extension comes with the capability.
fn is_basic(capabilities: &[Capability]) -> bool {
    matches!(capabilities, [] | [Shader])
}
