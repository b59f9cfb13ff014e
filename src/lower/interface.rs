//! The interface between stages: inputs, outputs and built-ins.
//!
//! A built-in has one variable however many globals and intrinsics name it, since an entry point
//! may list it only once. Where the input's idea of one is not Vulkan's, an [`Adapter`] converts
//! each value as it is read.

use rspirv::dr::Operand;
use spirv::{BuiltIn, Decoration, Op, Word};

use super::body::Body;
use super::entry::Stages;
use super::variables::Variable;
use super::writer::ids;
use super::{Lowering, primitives};
use crate::error::{Error, Result};
use crate::ir::{Global, GlobalData, Qualifiers, Storage, Type, TypeKind};

/// How the value of a built-in input differs from the one that the shader expects.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Adapter {
    /// A boolean is read as an integer of this type.
    Widen(Type),
    /// The same for `HelperInvocation`, whose variable sees a demotion only from SPIR-V 1.6 on.
    IsHelper(Type),
    /// Direct3D gives a pixel shader `w`, where Vulkan gives its reciprocal.
    ReciprocalW,
}

/// The type that Vulkan gives a built-in.
#[derive(Clone, Copy)]
enum Shape {
    /// Of this many lanes.
    Value(Type, u32),
    /// Of any length.
    Array(Type),
    /// A matrix of four columns of three floats.
    Transform,
    /// An array of this many floats.
    Levels(u32),
}

/// The shape of a built-in, the stages that can read it, and those that can write it.
/// The others belong to vendors, to OpenGL or to OpenCL.
fn signature(built_in: BuiltIn) -> Option<(Shape, Stages, Stages)> {
    use BuiltIn::*;
    let (compute, vertex, pixel) = (Stages::GROUPED, Stages::VERTEX, Stages::PIXEL);
    let (geometry, hull, domain) = (Stages::GEOMETRY, Stages::HULL, Stages::DOMAIN);
    let (primitive, mesh) = (Stages::PRIMITIVE, Stages::MESH);
    let before_pixel = vertex | primitive | mesh;
    let (all, none) = (Stages::all(), Stages::empty());
    let int = |lanes| Shape::Value(Type::I32, lanes);
    let float = |lanes| Shape::Value(Type::F32, lanes);
    Some(match built_in {
        GlobalInvocationId | LocalInvocationId | WorkgroupId | NumWorkgroups => {
            (int(3), compute, none)
        }
        LocalInvocationIndex | SubgroupId | NumSubgroups => (int(1), compute, none),
        SubgroupSize | SubgroupLocalInvocationId | DeviceIndex => (int(1), all, none),
        SubgroupEqMask | SubgroupGeMask | SubgroupGtMask | SubgroupLeMask | SubgroupLtMask => {
            (int(4), all, none)
        }
        WarpsPerSMNV | SMCountNV | WarpIDNV | SMIDNV => (int(1), all, none),
        CoreIDARM | CoreCountARM | CoreMaxIDARM | WarpIDARM | WarpMaxIDARM => (int(1), all, none),
        VertexIndex | InstanceIndex | BaseVertex | BaseInstance => (int(1), vertex, none),
        DrawIndex => (int(1), vertex | Stages::TASK | mesh, none),
        ViewIndex => (int(1), before_pixel | pixel, none),
        Position => (float(4), primitive, before_pixel),
        PointSize => (float(1), primitive, before_pixel),
        ClipDistance | CullDistance => (Shape::Array(Type::F32), primitive | pixel, before_pixel),
        Layer | ViewportIndex => (int(1), pixel, before_pixel - hull),
        PrimitiveId => (int(1), primitive | pixel | Stages::HITS, geometry | mesh),
        InvocationId => (int(1), hull | geometry, none),
        PatchVertices => (int(1), hull | domain, none),
        TessCoord => (float(3), domain, none),
        TessLevelOuter => (Shape::Levels(4), domain, hull),
        TessLevelInner => (Shape::Levels(2), domain, hull),
        PrimitivePointIndicesEXT => (int(1), none, mesh),
        PrimitiveLineIndicesEXT => (int(2), none, mesh),
        PrimitiveTriangleIndicesEXT => (int(3), none, mesh),
        CullPrimitiveEXT => (Shape::Value(Type::BOOL, 1), none, mesh),
        FragCoord => (float(4), pixel, none),
        PointCoord | SamplePosition => (float(2), pixel, none),
        BaryCoordKHR | BaryCoordNoPerspKHR => (float(3), pixel, none),
        SampleId | ShadingRateKHR | FragInvocationCountEXT => (int(1), pixel, none),
        FragSizeEXT => (int(2), pixel, none),
        PrimitiveShadingRateKHR => (int(1), none, vertex | geometry | mesh),
        FrontFacing | HelperInvocation | FullyCoveredEXT => {
            (Shape::Value(Type::BOOL, 1), pixel, none)
        }
        SampleMask => (Shape::Array(Type::I32), pixel, pixel),
        FragDepth => (float(1), none, pixel),
        FragStencilRefEXT => (int(1), none, pixel),
        LaunchIdKHR | LaunchSizeKHR => (int(3), Stages::RAYS, none),
        WorldRayOriginKHR | WorldRayDirectionKHR => (float(3), Stages::TRACED, none),
        RayTminKHR | RayTmaxKHR => (float(1), Stages::TRACED, none),
        IncomingRayFlagsKHR | CullMaskKHR => (int(1), Stages::TRACED, none),
        ObjectRayOriginKHR | ObjectRayDirectionKHR => (float(3), Stages::HITS, none),
        InstanceId | InstanceCustomIndexKHR | RayGeometryIndexKHR => (int(1), Stages::HITS, none),
        ObjectToWorldKHR | WorldToObjectKHR => (Shape::Transform, Stages::HITS, none),
        HitKindKHR => (int(1), Stages::ANYHIT | Stages::CLOSESTHIT, none),
        _ => return None,
    })
}

