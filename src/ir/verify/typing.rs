//! The types that each operation takes and gives, in any form.

use smallvec::SmallVec;
use spirv::ImageOperands;

use crate::ir::{
    AtomicOp, Binary, Cast, Function, ImageOp, Op, Pool, Reduction, Type, TypeKind, Types, Value,
    Wave,
};

impl Function {
    /// Whether `op` can take `args` and give a `ty`. A call's signature is not known here.
    pub fn is_well_typed(&self, pool: &Pool, op: Op, ty: Type, args: &[Value]) -> bool {
        let is_constant = |at: usize| args.get(at).is_some_and(|arg| arg.as_constant().is_some());
        let has_operands = match op {
            Op::Shuffle => is_constant(2),
            Op::SpecConstant(_) => is_constant(0),
            Op::Gep(gep) => args.len() == pool.geps[gep].subscripts.len() + 1,
            _ => true,
        };
        let args: SmallVec<[Type; 8]> = args.iter().map(|&arg| self.type_of(pool, arg)).collect();
        has_operands && Rules(&pool.types).operation(op, ty, &args)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Rules<'a>(pub &'a Types);

impl Rules<'_> {
    fn operation(self, op: Op, ty: Type, args: &[Type]) -> bool {
        let types = self.0;
        match (op, args) {
            (Op::Binary(op), &[a, b]) => {
                use Binary::{FAdd, FDiv, FMul, FRem, FSub};
                let is_float = matches!(op, FAdd | FSub | FMul | FDiv | FRem);
                a == ty && b == ty && if is_float { types.is_float(ty) } else { types.is_int(ty) }
            }
            (Op::IntCompare(_), &[a, b]) => {
                a == b
                    && (types.is_int(a) || a == Type::POINTER)
                    && self.is_shaped(ty, a, Type::BOOL)
            }
            (Op::FloatCompare(_), &[a, b]) => {
                a == b && types.is_float(a) && self.is_shaped(ty, a, Type::BOOL)
            }
            (Op::Cast(cast), &[from]) => self.cast(cast, from, ty),
            (Op::Select, &[condition, a, b]) => {
                a == ty
                    && b == ty
                    && is_value(ty)
                    && (condition == Type::BOOL || self.is_shaped(condition, ty, Type::BOOL))
            }
            (Op::Freeze, &[value]) => value == ty && is_value(ty),
            (Op::Math(math), _) => self.math(math, ty, args),
            (Op::Construct, _) => self.has_parts(ty, args),
            (Op::Extract(index), &[whole]) => self.part(whole, index) == Some(ty),
            (Op::Insert(index), &[whole, part]) => {
                whole == ty && self.part(whole, index) == Some(part)
            }
            (Op::ExtractLane, &[vector, index]) => {
                self.is_vector_of(vector, ty) && self.is_index(index)
            }
            (Op::InsertLane, &[vector, part, index]) => {
                vector == ty && self.is_vector_of(vector, part) && self.is_index(index)
            }
            (Op::Shuffle, &[a, b, mask]) => {
                [ty, a, b].iter().all(|&it| self.is_vector_of(it, types.scalar(ty)))
                    && self.is_shaped(mask, ty, Type::I32)
            }
            (Op::Image(op, operands), &[image, ref rest @ ..]) => {
                self.image(op, operands, ty, image, rest)
            }
            (Op::BuiltIn(built_in), []) => {
                types.scalar(ty) == Type::I32 && types.lanes(ty) == built_in_lanes(built_in)
            }
            (Op::SpecConstant(_), &[default]) => default == ty && self.is_scalar(ty),
            (Op::Wave(wave), _) => self.wave(wave, ty, args),
            (Op::AtVertex, &[value, Type::I32]) => value == ty && !types.holds_opaque(ty),
            (Op::Derivative(_), &[value]) => value == ty && types.is_float(ty),
            (Op::Barrier(_) | Op::Discard | Op::Trap | Op::Refuse(_), []) => ty == Type::VOID,
            (Op::Watch(..), [] | [_]) => ty == Type::VOID,
            (Op::Token(_), []) => ty == Type::TOKEN,
            (Op::Parameter, []) => is_value(ty),
            (Op::Call(_) | Op::Spirv(_), _) => ty != Type::TOKEN,
            _ => self.memory(op, ty, args) || self.resource(op, ty, args),
        }
    }

