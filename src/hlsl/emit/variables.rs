//! Where variables live, and when their initialisers run.

use std::fmt::Write;

use super::instructions::{Operand, Value};
use super::objects::holds_ray_query;
use super::places::{Memory, Place};
use super::types::{BY_ROWS, stored_as};
use super::{Emitter, Pending, inline_spirv};
use crate::hlsl::tree::{Expression, Kind, Node, Storage, Variable};
use crate::hlsl::types::Type;

pub(super) const PRIVATE: &str = "ptr addrspace(10)";
const WORKGROUP: &str = "ptr addrspace(3)";
/// Runs the initialisers of globals. No identifier can have this name.
const INITIALIZATION: &str = "@globals.initialize";

impl<'a> Emitter<'a, '_> {
    pub(super) fn variable_place(&mut self, variable: &'a Variable<'a>) -> Place<'a> {
        match variable.storage {
            Storage::Uniform => self.uniform_place(variable),
            Storage::Static | Storage::StaticLocal | Storage::GroupShared => {
                Place::Memory(self.global(variable))
            }
            Storage::Local if variable.declared.has_own_storage() => {
                Place::Memory(self.global(variable))
            }
            Storage::Local | Storage::Parameter(_) => match self.body.variables.get(&variable.id) {
                Some(&place) => place,
                None => {
                    let place = Place::Memory(match self.take_reserved_name(variable) {
                        Some(name) => self.allocate_as(name, variable.ty),
                        None => self.allocate(variable.declared.name, variable.ty),
                    });
                    self.body.variables.insert(variable.id, place);
                    place
                }
            },
        }
    }

    /// Defines a global when it is first referred to.
    pub(super) fn global(&mut self, variable: &'a Variable<'a>) -> Memory<'a> {
        if self.program.interface.task_payload == Some(variable.id) {
            return self.task_payload(variable.declared.name, variable.ty);
        }
        let space = match variable.storage {
            Storage::GroupShared => WORKGROUP,
            _ => inline_spirv::pointer_type(&variable.declared),
        };
        let known = self.module.variable_symbols.get(&variable.id).copied();
        let symbol = known.unwrap_or_else(|| self.define_global(variable, &space["ptr ".len()..]));
        Memory {
            pointer: Value::raw(space, Operand::Named(symbol)),
            ty: variable.ty,
            order: BY_ROWS,
            is_shared: variable.may_be_shared(),
        }
    }

    fn define_global(&mut self, variable: &'a Variable<'a>, space: &str) -> &'a str {
        let symbol = self.symbol(variable.declared.name);
        self.module.variable_symbols.insert(variable.id, symbol);
        let (llvm, numbers) =
            (self.memory_type(variable.ty, BY_ROWS), constant_initializer(variable));
        let value = match numbers {
            Some(node) => {
                // Only inside an aggregate is a constant spelled as it is stored.
                let ty = stored_as(variable.ty, BY_ROWS);
                self.constant(ty, node.constant().unwrap_or_default()).operand.to_string()
            }
            None if variable.storage == Storage::GroupShared || variable.ty.holds_object() => {
                "poison".to_owned()
            }
            None => "zeroinitializer".to_owned(),
        };
        let kind = if variable.is_const && numbers.is_some() { "constant" } else { "global" };
        let decorations = match &inline_spirv::decorations(variable.declared.attributes)[..] {
            [] => String::new(),
            nodes => format!(", !spirv.Decorations !{{{}}}", nodes.join(", ")),
        };
        if variable.declared.has_own_storage() {
            self.define_spirv_variable(symbol, &variable.declared, variable.ty);
        } else {
            let description = self.global_attachment(variable);
            _ = writeln!(
                self.module.globals,
                "{symbol} = internal {space} {kind} {llvm} {value}{decorations}{description}"
            );
        }
        if variable.storage == Storage::Static && numbers.is_none() && needs_initializing(variable)
        {
            self.module.pending.push_back(Pending::Initializer(variable));
        }
        symbol
    }

    /// The statement that declares `variable`.
    pub(super) fn declare_variable(&mut self, variable: &'a Variable<'a>) {
        match variable.storage {
            // In a switch, a label may lead past the initialiser.
            Storage::Local
                if is_just_a_value(variable)
                    && self.body.first_label.is_none()
                    && let Some(initializer) = variable.initializer.get() =>
            {
                let value = self.precisely(variable.is_precise.get(), |it| it.value(initializer));
                self.body.variables.insert(variable.id, Place::Value(value));
                self.describe_variable(variable, None, Place::Value(value));
            }
            Storage::Local => {
                if !variable.declared.has_own_storage() {
                    self.describe_local(variable);
                }
                self.initialize(variable);
            }
            Storage::StaticLocal if constant_initializer(variable).is_none() => {
                self.initialize_once(variable)
            }
            _ => {}
        }
    }

    fn initialize(&mut self, variable: &'a Variable<'a>) {
        if let Some(&value) = variable.initializer.get() {
            let place = self.arena.alloc(Expression { kind: Kind::Variable(variable), ..*value });
            self.assign(place, value);
        } else if holds_ray_query(variable.ty) {
            let place = self.variable_place(variable);
            self.create_ray_queries(variable, place);
        }
    }

    fn initialize_once(&mut self, variable: &'a Variable<'a>) {
        if !needs_initializing(variable) {
            return;
        }
        let symbol = self.symbol(&format!("init.done.{}", variable.declared.name));
        _ = writeln!(self.module.globals, "{symbol} = internal addrspace(10) global i32 0");
        let flag =
            Place::Memory(Memory::private(Value::raw(PRIVATE, Operand::Named(symbol)), Type::BOOL));
        let (is_done, first_time, end) = (self.load(flag), self.new_block(), self.new_block());
        self.branch(is_done, end, first_time);
        self.start(first_time);
        self.initialize(variable);
        let done = self.uniform_constant(Type::BOOL, 1.0);
        self.store(flag, done);
        self.start(end);
    }

    pub(super) fn define_initializer(&mut self, variable: &'a Variable<'a>) {
        let symbol = self.symbol(&format!("initialize.{}", variable.declared.name));
        self.module.initializers.push((variable.id, symbol));
        self.begin_function(variable.declared.name, variable.declared.span, None, &[]);
        self.initialize(variable);
        self.end_function(format_args!("internal void {symbol}"), "");
    }

    /// What an entry point does first.
    pub(super) fn initialize_globals(&mut self) {
        self.call_procedure(INITIALIZATION);
    }

    /// Defines that, once it is known which globals are in use.
    pub(super) fn define_initialization(&mut self) {
        let mut initializers = std::mem::take(&mut self.module.initializers);
        initializers.sort_unstable();
        self.begin_function(&INITIALIZATION[1..], Default::default(), None, &[]);
        initializers.iter().for_each(|(_, symbol)| self.call_procedure(symbol));
        self.end_function(format_args!("internal void {INITIALIZATION}"), "");
    }

    fn call_procedure(&mut self, symbol: &str) {
        let bundle = self.body.token_bundle;
        self.effect(format_args!("call void {symbol}(){bundle}"));
    }
}

/// The initialiser, if LLVM can take it as one.
fn constant_initializer<'a>(variable: &Variable<'a>) -> Option<Node<'a>> {
    let is_private = !variable.declared.has_own_storage();
    variable.initializer.get().copied().filter(|node| is_private && node.constant().is_some())
}

fn needs_initializing(variable: &Variable) -> bool {
    variable.initializer.get().is_some() || holds_ray_query(variable.ty)
}

/// Whether a variable needs no memory, as it keeps its first value and has no array to index. Most
/// are like that, and their loads and stores would be a third of the text that LLVM has to parse.
pub(super) fn is_just_a_value(variable: &Variable) -> bool {
    !variable.is_written.get() && !variable.ty.holds_array()
}
