//! Gives each argument of a kernel its place, and fetches it from there.

use super::block::ArgumentBlock;
use crate::error::{Error, Result};
use crate::import::body::Body;
use crate::import::llvm;
use crate::import::platform::{Platform, Space};
use crate::ir::{
    Argument, Binding, BufferType, Declaration, GlobalData, Kernel, KernelId, Numbering, Op, Place,
    ResourceData, Storage, Type, TypeKind, Value,
};

/// The descriptor bindings of one kernel, which are handed out in order.
pub(super) struct Bindings {
    pub kernel: KernelId,
    pub next: u32,
}

/// How the entry point gets an argument.
enum Source {
    Ready(Value),
    /// From this field of the argument block.
    Block(usize),
}

impl<'m> Body<'_, 'm> {
    /// The arguments for a call of `function`. `samplers` are the states of its literal samplers.
    pub(super) fn kernel_arguments(
        &mut self,
        kernel: KernelId,
        function: llvm::Function<'m>,
        samplers: &[u64],
    ) -> Result<Vec<Value>> {
        let [names, type_names] = ["kernel_arg_name", "kernel_arg_base_type"].map(|kind| {
            let node = function.metadata(self.importer.input.metadata_kind(kind));
            node.and_then(llvm::Metadata::operands).unwrap_or_default()
        });
        let text = |list: &[Option<llvm::Metadata>], index: u32| {
            Some((*list.get(index as usize)?)?.as_string()?.into_owned())
        };
        let (mut bindings, mut block) = (Bindings { kernel, next: 0 }, ArgumentBlock::default());
        let mut sources = Vec::new();
        for (parameter, index) in function.parameters().zip(0..) {
            let own_name = Some(parameter.name().into_owned()).filter(|name| !name.is_empty());
            let name = text(&names, index).or(own_name);
            let label = name.clone().unwrap_or_else(|| format!("argument{index}"));
            let parameter = Parameter { function, index, ty: parameter.ty(), label };
            let (place, source) =
                self.place(&parameter, &mut bindings, &mut block).map_err(|error| {
                    Error::new(error.kind(), format!("argument {}: {}", index + 1, error.message()))
                })?;
            self.kernel(kernel).arguments.push(Argument {
                name,
                type_name: text(&type_names, index).map(|name| with_short_vectors(&name)),
                place,
            });
            sources.push(source);
        }
        self.bind_literal_samplers(samplers, &mut bindings)?;
        let fields = self.read_block(&block, &mut bindings);
        let values = sources.into_iter().map(|source| match source {
            Source::Ready(value) => value,
            Source::Block(field) => fields[field],
        });
        Ok(values.collect())
    }

    pub(super) fn kernel(&mut self, id: KernelId) -> &mut Kernel {
        &mut self.importer.module.kernels[id]
    }

    fn place(
        &mut self,
        parameter: &Parameter<'m>,
        bindings: &mut Bindings,
        block: &mut ArgumentBlock,
    ) -> Result<(Place, Source)> {
        let Parameter { ty, ref label, .. } = *parameter;
        let (binding, converted) = (bindings.next, self.importer.convert(ty)?);
        let space = ty.address_space().map(|space| self.importer.platform.space(space));
        let by_value = parameter.attribute("byval").and_then(llvm::Attribute::ty);
        let stated_align = parameter.attribute("align").and_then(llvm::Attribute::integer);
        if parameter.attribute("sret").is_some() {
            return Err(Error::invalid("it is the result, which an entry point cannot have"));
        }
        let (place, value) = match self.importer.module.pool.types.kind(converted.ty) {
            TypeKind::Pointer if let Some(pointee) = by_value => {
                let mut pointee = self.importer.convert(pointee)?;
                // clang raises the attribute to the stack's alignment on a CPU.
                if self.importer.platform != Platform::Host {
                    pointee.align = pointee.align.max(stated_align.unwrap_or(1));
                }
                let (place, field) = block.add_copy(label, pointee);
                return Ok((place, Source::Block(field)));
            }
            TypeKind::Pointer if space == Some(Space::Workgroup) => {
                let size_id = self.kernel(bindings.kernel).take_id();
                let module = &mut self.importer.module;
                let array =
                    GlobalData::shared_bytes(&mut module.pool.types, label.clone(), size_id);
                (
                    Place::Workgroup { size_id },
                    module.pool.address(module.globals.push(array)).into(),
                )
            }
            TypeKind::Pointer if self.importer.module.has_host_pointers => {
                let (place, field) = block.add_address(label, stated_align.unwrap_or(1));
                return Ok((place, Source::Block(field)));
            }
            TypeKind::Pointer => {
                let may_alias = parameter.attribute("noalias").is_none();
                let (types, writable) =
                    (&mut self.importer.module.pool.types, space != Some(Space::Constant));
                let buffer = BufferType {
                    contents: types.array(Type::I8, 0),
                    storage: Storage::StorageBuffer,
                    writable,
                };
                (Place::Buffer { binding }, self.bind_buffer(bindings, label, buffer, may_alias))
            }
            TypeKind::Image(image) => {
                let descriptor = match (image.dim == spirv::Dim::DimBuffer, image.writable) {
                    (false, false) => "sampled_image",
                    (false, true) => "storage_image",
                    (true, false) => "uniform_texel_buffer",
                    (true, true) => "storage_texel_buffer",
                };
                let (channel_order_id, channel_data_type_id) = (None, None);
                let place =
                    Place::Image { binding, descriptor, channel_order_id, channel_data_type_id };
                (place, self.bind(bindings, label, converted.ty, false))
            }
            TypeKind::Sampler => {
                let place = Place::Sampler { binding, needs_normalized_coordinates: false };
                (place, self.bind(bindings, label, converted.ty, false))
            }
            TypeKind::Int(_)
            | TypeKind::Float(_)
            | TypeKind::Vector { .. }
            | TypeKind::Array { .. }
            | TypeKind::Struct(_) => {
                let (place, field) = block.add_value(label, converted);
                return Ok((place, Source::Block(field)));
            }
            _ => return Err(Error::unsupported(format!("a kernel cannot take a {ty}"))),
        };
        Ok((place, Source::Ready(value)))
    }

    /// The handle of a new resource, at the next binding.
    pub(super) fn bind(
        &mut self,
        bindings: &mut Bindings,
        name: &str,
        ty: Type,
        may_alias: bool,
    ) -> Value {
        let (numbering, kernel) = (Numbering::Automatic, Some(bindings.kernel));
        let resource = self.importer.module.resources.push(ResourceData {
            name: name.to_owned(),
            ty,
            set: 0,
            binding: Binding::Explicit(bindings.next),
            count: None,
            counter_of: None,
            declaration: Declaration { numbering, kernel, may_alias, ..Declaration::default() },
            decorations: Vec::new(),
        });
        bindings.next += 1;
        let mut builder = self.builder();
        let index = builder.u32(0);
        builder.emit(Op::Handle(resource), ty, &[index])
    }

    /// The pointer to the contents of a new buffer.
    pub(super) fn bind_buffer(
        &mut self,
        bindings: &mut Bindings,
        name: &str,
        buffer: BufferType,
        may_alias: bool,
    ) -> Value {
        let ty = self.importer.module.pool.types.intern(TypeKind::Buffer(buffer));
        let handle = self.bind(bindings, name, ty, may_alias);
        self.builder().emit(Op::ResourcePointer { size: 0 }, Type::POINTER, &[handle])
    }
}

/// `float4*` for clang's `float __attribute__((ext_vector_type(4)))*`.
fn with_short_vectors(type_name: &str) -> String {
    type_name.replace(" __attribute__((ext_vector_type(", "").replace(")))", "")
}

struct Parameter<'m> {
    function: llvm::Function<'m>,
    index: u32,
    ty: llvm::Type<'m>,
    /// What the module calls the variable behind it.
    label: String,
}

impl<'m> Parameter<'m> {
    fn attribute(&self, name: &str) -> Option<llvm::Attribute<'m>> {
        self.function.parameter_attribute(self.index, name)
    }
}