    fn cast(self, cast: Cast, from: Type, to: Type) -> bool {
        let types = self.0;
        let (narrows, widens) =
            (types.bits(to) < types.bits(from), types.bits(to) > types.bits(from));
        let is_lane_wise = match cast {
            Cast::Bitcast => return types.bits(from) == types.bits(to) && types.bits(to) > 0,
            Cast::Truncate => types.is_int(from) && types.is_int(to) && narrows,
            Cast::ZeroExtend | Cast::SignExtend => types.is_int(from) && types.is_int(to) && widens,
            Cast::FloatResize => types.is_float(from) && types.is_float(to),
            Cast::FloatToUnsigned | Cast::FloatToSigned => types.is_float(from) && types.is_int(to),
            Cast::UnsignedToFloat | Cast::SignedToFloat => types.is_int(from) && types.is_float(to),
            Cast::PointerToInt => from == Type::POINTER && types.is_int(to),
            Cast::IntToPointer => (from, to) == (Type::I64, Type::POINTER),
        };
        is_lane_wise && types.lanes(from) == types.lanes(to)
    }

    fn memory(self, op: Op, ty: Type, args: &[Type]) -> bool {
        let is_reference = |ty| self.0.referent(ty).is_some();
        match (op, args) {
            (Op::Local(_), []) | (Op::FromAddress { .. }, [Type::I64]) => {
                ty == Type::POINTER || is_reference(ty)
            }
            (Op::ToAddress, [Type::POINTER]) => ty == Type::I64,
            (Op::PointsInto(_), [Type::POINTER]) => ty == Type::BOOL,
            (Op::Load { .. }, &[pointer]) => self.points_to(pointer, ty),
            (Op::Store { .. }, &[pointer, value]) => {
                ty == Type::VOID && self.points_to(pointer, value)
            }
            (Op::Atomic(atomic), &[pointer, ref operands @ ..]) => {
                self.atomic(atomic.op, ty, pointer, operands)
            }
            (Op::Gep(_), [Type::POINTER, indices @ ..]) => {
                ty == Type::POINTER && indices.iter().all(|&it| self.is_index(it))
            }
            (Op::Copy { .. }, &[Type::POINTER, Type::POINTER, len])
            | (Op::Fill { .. }, &[Type::POINTER, Type::I8, len]) => {
                ty == Type::VOID && self.is_index(len)
            }
            (Op::Global(_), [])
            | (Op::Contents(_), [Type::I32])
            | (Op::Element(_), [Type::I32, Type::I32]) => is_reference(ty),
            (Op::ElementCount(_), [Type::I32]) => ty == Type::I32,
            (Op::Step, &[base, ref indices @ ..]) => {
                is_reference(base)
                    && is_reference(ty)
                    && !indices.is_empty()
                    && indices.iter().all(|&it| it == Type::I32)
            }
            _ => false,
        }
    }

    fn atomic(self, op: AtomicOp, ty: Type, pointer: Type, operands: &[Type]) -> bool {
        use AtomicOp::*;
        let accessed = operands.first().copied().unwrap_or(ty);
        let (count, is_suitable) = match op {
            Load => (0, true),
            Store | Exchange => (1, true),
            CompareExchange => (2, self.0.is_int(accessed)),
            FAdd | FSub | FMin | FMax | Minimum | Maximum => (1, self.0.is_float(accessed)),
            Add | Sub | And | Or | Xor | Nand | SMin | SMax | UMin | UMax | IncrementWrap
            | DecrementWrap | SubIfNoBorrow | SubSaturating => (1, self.0.is_int(accessed)),
        };
        is_suitable
            && self.is_scalar(accessed)
            && self.points_to(pointer, accessed)
            && all_are(operands, count, accessed)
            && ty == if op == Store { Type::VOID } else { accessed }
    }