/// The number that a global's decoration of this kind gives.
pub(super) fn literal_of(global: &GlobalData, kind: Decoration) -> Option<u32> {
    global.decorations.iter().find(|each| each.kind == kind)?.literals.first().copied()
}

pub(super) fn built_in_of(global: &GlobalData) -> Option<BuiltIn> {
    BuiltIn::from_u32(literal_of(global, Decoration::BuiltIn)?)
}

/// Whether it is an input that Vulkan has as a boolean.
fn is_boolean(built_in: BuiltIn) -> bool {
    matches!(signature(built_in), Some((Shape::Value(Type::BOOL, _), readers, _)) if !readers.is_empty())
}

pub(super) fn is_matrix(built_in: BuiltIn) -> bool {
    matches!(signature(built_in), Some((Shape::Transform, ..)))
}

impl Lowering<'_> {
    /// The variable of an input or output that these stages use.
    pub(super) fn stage_variable(&mut self, global: Global, stages: Stages) -> Result<Variable> {
        let data = &self.ir.globals[global];
        if let Some(built_in) = built_in_of(data) {
            return self.built_in(built_in, data, stages);
        }
        let mut allowed = Stages::VERTEX | Stages::PRIMITIVE | Stages::PIXEL;
        allowed.set(Stages::MESH, data.storage == Storage::Output);
        stages.restrict(allowed, format_args!("'{}'", data.name))?;
        if let Some(variable) = self.variables.globals[global] {
            return Ok(variable);
        }
        if literal_of(data, Decoration::Location).is_none() {
            let name = &data.name;
            return Err(Error::invalid(format!("'{name}' has neither a location nor a built-in")));
        }
        let variable = self.global(global)?;
        self.decorate_stage_variable(variable.id, data, stages);
        self.declare_semantic(variable.id, data);
        Ok(variable)
    }

    fn declare_semantic(&mut self, id: Word, data: &GlobalData) {
        let semantic = data.declaration.semantic.as_deref();
        self.out.decorate_string(id, Decoration::UserSemantic, semantic);
    }

    pub(super) fn adapter(&self, global: &GlobalData) -> Option<Adapter> {
        match built_in_of(global)? {
            BuiltIn::FragCoord if self.options.dx_position_w => Some(Adapter::ReciprocalW),
            BuiltIn::HelperInvocation if self.can_demote() && !self.has_spirv((1, 6)) => {
                Some(Adapter::IsHelper(global.ty))
            }
            other if is_boolean(other) && global.ty != Type::BOOL => {
                Some(Adapter::Widen(global.ty))
            }
            _ => None,
        }
    }

    fn built_in(&mut self, which: BuiltIn, data: &GlobalData, stages: Stages) -> Result<Variable> {
        self.check_built_in(which, data, stages)?;
        let variable = self.built_in_variable(which, data, stages);
        if super::rays::is_volatile(which, stages) && self.variables.volatile.insert(variable.id) {
            self.out.decorate(variable.id, Decoration::Volatile, &[]);
        }
        Ok(variable)
    }

    fn built_in_variable(&mut self, which: BuiltIn, data: &GlobalData, stages: Stages) -> Variable {
        let pointee = match is_matrix(which) {
            true => self.memory_type(data.ty, self.global_view(data)),
            false => self.ty(if is_boolean(which) { Type::BOOL } else { data.ty }),
        };
        let key = (which, data.storage, stages.contains(Stages::PIXEL), pointee);
        if let Some(&variable) = self.variables.built_ins.get(&key) {
            return variable;
        }
        let variable = self.declare_variable(&data.name, self.class(data.storage), pointee, None);
        self.out.decorate(variable.id, Decoration::BuiltIn, &[which.into()]);
        // It changes when the invocation is demoted.
        if which == BuiltIn::HelperInvocation && self.has_spirv((1, 6)) {
            self.out.decorate(variable.id, Decoration::Volatile, &[]);
        }
        if let Some(rate) = primitives::rate(which, stages).filter(|&it| !data.has(it)) {
            self.out.decorate(variable.id, rate, &[]);
        }
        if !is_boolean(which) {
            self.decorate_stage_variable(variable.id, data, stages);
        }
        self.declare_semantic(variable.id, data);
        self.variables.built_ins.insert(key, variable);
        variable
    }

    fn check_built_in(&self, which: BuiltIn, data: &GlobalData, stages: Stages) -> Result<()> {
        let Some((shape, readers, writers)) = signature(which) else {
            if self.is_asked_for(which) {
                return Ok(());
            }
            return Err(Error::unsupported(format!("the built-in {which:?} is not supported")));
        };
        let (allowed, direction) =
            if data.storage == Storage::Input { (readers, "input") } else { (writers, "output") };
        stages.restrict(allowed, format_args!("the built-in {direction} {which:?}"))?;
        let types = &self.pool.types;
        let ty = primitives::element_type(types, data, stages)?;
        let fits = match (shape, types.kind(ty)) {
            (Shape::Value(Type::BOOL, _), kind) if is_boolean(which) => {
                matches!(kind, TypeKind::Int(_))
            }
            (Shape::Value(lane, lanes), _) => (types.scalar(ty), types.lanes(ty)) == (lane, lanes),
            (Shape::Array(lane), TypeKind::Array { element, .. }) => element == lane,
            (Shape::Transform, TypeKind::Array { element, len: 4, .. }) => {
                (types.scalar(element), types.lanes(element)) == (Type::F32, 3)
                    && data.declaration.qualifiers == Qualifiers::MATRIX
            }
            (Shape::Levels(count), TypeKind::Array { element, len, .. }) => {
                (element, len) == (Type::F32, count)
            }
            (Shape::Array(_) | Shape::Levels(_) | Shape::Transform, _) => false,
        };
        if fits {
            return Ok(());
        }
        let name = |lane| match lane {
            Type::F32 => "float",
            Type::BOOL if !is_boolean(which) => "i1",
            _ => "i32",
        };
        let expected = match shape {
            Shape::Value(lane, 1) => name(lane).to_owned(),
            Shape::Value(lane, lanes) => format!("<{lanes} x {}>", name(lane)),
            Shape::Array(lane) => format!("[N x {}]", name(lane)),
            Shape::Transform => r#"[4 x <3 x float>], declared "column_major""#.to_owned(),
            Shape::Levels(count) => format!("[{count} x float]"),
        };
        let expected = if ty == data.ty { expected } else { format!("[N x {expected}]") };
        Err(Error::invalid(format!("the built-in {which:?} must have the type {expected}")))
    }

    /// Whether the input declares a capability or an extension that brings this built-in.
    fn is_asked_for(&self, which: BuiltIn) -> bool {
        let (declared, operand) = (&self.ir.requirements, Operand::BuiltIn(which));
        operand
            .required_capabilities()
            .iter()
            .any(|&it| declared.capabilities.contains(&(it as u32)))
            || declared.extensions.iter().any(|it| operand.required_extensions().contains(&&**it))
    }

    /// Copies the decorations that Vulkan allows here, and adds the `Flat` that it demands.
    fn decorate_stage_variable(&mut self, id: Word, data: &GlobalData, stages: Stages) {
        use Decoration::{Centroid, Flat, NoPerspective, Sample};
        let is_input = data.storage == Storage::Input;
        // VUID-StandaloneSpirv-Flat-04744
        let must_be_flat =
            is_input && stages.contains(Stages::PIXEL) && !self.interpolates(data.ty);
        // VUID-StandaloneSpirv-Flat-06201 and 06202
        let is_interpolated =
            !stages.contains(if is_input { Stages::VERTEX } else { Stages::PIXEL });
        for decoration in &data.decorations {
            let is_kept = match decoration.kind {
                Decoration::BuiltIn => false,
                Flat | NoPerspective => is_interpolated && !must_be_flat,
                Centroid | Sample => is_interpolated,
                _ => true,
            };
            if is_kept {
                self.copy_decoration(id, decoration);
            }
        }
        if must_be_flat {
            self.out.decorate(id, Flat, &[]);
        }
    }

    /// Whether every leaf of `ty` is a float that a rasteriser can interpolate.
    fn interpolates(&self, ty: Type) -> bool {
        let types = &self.pool.types;
        match types.kind(ty) {
            TypeKind::Array { element, .. } => self.interpolates(element),
            TypeKind::Struct(_) => types.parts(ty).all(|(part, _)| self.interpolates(part)),
            _ => matches!(types.scalar(ty), Type::F16 | Type::F32),
        }
    }
}

