//! Interned types.
//!
//! An aggregate carries the offsets and strides that the input's data layout gave it, so byte
//! addresses can be decoded without knowing that layout. Padding is not a member, only a gap.

use cranelift_entity::{PrimaryMap, entity_impl};
use spirv::StorageClass;

use super::interner::Interner;
use super::{Decoration, ForeignType, Qualifiers};

/// An interned type. Equal ids mean equal types.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Type(u32);
entity_impl!(Type, "type");

impl Type {
    pub const VOID: Self = Self(0);
    pub const TOKEN: Self = Self(1);
    pub const BOOL: Self = Self(2);
    pub const I8: Self = Self(3);
    pub const I16: Self = Self(4);
    pub const I32: Self = Self(5);
    pub const I64: Self = Self(6);
    pub const F16: Self = Self(7);
    pub const F32: Self = Self(8);
    pub const F64: Self = Self(9);
    /// A pointer in address space 0, which may have been cast from any other.
    pub const POINTER: Self = Self(10);
}

/// The kinds of the constants of [`Type`], in order.
const PREDEFINED: [TypeKind; 11] = [
    TypeKind::Void,
    TypeKind::Token,
    TypeKind::Int(1),
    TypeKind::Int(8),
    TypeKind::Int(16),
    TypeKind::Int(32),
    TypeKind::Int(64),
    TypeKind::Float(16),
    TypeKind::Float(32),
    TypeKind::Float(64),
    TypeKind::Pointer,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct StructId(u32);
entity_impl!(StructId);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ForeignId(u32);
entity_impl!(ForeignId);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TypeKind {
    Void,
    Token,
    /// An integer of this many bits, without a sign. One bit is a boolean.
    Int(u32),
    /// An IEEE float of 16, 32 or 64 bits.
    Float(u32),
    /// Integers or floats. In memory the lanes follow each other bit by bit.
    Vector {
        element: Type,
        lanes: u32,
    },
    /// Two to four vectors of floats. Only the operands and results of products have this type;
    /// in memory a matrix is an array of vectors.
    Matrix {
        column: Type,
        columns: u32,
    },
    /// A length of 0 means that the host decides it.
    Array {
        element: Type,
        len: u32,
        stride: u32,
    },
    Struct(StructId),
    /// An LLVM pointer. Its root tells its storage class, so address spaces are not kept.
    Pointer,
    /// A logical pointer, as SPIR-V has them.
    Reference {
        storage: Storage,
        pointee: Type,
    },
    Buffer(BufferType),
    Image(ImageType),
    Sampler,
    /// A type that the source spells out in SPIR-V. Its values are only ever moved.
    Foreign(ForeignId),
}

/// Where an object lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(clippy::enum_variant_names, reason = "these are SPIR-V's names")]
pub(crate) enum Storage {
    Function,
    Private,
    Workgroup,
    Input,
    Output,
    StorageBuffer,
    Uniform,
    PushConstant,
    /// A texel, for an atomic operation.
    Image,
    /// Buffers that are reached by their device addresses.
    Physical,
    /// A class that the input names, such as that of a ray's payload.
    Other(StorageClass),
}

impl Storage {
    pub fn of_class(class: StorageClass) -> Self {
        match class {
            StorageClass::Function => Self::Function,
            StorageClass::Private => Self::Private,
            StorageClass::Workgroup => Self::Workgroup,
            StorageClass::Input => Self::Input,
            StorageClass::Output => Self::Output,
            StorageClass::StorageBuffer => Self::StorageBuffer,
            StorageClass::Uniform => Self::Uniform,
            StorageClass::PushConstant => Self::PushConstant,
            StorageClass::Image => Self::Image,
            StorageClass::PhysicalStorageBuffer => Self::Physical,
            other => Self::Other(other),
        }
    }

    /// Whether the host reads or writes it by byte offsets.
    pub fn is_laid_out(self) -> bool {
        matches!(self, Self::StorageBuffer | Self::Uniform | Self::PushConstant | Self::Physical)
            || self == Self::Other(StorageClass::ShaderRecordBufferKHR)
    }

    /// Whether other invocations may write it meanwhile.
    pub fn is_shared(self) -> bool {
        matches!(self, Self::Workgroup | Self::StorageBuffer | Self::Image | Self::Physical)
            || self == Self::Other(StorageClass::TaskPayloadWorkgroupEXT)
    }

    /// Whether only the host or an earlier stage can write it.
    pub fn is_read_only(self) -> bool {
        matches!(self, Self::Uniform | Self::PushConstant | Self::Input)
            || self == Self::Other(StorageClass::ShaderRecordBufferKHR)
    }

    pub fn is_stage_variable(self) -> bool {
        matches!(self, Self::Input | Self::Output)
    }

    /// Whether another shader sees it, and must agree on its type rather than on its bytes.
    pub fn is_exchanged(self) -> bool {
        self.is_stage_variable() || matches!(self, Self::Other(_)) && !self.is_laid_out()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct StructType {
    pub name: Option<Box<str>>,
    /// By ascending offset. None is empty, and none overlaps another.
    pub members: Box<[Member]>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Member {
    pub ty: Type,
    pub offset: u64,
    /// Where the host puts it, if the source chose that (`packoffset`) rather than a layout rule.
    pub pinned: Option<u32>,
    pub name: Option<Box<str>>,
    pub qualifiers: Qualifiers,
    pub decorations: Vec<Decoration>,
}

impl Member {
    pub fn new(ty: Type, offset: u64) -> Self {
        let (pinned, name, qualifiers, decorations) = Default::default();
        Self { ty, offset, pinned, name, qualifiers, decorations }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct BufferType {
    /// An array without a length for a structured buffer, one of `i8` for a byte address buffer,
    /// `i32` for a counter, and usually a struct for a constant buffer.
    pub contents: Type,
    pub storage: Storage,
    /// Only a storage buffer can be.
    pub writable: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ImageType {
    /// The scalar type in which the input reads and writes texels. Lowering converts where
    /// Vulkan's sampled type must be another. For a kernel's image it is void, until the memory
    /// stage has seen the accesses.
    pub sampled: Type,
    pub signed: bool,
    pub dim: spirv::Dim,
    /// As in `OpTypeImage`: 0 no, 1 yes, 2 unknown.
    pub depth: u8,
    pub arrayed: bool,
    pub multisampled: bool,
    /// A storage image, rather than a sampled one.
    pub writable: bool,
    pub format: spirv::ImageFormat,
    /// Its descriptor holds a sampler too, so its handle can stand for one.
    pub has_sampler: bool,
}

impl ImageType {
    /// Whether it is an input attachment, which is neither sampled nor writable.
    pub fn is_subpass(self) -> bool {
        self.dim == spirv::Dim::DimSubpassData
    }

    /// The lanes of a coordinate within one layer. A cube's is a direction, or a position and a face.
    pub fn axes(self) -> u32 {
        match self.dim {
            spirv::Dim::Dim1D | spirv::Dim::DimBuffer => 1,
            spirv::Dim::Dim3D | spirv::Dim::DimCube => 3,
            _ => 2,
        }
    }

    /// The lanes of its size, with the number of layers.
    pub fn extents(self) -> u32 {
        self.axes() - u32::from(self.dim == spirv::Dim::DimCube) + u32::from(self.arrayed)
    }
}

/// What is worked out once about each type.
#[derive(Clone, Copy, Debug)]
struct Summary {
    size: u64,
    leaves: u64,
    holds_opaque: bool,
    holds_pinned: bool,
    has_requalified_member: bool,
}

/// All types of a module. A type's parts have lower ids than the type.
#[derive(Debug)]
pub(crate) struct Types {
    kinds: Interner<Type, TypeKind>,
    structs: Interner<StructId, StructType>,
    foreign: Interner<ForeignId, ForeignType>,
    summaries: PrimaryMap<Type, Summary>,
    pointer_size: u64,
}

impl Default for Types {
    fn default() -> Self {
        Self::new(8)
    }
}

impl Types {
    /// For a module in whose memory a pointer or a handle takes `pointer_size` bytes.
    pub fn new(pointer_size: u64) -> Self {
        let mut types = Self {
            kinds: Interner::default(),
            structs: Interner::default(),
            foreign: Interner::default(),
            summaries: PrimaryMap::new(),
            pointer_size,
        };
        for kind in PREDEFINED {
            types.intern(kind);
        }
        types
    }

    pub fn intern(&mut self, kind: TypeKind) -> Type {
        let ty = self.kinds.intern(kind);
        if ty == self.summaries.next_key() {
            self.summaries.push(self.summarise(kind));
        }
        ty
    }

    pub fn int(&mut self, bits: u32) -> Type {
        if bits == 32 { Type::I32 } else { self.intern(TypeKind::Int(bits)) }
    }

    /// A vector, or just `element` if there is one lane.
    pub fn vector(&mut self, element: Type, lanes: u32) -> Type {
        if lanes == 1 { element } else { self.intern(TypeKind::Vector { element, lanes }) }
    }

    pub fn matrix(&mut self, column: Type, columns: u32) -> Type {
        self.intern(TypeKind::Matrix { column, columns })
    }

    /// An array without gaps.
    pub fn array(&mut self, element: Type, len: u32) -> Type {
        let stride = u32::try_from(self.size(element)).unwrap_or(u32::MAX);
        self.intern(TypeKind::Array { element, len, stride })
    }

    pub fn structure(&mut self, definition: StructType) -> Type {
        let id = self.structs.intern(definition);
        self.intern(TypeKind::Struct(id))
    }

    /// A nameless struct without gaps.
    pub fn tuple(&mut self, parts: &[Type]) -> Type {
        let mut end = 0;
        let members = parts.iter().map(|&ty| {
            let offset = end;
            end += self.size(ty);
            Member::new(ty, offset)
        });
        let members = members.collect();
        self.structure(StructType { name: None, members })
    }

    pub fn foreign(&mut self, definition: ForeignType) -> Type {
        let id = self.foreign.intern(definition);
        self.intern(TypeKind::Foreign(id))
    }

    pub fn reference(&mut self, storage: Storage, pointee: Type) -> Type {
        self.intern(TypeKind::Reference { storage, pointee })
    }

    /// The type that has the shape of `shape`, a scalar or vector, and lanes of `element`.
    pub fn with_element(&mut self, shape: Type, element: Type) -> Type {
        self.vector(element, self.lanes(shape))
    }

    /// The aggregate `ty` with each direct part's type mapped. Offsets and strides stay.
    pub fn map_parts(&mut self, ty: Type, mut map: impl FnMut(&mut Self, Type) -> Type) -> Type {
        match self.kind(ty) {
            TypeKind::Array { element, len, stride } => {
                let element = map(self, element);
                self.intern(TypeKind::Array { element, len, stride })
            }
            TypeKind::Struct(id) => {
                let mut definition = self.struct_type(id).clone();
                for member in &mut definition.members {
                    member.ty = map(self, member.ty);
                }
                self.structure(definition)
            }
            _ => ty,
        }
    }

    pub fn all(&self) -> impl Iterator<Item = Type> + use<> {
        self.summaries.keys()
    }

    pub fn kind(&self, ty: Type) -> TypeKind {
        self.kinds[ty]
    }

    pub fn struct_type(&self, id: StructId) -> &StructType {
        &self.structs[id]
    }

    pub fn foreign_type(&self, id: ForeignId) -> &ForeignType {
        &self.foreign[id]
    }

    /// A vector's element type, or else `ty` itself.
    pub fn scalar(&self, ty: Type) -> Type {
        match self.kind(ty) {
            TypeKind::Vector { element, .. } => element,
            _ => ty,
        }
    }

    /// A vector's length, or else 1.
    pub fn lanes(&self, ty: Type) -> u32 {
        match self.kind(ty) {
            TypeKind::Vector { lanes, .. } => lanes,
            _ => 1,
        }
    }

    /// The width of a scalar or of a vector's lanes, or else 0.
    pub fn scalar_bits(&self, ty: Type) -> u32 {
        match self.kind(self.scalar(ty)) {
            TypeKind::Int(bits) | TypeKind::Float(bits) => bits,
            _ => 0,
        }
    }

    /// The width of a whole scalar or vector, or else 0.
    pub fn bits(&self, ty: Type) -> u32 {
        self.scalar_bits(ty) * self.lanes(ty)
    }

    /// Whether a scalar or vector leaves part of its last byte unused, as an `i1` does.
    pub fn has_spare_bits(&self, ty: Type) -> bool {
        !self.bits(ty).is_multiple_of(8)
    }

    /// Whether `ty` is an integer or a vector of them.
    pub fn is_int(&self, ty: Type) -> bool {
        matches!(self.kind(self.scalar(ty)), TypeKind::Int(_))
    }

    /// Whether `ty` is a float or a vector of them.
    pub fn is_float(&self, ty: Type) -> bool {
        matches!(self.kind(self.scalar(ty)), TypeKind::Float(_))
    }

    pub fn is_vector(&self, ty: Type) -> bool {
        matches!(self.kind(ty), TypeKind::Vector { .. })
    }

    pub fn is_matrix(&self, ty: Type) -> bool {
        matches!(self.kind(ty), TypeKind::Matrix { .. })
    }

    /// The lane type, rows and columns of a matrix.
    pub fn matrix_shape(&self, ty: Type) -> Option<(Type, u32, u32)> {
        let TypeKind::Matrix { column, columns } = self.kind(ty) else { return None };
        Some((self.scalar(column), self.lanes(column), columns))
    }

    pub fn is_aggregate(&self, ty: Type) -> bool {
        matches!(self.kind(ty), TypeKind::Array { .. } | TypeKind::Struct(_))
    }

    /// Whether `ty` is a pointer, reference or handle, none of which SPIR-V can store or select.
    pub fn is_opaque(&self, ty: Type) -> bool {
        self.holds_opaque(ty) && !self.is_aggregate(ty)
    }

    /// Whether `ty` or some part of it [is opaque](Self::is_opaque).
    pub fn holds_opaque(&self, ty: Type) -> bool {
        self.summaries[ty].holds_opaque
    }

    /// Whether `ty` or some part of it [is pinned](ForeignType::is_pinned), and so cannot be copied.
    pub fn holds_pinned(&self, ty: Type) -> bool {
        self.summaries[ty].holds_pinned
    }

    /// Whether a member at any depth [is requalified](Self::is_requalified).
    pub fn has_requalified_member(&self, ty: Type) -> bool {
        self.summaries[ty].has_requalified_member
    }

    /// Whether `ty` is a buffer or image that a shader may write.
    pub fn is_writable(&self, ty: Type) -> bool {
        match self.kind(ty) {
            TypeKind::Buffer(buffer) => buffer.writable,
            TypeKind::Image(image) => image.writable,
            _ => false,
        }
    }

    /// The bytes from the start of `ty` to the end of its last leaf.
    pub fn size(&self, ty: Type) -> u64 {
        self.summaries[ty].size
    }

    /// How many values that are not aggregates `ty` consists of.
    pub fn leaf_count(&self, ty: Type) -> u64 {
        self.summaries[ty].leaves
    }

    /// The number of members, elements or lanes; 0 for other types.
    pub fn part_count(&self, ty: Type) -> u32 {
        match self.kind(ty) {
            TypeKind::Vector { lanes: len, .. }
            | TypeKind::Matrix { columns: len, .. }
            | TypeKind::Array { len, .. } => len,
            TypeKind::Struct(id) => self.struct_type(id).members.len() as u32,
            _ => 0,
        }
    }

    /// The type and byte offset of a member, element or lane.
    pub fn part(&self, ty: Type, index: u32) -> (Type, u64) {
        match self.kind(ty) {
            TypeKind::Vector { element, .. } | TypeKind::Matrix { column: element, .. } => {
                (element, u64::from(index) * self.size(element))
            }
            TypeKind::Array { element, stride, .. } => {
                (element, u64::from(index) * u64::from(stride))
            }
            TypeKind::Struct(id) => {
                let member = &self.struct_type(id).members[index as usize];
                (member.ty, member.offset)
            }
            kind => unreachable!("{kind:?} has no parts"),
        }
    }

    /// The type and byte offset of each member, element or lane.
    pub fn parts(&self, ty: Type) -> impl Iterator<Item = (Type, u64)> + Clone {
        (0..self.part_count(ty)).map(move |index| self.part(ty, index))
    }

    /// The texel in the result of a sparse image operation, which is followed by an `i32` code.
    pub fn sparse_texel(&self, ty: Type) -> Option<Type> {
        let is_pair = matches!(self.kind(ty), TypeKind::Struct(_)) && self.part_count(ty) == 2;
        (is_pair && self.part(ty, 1).0 == Type::I32).then(|| self.part(ty, 0).0)
    }

    /// The storage class and pointee of a reference.
    pub fn referent(&self, ty: Type) -> Option<(Storage, Type)> {
        match self.kind(ty) {
            TypeKind::Reference { storage, pointee } => Some((storage, pointee)),
            _ => None,
        }
    }

    fn summarise(&self, kind: TypeKind) -> Summary {
        let leaf = |size| Summary {
            size,
            leaves: 1,
            holds_opaque: false,
            holds_pinned: false,
            has_requalified_member: false,
        };
        match kind {
            TypeKind::Void | TypeKind::Token => leaf(0),
            TypeKind::Int(bits) | TypeKind::Float(bits) => leaf(bits.div_ceil(8).into()),
            TypeKind::Vector { element, lanes } => {
                leaf((u64::from(self.scalar_bits(element)) * u64::from(lanes)).div_ceil(8))
            }
            TypeKind::Matrix { column, columns } => leaf(self.size(column) * u64::from(columns)),
            TypeKind::Foreign(id) => {
                let foreign = self.foreign_type(id);
                let (holds_opaque, holds_pinned) = (foreign.is_handle(), foreign.is_pinned());
                Summary { holds_opaque, holds_pinned, ..leaf(foreign.size.into()) }
            }
            TypeKind::Pointer
            | TypeKind::Reference { .. }
            | TypeKind::Buffer(_)
            | TypeKind::Image(_)
            | TypeKind::Sampler => Summary { holds_opaque: true, ..leaf(self.pointer_size) },
            TypeKind::Array { element, len, stride } => {
                let (each, len) = (self.summaries[element], u64::from(len));
                let last = len.checked_sub(1).map(|last| last * u64::from(stride));
                let size = last.map_or(0, |start| start.saturating_add(each.size));
                Summary { size, leaves: each.leaves.saturating_mul(len), ..each }
            }
            TypeKind::Struct(id) => {
                let empty = Summary { leaves: 0, ..leaf(0) };
                self.struct_type(id).members.iter().fold(empty, |sum, member| {
                    let each = self.summaries[member.ty];
                    Summary {
                        size: member.offset.saturating_add(each.size),
                        leaves: sum.leaves.saturating_add(each.leaves),
                        holds_opaque: sum.holds_opaque || each.holds_opaque,
                        holds_pinned: sum.holds_pinned || each.holds_pinned,
                        has_requalified_member: sum.has_requalified_member
                            || self.is_requalified(member.ty, member.qualifiers),
                    }
                })
            }
        }
    }
}