    fn resource(self, op: Op, ty: Type, args: &[Type]) -> bool {
        const I32: Type = Type::I32;
        let kind = |ty| self.0.kind(ty);
        let is_buffer = |ty| matches!(kind(ty), TypeKind::Buffer(_));
        let is_array_buffer = |ty| match kind(ty) {
            TypeKind::Buffer(buffer) => matches!(kind(buffer.contents), TypeKind::Array { .. }),
            _ => false,
        };
        let is_handle = |ty| {
            matches!(
                kind(ty),
                TypeKind::Buffer(_) | TypeKind::Image(_) | TypeKind::Sampler | TypeKind::Foreign(_)
            )
        };
        match (op, args) {
            (Op::Bind { .. }, [I32, I32, I32, I32, Type::POINTER]) | (Op::Handle(_), [I32]) => {
                is_handle(ty)
            }
            (Op::BindCounter { .. }, &[buffer, I32, I32]) => is_buffer(buffer) && is_buffer(ty),
            (Op::BindElement, &[handle, I32]) => is_handle(handle) && ty == handle,
            (Op::NonUniform, [I32]) => ty == I32,
            (Op::ChannelQuery(_), &[image]) => {
                ty == I32 && matches!(kind(image), TypeKind::Image(_))
            }
            (Op::ResourcePointer { .. }, &[handle]) => ty == Type::POINTER && is_buffer(handle),
            (Op::ResourcePointer { .. }, &[handle, index]) => {
                ty == Type::POINTER
                    && (is_array_buffer(handle) && self.is_index(index)
                        || matches!(kind(handle), TypeKind::Image(_)) && self.0.is_int(index))
            }
            (Op::ResourcePointer { .. }, &[handle, coordinate, I32]) => {
                let is_multisampled =
                    matches!(kind(handle), TypeKind::Image(it) if it.multisampled);
                ty == Type::POINTER && is_multisampled && self.0.is_int(coordinate)
            }
            (Op::BufferLength, &[handle]) => ty == I32 && is_array_buffer(handle),
            _ => false,
        }
    }

    fn image(
        self,
        op: ImageOp,
        operands: ImageOperands,
        ty: Type,
        image: Type,
        args: &[Type],
    ) -> bool {
        let types = self.0;
        let is_short = |ty: Type| types.bits(ty) > 0 && types.lanes(ty) <= 4;
        let is_sampling = |sampler, coordinate| {
            let is_own = sampler == image
                && matches!(types.kind(image), TypeKind::Image(it) if it.has_sampler);
            (is_own || types.kind(sampler) == TypeKind::Sampler) && types.is_float(coordinate)
        };
        let extra = operands.iter().map(crate::ir::image_operand_length).sum();
        let Some((own, extra)) = args.split_at_checked(args.len().wrapping_sub(extra)) else {
            return false;
        };
        let ty = match op {
            ImageOp::Read
            | ImageOp::Sample
            | ImageOp::SampleCompare
            | ImageOp::Gather
            | ImageOp::GatherCompare => types.sparse_texel(ty).unwrap_or(ty),
            _ => ty,
        };
        let fits = match (op, own) {
            (ImageOp::Read, &[coordinate]) => types.is_int(coordinate) && is_short(ty),
            (ImageOp::Write, &[coordinate, texel]) => {
                types.is_int(coordinate) && is_short(texel) && ty == Type::VOID
            }
            (ImageOp::TexelPointer, &[coordinate]) => {
                types.is_int(coordinate) && types.referent(ty).is_some()
            }
            (ImageOp::Sample | ImageOp::LevelOfDetail, &[sampler, coordinate]) => {
                is_sampling(sampler, coordinate) && is_short(ty)
            }
            (
                ImageOp::SampleCompare | ImageOp::GatherCompare,
                &[sampler, coordinate, Type::F32],
            )
            | (ImageOp::Gather, &[sampler, coordinate, Type::I32]) => {
                is_sampling(sampler, coordinate) && is_short(ty)
            }
            (ImageOp::Size, [] | [Type::I32]) => types.scalar(ty) == Type::I32 && is_short(ty),
            (ImageOp::Levels | ImageOp::Samples, []) => ty == Type::I32,
            _ => false,
        };
        // An offset of an odd width would lose its sign when it is widened.
        let is_operand = |&ty: &Type| is_short(ty) && matches!(types.scalar_bits(ty), 16 | 32 | 64);
        fits && matches!(types.kind(image), TypeKind::Image(_)) && extra.iter().all(is_operand)
    }