impl Body<'_, '_> {
    pub(super) fn read_built_in(&mut self, built_in: BuiltIn, ty: Type) -> Result<Word> {
        if built_in == BuiltIn::WorkgroupSize {
            return self.workgroup_size(ty);
        }
        let input = GlobalData::new(String::new(), Storage::Input, ty, 0);
        let variable = self.module.built_in(built_in, &input, self.stages)?;
        Ok(self.emit(Op::Load, ty, &[variable.id]))
    }

    /// Vulkan has no variable for it, only a constant.
    fn workgroup_size(&mut self, ty: Type) -> Result<Word> {
        self.stages.restrict(Stages::GROUPED, "the workgroup size")?;
        let entries = self.module.entries.reaching(self.func);
        let mut sizes: Vec<_> =
            entries.map(|it| (it.stage.workgroup_size(), self.module.size_ids(it))).collect();
        sizes.dedup();
        match sizes[..] {
            [(_, Some(size_ids))] => {
                let extents = size_ids.map(|id| self.module.size_constant(id, 1));
                Ok(self.emit(Op::CompositeConstruct, ty, &extents))
            }
            [(Some(workgroup_size), None)] => {
                let pool = &mut self.module.pool;
                let extents = workgroup_size.map(|extent| pool.bits(Type::I32, extent.into()));
                let size = pool.composite(ty, extents.to_vec());
                Ok(self.module.constant(size))
            }
            _ => Err(Error::unsupported(
                "a function that reads the workgroup size must run with exactly one",
            )),
        }
    }

