//! Variables, and the records that say where they are. Each record becomes a watch.

use smallvec::SmallVec;

use super::expression::Expression;
use super::{Reader, types};
use crate::error::Origin;
use crate::import::Importer;
use crate::import::body::{Blocks, Body};
use crate::import::llvm::{self, Node, RecordKind};
use crate::ir::debug::{FragmentData, Held, Variable, VariableData};
use crate::ir::{Global, Storage, Type, Value};

/// The positions of a variable's operands, and of those of a `DIGlobalVariableExpression`.
const SCOPE: usize = 0;
const NAME: usize = 1;
const FILE: usize = 2;
const TYPE: usize = 3;
const VARIABLE: usize = 0;
const EXPRESSION: usize = 1;

#[derive(Clone, Copy)]
pub(super) struct Described {
    variable: Variable,
    /// It is a reference in the source, and is described as what it refers to.
    is_reference: bool,
}

impl<'m> Reader<'_, 'm> {
    /// `None` for one without a name.
    fn variable(&mut self, metadata: llvm::Metadata<'m>) -> Option<Described> {
        self.nodes.variables.get(&metadata).copied().unwrap_or_else(|| {
            let described = Node::new(metadata).and_then(|node| self.describe_variable(&node));
            self.nodes.variables.insert(metadata, described);
            described
        })
    }

    fn describe_variable(&mut self, node: &Node<'m>) -> Option<Described> {
        let (name, ty) = (node.string(NAME)?, node.operand(TYPE)?);
        let referent = types::referent(ty, node.has_flag("DIFlagObjectPointer"));
        let data = VariableData {
            name,
            ty: self.ty(referent.or(Some(ty))),
            scope: node.operand(SCOPE).and_then(|scope| self.scope(scope)),
            position: self.position(node, FILE),
            argument: node.number("arg"),
        };
        Some(Described {
            variable: self.info.variables.push(data),
            is_reference: referent.is_some(),
        })
    }
}

impl<'m> Importer<'m> {
    /// Describes a global of the shader's own. What the host binds, reflection describes.
    pub fn describe_global(&mut self, input: llvm::Variable<'m>, global: Global) -> Option<()> {
        self.describer()?;
        let data = &self.module.globals[global];
        let is_own = matches!(data.storage, Storage::Private | Storage::Workgroup)
            && !self.module.pool.types.holds_opaque(data.ty);
        let node = Node::new(input.metadata(self.kinds.debug).filter(|_| is_own)?)?;
        let expression = node.operand(EXPRESSION).and_then(Expression::read);
        let is_whole = expression.is_some_and(|it| it.is_plain && it.fragment.is_none());
        let reader = &mut self.describer()?;
        let Described { variable, .. } = reader.variable(node.operand(VARIABLE)?)?;
        reader.info.globals.push((variable, is_whole.then_some(global)));
        Some(())
    }
}

impl<'m> Body<'_, 'm> {
    pub(super) fn expression(&mut self, record: llvm::Record<'m>) -> Option<Expression> {
        let expressions = &mut self.importer.debug.as_mut()?.expressions;
        *expressions.entry(record.expression()?).or_insert_with_key(|&it| Expression::read(it))
    }

    pub(super) fn watch(&mut self, record: llvm::Record<'m>, blocks: &Blocks<'m>) -> Option<()> {
        let (expression, pointer_size) =
            (self.expression(record), self.importer.layout.pointer_size(0));
        let reader = &mut self.importer.describer()?;
        let Described { variable, is_reference } = reader.variable(record.variable()?)?;
        let VariableData { ty, scope: Some(_), .. } = reader.info.variables[variable] else {
            return None;
        };
        let location = reader.location(&record.location()?);
        let origin = Origin::at(reader.add_location(location));
        let whole = if is_reference { 8 * pointer_size } else { reader.info.types[ty].bits };
        let (offset, bits) = expression.and_then(|it| it.fragment).unwrap_or((0, whole));
        let (inlined_at, path) = (location.inlined_at, SmallVec::new());
        let fragment = FragmentData { variable, inlined_at, offset, bits, is_reference, path };

        let operand = expression.filter(|it| it.is_plain).and_then(|_| record.value());
        // LLVM does not count a record as a use, so its operand need not dominate it.
        let operand = operand.filter(|&it| blocks.reaches(it, self.block));
        let value = operand.and_then(|operand| self.watched_value(operand));
        let fills = operand.zip(value).is_some_and(|(input, value)| self.fills(input, value, bits));
        let mut builder = self.builder();
        builder.origin = origin;
        match (record.kind, value) {
            (RecordKind::Declare, Some(pointer)) if builder.ty(pointer) == Type::POINTER => {
                builder.emit_watch(fragment, Held::Behind(pointer), &[]);
            }
            (RecordKind::Value, Some(value)) if fills => builder.watch(fragment, value),
            // A `#dbg_assign` is left where the variable is in memory, which stores without one may
            // change, and which the optimiser need not keep up to date.
            _ => builder.emit_watch(fragment, Held::Nowhere, &[]),
        }
        Some(())
    }

    /// A record's operand, if the code has it anyway or it is a number.
    fn watched_value(&mut self, operand: llvm::Value<'m>) -> Option<Value> {
        match operand.kind() {
            llvm::ValueKind::Local => self.values.get(&operand).copied(),
            llvm::ValueKind::Zero | llvm::ValueKind::Number | llvm::ValueKind::Composite => {
                let ty = self.importer.value_type(operand.ty()).ok()?;
                (!self.importer.module.pool.types.holds_opaque(ty)).then_some(())?;
                Some(self.importer.constant(operand).ok()??.into())
            }
            _ => None,
        }
    }

    /// Whether a value has the size of a fragment. Booleans have any.
    fn fills(&mut self, input: llvm::Value<'m>, value: Value, bits: u64) -> bool {
        let allocated = self.importer.convert(input.ty()).map(|converted| 8 * converted.size);
        let pool = &self.importer.module.pool;
        let ty = self.function.type_of(pool, value);
        pool.types.scalar(ty) == Type::BOOL
            || u64::from(pool.types.bits(ty)) == bits
            || allocated.is_ok_and(|allocated| allocated == bits)
    }
}