    fn wave(self, wave: Wave, ty: Type, args: &[Type]) -> bool {
        let types = self.0;
        match (wave, args) {
            (Wave::Elect, []) | (Wave::All | Wave::Any, [Type::BOOL]) => ty == Type::BOOL,
            (Wave::Ballot, [Type::BOOL]) => types.scalar(ty) == Type::I32 && types.lanes(ty) == 4,
            (Wave::CountBits(_), [Type::BOOL]) => ty == Type::I32,
            (Wave::AllEqual, &[value]) => {
                types.bits(value) > 0 && self.is_shaped(ty, value, Type::BOOL)
            }
            (Wave::Reduce(reduction, _), &[value]) => value == ty && self.reduces(reduction, ty),
            (Wave::ReadFirst | Wave::QuadSwap(_), &[value])
            | (Wave::ReadLane | Wave::QuadRead, &[value, Type::I32]) => {
                value == ty && types.bits(ty) > 0
            }
            _ => false,
        }
    }

    pub fn reduces(self, reduction: Reduction, ty: Type) -> bool {
        use Reduction::{FAdd, FMax, FMin, FMul, Maximum, Minimum};
        let is_float = matches!(reduction, FAdd | FMul | FMin | FMax | Minimum | Maximum);
        if is_float { self.0.is_float(ty) } else { self.0.is_int(ty) }
    }

    /// Whether `ty` has as many lanes as `shape`, of type `element`.
    pub fn is_shaped(self, ty: Type, shape: Type, element: Type) -> bool {
        self.0.scalar(ty) == element && self.0.lanes(ty) == self.0.lanes(shape)
    }

    pub fn has_parts(self, ty: Type, parts: &[Type]) -> bool {
        (self.0.is_aggregate(ty) || self.0.is_vector(ty) || self.0.is_matrix(ty))
            && self.0.parts(ty).map(|(part, _)| part).eq(parts.iter().copied())
    }

    pub fn part(self, ty: Type, index: u32) -> Option<Type> {
        (index < self.0.part_count(ty)).then(|| self.0.part(ty, index).0)
    }

    fn is_vector_of(self, ty: Type, element: Type) -> bool {
        self.0.is_vector(ty) && self.0.scalar(ty) == element
    }

    fn is_scalar(self, ty: Type) -> bool {
        matches!(self.0.kind(ty), TypeKind::Int(_) | TypeKind::Float(_))
    }

    fn is_index(self, ty: Type) -> bool {
        matches!(self.0.kind(ty), TypeKind::Int(_))
    }

    fn points_to(self, pointer: Type, accessed: Type) -> bool {
        let refers = || self.0.referent(pointer).is_some_and(|(_, pointee)| pointee == accessed);
        is_value(accessed) && (pointer == Type::POINTER || refers())
    }
}

/// Whether there are `count` arguments, all of type `ty`.
pub(super) fn all_are(args: &[Type], count: usize, ty: Type) -> bool {
    args.len() == count && args.iter().all(|&arg| arg == ty)
}

/// Whether values of this type can be passed around.
fn is_value(ty: Type) -> bool {
    ty != Type::VOID && ty != Type::TOKEN
}

fn built_in_lanes(built_in: spirv::BuiltIn) -> u32 {
    use spirv::BuiltIn::{
        GlobalInvocationId, LocalInvocationId, NumWorkgroups, WorkgroupId, WorkgroupSize,
    };
    match built_in {
        GlobalInvocationId | LocalInvocationId | NumWorkgroups | WorkgroupId | WorkgroupSize => 3,
        _ => 1,
    }
}