    /// Reads the whole of a built-in input, as the shader expects it.
    pub(super) fn read_adapted(&mut self, variable: Word, adapter: Adapter) -> Word {
        match adapter {
            Adapter::Widen(ty) => {
                let condition = self.emit(Op::Load, Type::BOOL, &[variable]);
                self.widen(condition, ty)
            }
            Adapter::IsHelper(ty) => {
                let condition = self.emit(Op::IsHelperInvocationEXT, Type::BOOL, &[]);
                self.widen(condition, ty)
            }
            Adapter::ReciprocalW => {
                let one = self.module.bits(Type::F32, 1_f32.to_bits().into());
                self.map_lane(variable, 3, |body, w| body.emit(Op::FDiv, Type::F32, &[one, w]))
            }
        }
    }

    fn widen(&mut self, condition: Word, ty: Type) -> Word {
        let [one, zero] = [1, 0].map(|bits| self.module.bits(ty, bits));
        self.emit(Op::Select, ty, &[condition, one, zero])
    }

    /// Negates the `y` of the position, just before a shader returns or emits a vertex.
    pub(super) fn invert_y(&mut self) -> Result<()> {
        let mut globals = self.module.ir.globals.iter();
        let types = &self.module.pool.types;
        let is_position =
            |data: &GlobalData| data.is_built_in(BuiltIn::Position) && types.is_vector(data.ty);
        if let Some((position, _)) =
            globals.find(|(_, data)| data.storage == Storage::Output && is_position(data))
        {
            let variable = self.module.stage_variable(position, self.stages)?.id;
            let value =
                self.map_lane(variable, 1, |body, y| body.emit(Op::FNegate, Type::F32, &[y]));
            self.statement(Op::Store, ids(&[variable, value]));
        }
        Ok(())
    }

    /// The value of a position variable, with one lane changed.
    fn map_lane(
        &mut self,
        variable: Word,
        lane: u32,
        map: impl FnOnce(&mut Self, Word) -> Word,
    ) -> Word {
        let ty = self.module.pool.types.vector(Type::F32, 4);
        let whole = self.emit(Op::Load, ty, &[variable]);
        let old = self.extract(Type::F32, whole, lane);
        let operands = vec![Operand::IdRef(map(self, old)), Operand::IdRef(whole), lane.into()];
        self.emit_with(Op::CompositeInsert, ty, operands)
    }
}
