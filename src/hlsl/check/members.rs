//! The parts of a value: fields, swizzles and subscripts.

use super::Checker;
use super::scopes::{Entity, Wanted};
use crate::hlsl::source::Span;
use crate::hlsl::syntax::Path;
use crate::hlsl::tree::{Kind, Node};
use crate::hlsl::types::{Scalar, Shape, Struct, Type};

impl<'a> Checker<'a, '_> {
    pub(super) fn member(&mut self, whole: Node<'a>, path: &Path<'a>, span: Span) -> Node<'a> {
        let (whole, name) = (self.contents(whole), path.last.name);
        match whole.ty {
            Type::Error => whole,
            Type::Numeric(scalar, shape) => match swizzle(name.text, shape) {
                Some(elements) => self.swizzled(whole, scalar, &elements, span),
                None => {
                    self.fail(name.span, format!("'{}' has no component '{}'", whole.ty, name.text))
                }
            },
            Type::Object(_) => self.object_member(whole, name.text, span),
            Type::Array(_, length @ 1..) if name.text == "Length" && self.options.year == 2016 => {
                self.integer(length.into(), Scalar::Uint, span)
            }
            _ => match self.struct_member(whole, path) {
                Some(Entity::Field(owner, index)) => self.field(whole, owner, index, span),
                Some(entity) => self.entity_value(entity, name.text, span),
                None => self.poisoned(span),
            },
        }
    }

    /// The struct in a `ConstantBuffer`, or else `node` itself.
    pub(super) fn contents(&self, node: Node<'a>) -> Node<'a> {
        match node.ty {
            Type::Object(object) => {
                object.contents().map_or(node, |ty| self.node(Kind::Contents(node), ty, node.span))
            }
            _ => node,
        }
    }

    /// What `whole.path` names. If nothing, that has been reported.
    pub(super) fn struct_member(&mut self, whole: Node<'a>, path: &Path<'a>) -> Option<Entity<'a>> {
        let name = path.last.name;
        let found = match whole.ty {
            Type::Struct(_) if !self.complete(whole.ty, whole.span) => return None,
            Type::Struct(owner) => {
                let own = self.structs[owner.id as usize].scope;
                let scope = self.within(own, |checker| checker.qualifier_scope(path))?;
                self.scopes.member(scope, name.text, Wanted::Anything)
            }
            _ => None,
        };
        if found.is_none() {
            self.diagnostics
                .error(name.span, format!("'{}' has no member '{}'", whole.ty, name.text));
        }
        found
    }

    /// The field of this number in `owner`, which is the type of `whole` or a base of it.
    pub(super) fn field(
        &mut self,
        whole: Node<'a>,
        owner: &'a Struct<'a>,
        index: usize,
        span: Span,
    ) -> Node<'a> {
        let (Some(whole), Some(field)) = (self.as_base(whole, owner), owner.fields().get(index))
        else {
            return self.fail(
                span,
                format!("this field of '{}' needs an object of that type", owner.full_name),
            );
        };
        self.node(Kind::Field(whole, field, owner.leaves_before(index)), field.ty, span)
    }

    /// The part of `whole` that is a `base`.
    pub(super) fn as_base(&self, whole: Node<'a>, base: &'a Struct<'a>) -> Option<Node<'a>> {
        let Type::Struct(derived) = whole.ty else { return None };
        if derived == base {
            return Some(whole);
        }
        let (index, (field, _)) =
            derived.bases().enumerate().find(|(_, (_, it))| it.is_or_derives_from(base))?;
        self.as_base(
            self.node(
                Kind::Field(whole, field, derived.leaves_before(index)),
                field.ty,
                whole.span,
            ),
            base,
        )
    }

    fn swizzled(
        &mut self,
        whole: Node<'a>,
        scalar: Scalar,
        elements: &[u8],
        span: Span,
    ) -> Node<'a> {
        let ty = Type::vector(scalar, elements.len() as u32);
        match whole.constant() {
            Some(numbers) => self.constant(
                ty,
                &elements.iter().map(|&it| numbers[usize::from(it)]).collect::<Vec<_>>(),
                span,
            ),
            None => {
                self.node(Kind::Swizzle(whole, self.arena.alloc_slice_copy(elements)), ty, span)
            }
        }
    }

    pub(super) fn index(&mut self, whole: Node<'a>, index: Node<'a>, span: Span) -> Node<'a> {
        let whole = self.concrete(whole);
        let (ty, count) = match (whole.ty, whole.ty.element()) {
            _ if [whole.ty, index.ty].contains(&Type::Error) => return self.poisoned(span),
            (Type::Object(_), _) => return self.object_subscript(whole, index, span),
            (Type::Struct(_), _) => return self.operator_call("[]", &[whole, index], span),
            (_, Some(elements)) => elements,
            (ty, None) => return self.fail(whole.span, format!("'{ty}' has no elements")),
        };
        if index.ty.numeric().is_none_or(|(_, shape)| shape.count() > 1) {
            return self
                .fail(index.span, format!("an index must be an integer, not '{}'", index.ty));
        }
        // As in C, an array of one element may stand for a longer one.
        let is_bounded = !self.context.is_dead && (count > 1 || !whole.ty.is_aggregate());
        if let Some(value) =
            index.integer().filter(|&it| is_bounded && !(0..count.into()).contains(&it))
        {
            return self.fail(
                index.span,
                format!("the index {value} is out of the bounds of '{}'", whole.ty),
            );
        }
        let index = self.cast(index, if index.ty.is_signed() { Type::INT } else { Type::UINT });
        self.node(Kind::Element(whole, index), ty, span)
    }
}

/// The elements that `.zyx`, `.rgb`, `._m00_m11` or `._11_22` name, counted row by row.
fn swizzle(name: &str, shape: Shape) -> Option<Vec<u8>> {
    let elements: Vec<u8> = match shape {
        Shape::Matrix(rows, columns) => {
            let is_from_zero = name.starts_with("_m");
            let (separator, first) = if is_from_zero { ("_m", b'0') } else { ("_", b'1') };
            let element = |digits: &str| {
                let [row, column] =
                    <[u8; 2]>::try_from(digits.as_bytes()).ok()?.map(|it| it.wrapping_sub(first));
                (row < rows && column < columns).then(|| row * columns + column)
            };
            name.strip_prefix(separator)?.split(separator).map(element).collect::<Option<_>>()?
        }
        _ => ["xyzw", "rgba"].into_iter().find_map(|letters| {
            name.chars().map(|it| Some(letters[..shape.count() as usize].find(it)? as u8)).collect()
        })?,
    };
    (elements.len() <= 4).then_some(elements)
}
