//! Sorts the uniform globals into push constants, specialisation constants, resources and buffers.
//!
//! A global outside any `cbuffer` is a member of `$Globals`, which has its turn for a binding where
//! the first of them is declared. A `cbuffer` has its turn after the resources declared inside it.

use rustc_hash::FxHashSet;

use super::Buffer;
use super::bindings::Request;
use super::resources::{find_object, holds_numbers};
use crate::Register;
use crate::hlsl::check::Checker;
use crate::hlsl::interface::{Interface, Member, Resource, Source};
use crate::hlsl::source::Span;
use crate::hlsl::syntax::PackOffset;
use crate::hlsl::tree::Variable;
use crate::hlsl::types::object::Class;
use crate::hlsl::types::{Declared, Field, Object, Type};

pub(super) const GLOBALS: &str = "$Globals";
/// The size of a register of the class `c`.
pub(super) const REGISTER_BYTES: u32 = 16;

impl<'a> Checker<'a, '_> {
    /// Gives each uniform in use its source. Returns what needs a binding, in DXC's order.
    pub(super) fn gather_uniforms(
        &mut self,
        used: &FxHashSet<u32>,
        interface: &mut Interface<'a>,
    ) -> Vec<Request<'a>> {
        let uniforms = self.gather_records(used, interface);
        let buffers = self.interface.buffers.clone();
        // The last is `$Globals`.
        let mut members = vec![Vec::new(); buffers.len() + 1];
        let mut turns = vec![None; buffers.len() + 1];
        let mut requests = Vec::new();
        let spreads_arrays = self.spreads_arrays(&uniforms);
        for (variable, buffer) in uniforms {
            let is_used = used.contains(&variable.id);
            let block = buffer.map_or(buffers.len(), |it| it as usize);
            if let Some(source) = self.unbound_source(variable, is_used) {
                interface.sources.insert(variable.id, source);
                continue;
            } else if is_used {
                self.refuse_unsupported_objects(variable);
            }
            let resources = self.request_resources(variable, spreads_arrays, &mut requests);
            interface.sources.extend(
                is_used.then_some((variable.id, Source::Bound { member: None, resources })),
            );
            // Even an empty struct is aligned.
            let is_member =
                holds_numbers(variable.ty) || buffer.is_some() && !variable.ty.holds_object();
            members[block].extend(is_member.then_some(variable));
            if !members[block].is_empty() && (buffer.is_some() || turns[block].is_none()) {
                turns[block] = Some((requests.len(), variable.id));
            }
        }
        let mut turns: Vec<_> =
            turns.iter().enumerate().filter_map(|(block, turn)| Some(((*turn)?, block))).collect();
        turns.sort_unstable();
        for ((position, _), block) in turns.into_iter().rev() {
            let request = self.request_buffer(buffers.get(block), &mut members[block], interface);
            requests.insert(position, request);
        }
        if self.options.preserves_bindings {
            let resources =
                requests.iter().filter(|it| !it.is_counter).flat_map(|it| &it.resources);
            // One that the back end cannot declare holds its binding, but leaves no trace.
            let supported = resources.map(|it| it.0).filter(|it| it.object.is_supported());
            interface.preserved.extend(supported);
        }
        requests
    }

    /// The source of a global that takes no binding.
    fn unbound_source(&mut self, variable: &Variable<'a>, is_used: bool) -> Option<Source<'a>> {
        if let Some(attribute) = variable.declared.attribute("vk::constant_id") {
            return Some(Source::SpecConstant { id: attribute.integer(0)? });
        }
        variable.declared.attribute("vk::push_constant")?;
        let Type::Struct(definition) = variable.ty else { return None };
        if is_used {
            self.refuse_objects_in_block(variable.ty, variable.declared.span, "push constants");
            variable.ty.expose();
        }
        let is_template = self.interface.push_constants.is_some_and(|(_, is_template)| is_template);
        let class = if is_template { "ConstantBuffer" } else { "PushConstant" };
        Some(Source::PushConstants {
            block_name: self.arena.alloc_str(&format!("type.{class}.{}", definition.name)),
        })
    }

    fn refuse_unsupported_objects(&mut self, Variable { declared, ty, .. }: &Variable<'a>) {
        if let Some(object) = find_object(*ty, &|it| !it.is_supported()) {
            let message = format!("the type '{}' is not supported", object.class.name);
            self.diagnostics.unsupported(declared.span, message);
        }
    }

    pub(super) fn refuse_objects_in_block(&mut self, ty: Type<'a>, span: Span, block: &str) {
        if let Some(object) = find_object(ty, &|it| !it.is_spelled_data()) {
            let message = format!("a '{}' in {block} is not supported", object.class.name);
            self.diagnostics.unsupported(span, message);
        }
    }

    /// Asks for the binding of a buffer, or of `$Globals`, and makes it the source of its members.
    fn request_buffer(
        &mut self,
        buffer: Option<&Buffer<'a>>,
        members: &mut [&'a Variable<'a>],
        interface: &mut Interface<'a>,
    ) -> Request<'a> {
        let globals =
            Declared { name: GLOBALS, span: members[0].declared.span, ..Declared::default() };
        let Buffer { declared, is_texture_buffer } =
            buffer.copied().unwrap_or(Buffer { declared: globals, is_texture_buffer: false });
        let mut request =
            Request::new(declared, if is_texture_buffer { Register::T } else { Register::B });
        request.is_globals = buffer.is_none();
        let is_used = members.iter().any(|it| interface.sources.contains_key(&it.id));
        if !is_used && !self.options.preserves_bindings {
            return request;
        }
        if request.is_globals {
            self.order_by_registers(members);
        }
        let fields: Vec<_> =
            members.iter().map(|it| self.member_field(it, request.is_globals)).collect();
        let block_name = &*self.arena.alloc_str(&format!("type.{}", declared.name));
        let contents = self.new_struct(block_name, &fields);
        Type::Struct(contents).expose();
        let class =
            Class::named(if is_texture_buffer { "TextureBuffer" } else { "ConstantBuffer" });
        let object = Object::new(class.expect("the language has both"), Type::Struct(contents));
        let resource = self.new_resource(declared.name, self.arena.alloc(object), &[&declared]);
        let buffer = &*self.arena.alloc(Resource { block_name: Some(block_name), ..resource });
        for (variable, field) in members.iter().zip(contents.fields()) {
            if let Some(Source::Bound { member, .. }) = interface.sources.get_mut(&variable.id) {
                *member = Some(Member { buffer, field });
            }
        }
        request.resources.push((buffer, 0));
        request
    }

    /// Puts the globals that have a `c` register first, since the others follow all of those.
    fn order_by_registers(&mut self, members: &mut [&'a Variable<'a>]) {
        let offset = |it: &Variable| register_offset(&it.declared).map(|offset| offset.bytes);
        members.sort_by_key(|it| offset(it).map_or(u64::MAX, u64::from));
        for pair in members
            .windows(2)
            .filter(|pair| offset(pair[0]).is_some() && offset(pair[0]) == offset(pair[1]))
        {
            let message = format!(
                "'{}' and '{}' have the same register",
                pair[0].declared.name, pair[1].declared.name
            );
            self.diagnostics.error(pair[1].declared.span, message);
        }
    }

    pub(super) fn member_field(&mut self, variable: &Variable<'a>, is_loose: bool) -> Field<'a> {
        let mut declared = variable.declared;
        if is_loose {
            declared.annotations.pack_offset = register_offset(&declared);
        }
        let ty = self.without_resources(variable.ty);
        self.refuse_objects_in_block(ty, declared.span, "a constant buffer");
        Field::new(declared, ty)
    }
}

fn register_offset(declared: &Declared) -> Option<PackOffset> {
    declared.annotations.registers.iter().find_map(|register| match register.slot? {
        ('c', number) => {
            Some(PackOffset { bytes: number.saturating_mul(REGISTER_BYTES), span: register.span })
        }
        _ => None,
    })
}
