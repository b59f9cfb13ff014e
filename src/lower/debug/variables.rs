//! Variables: a watch becomes a `DebugValue`, or a `DebugDeclare` if it names memory.
//!
//! The parts of a variable that get values in a function are its *pieces*. They must not contain
//! each other, so that each can be followed alone, and the smaller win. A watch that has no value
//! for a piece gives it `OpUndef`. Each stands in the scope of its variable, which is where
//! RenderDoc keeps what it says.

use std::collections::BTreeMap;
use std::ops::Range;

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use spirv::{NonsemanticShaderDebuginfo100Op as Info, Word};

use super::IS_DEFINITION;
use crate::error::Result;
use crate::ir::debug::{Fragment, FragmentData, Held, Variable, VariableData};
use crate::ir::{Global, Inst, InstData, Local, Op, Storage, Type};
use crate::lower::Lowering;
use crate::lower::body::Body;

/// A variable in one inlined copy of its function.
type Instance = (Variable, Option<u32>, u32);
type Path = SmallVec<[u32; 4]>;

#[derive(Default)]
pub(super) struct Pieces {
    /// Each with its bits.
    of_instance: FxHashMap<Instance, BTreeMap<Path, Range<u64>>>,
    /// Whether code uses a local.
    is_used: SecondaryMap<Local, bool>,
}

fn instance(fragment: &FragmentData, watch: &InstData) -> Instance {
    (fragment.variable, fragment.inlined_at, watch.origin.call)
}

impl Lowering<'_> {
    /// Describes the globals, once it is known which are in use, and completes the types.
    pub(in crate::lower) fn describe_globals(&mut self) -> Result<()> {
        for (variable, global) in std::mem::take(&mut self.pool.debug.globals) {
            let ty = self.pool.debug.variables[variable].ty;
            let fits =
                |&it: &Global| self.pool.debug.fits(ty, &self.pool.types, self.ir.globals[it].ty);
            let shown = match global.filter(fits) {
                // Only the loads of a table can all have been folded.
                Some(global)
                    if self.pool.debug.keeps_values
                        && self.ir.globals[global].initializer.is_some() =>
                {
                    Some(self.global(global)?)
                }
                global => global.and_then(|global| self.variables.globals[global]),
            };
            let id = shown.map_or_else(|| self.shared_info(Info::DebugInfoNone, &[]), |it| it.id);
            let mut arguments = self.declaration(variable);
            arguments.extend([arguments[0], id, self.u32(IS_DEFINITION)]);
            self.declare_info(Info::DebugGlobalVariable, &arguments);
        }
        self.declare_aliases();
        Ok(())
    }

    fn local_variable(&mut self, variable: Variable) -> Word {
        self.debug.variables[variable].unwrap_or_else(|| {
            let mut arguments = self.declaration(variable);
            arguments.push(self.u32(0));
            arguments.extend(self.pool.debug.variables[variable].argument.map(|it| self.u32(it)));
            let id = self.declare_info(Info::DebugLocalVariable, &arguments);
            self.debug.variables[variable] = Some(id);
            id
        })
    }

    /// The operands that both kinds of variable begin with.
    fn declaration(&mut self, variable: Variable) -> Vec<Word> {
        let VariableData { name, ty, scope, position, .. } =
            self.pool.debug.variables[variable].clone();
        let mut arguments = vec![self.debug_name(&name), self.source_type(ty)];
        arguments.extend(self.position(position));
        arguments.push(scope.map_or(self.unit(), |scope| self.scope(scope)));
        arguments
    }
}

impl Body<'_, '_> {
    pub(super) fn find_pieces(&mut self) {
        let function = self.function;
        let insts = function.order.iter().flat_map(|&block| &function.blocks[block].insts);
        let insts = insts.map(|&inst| &function.insts[inst]);
        for data in insts.clone() {
            if let Op::Local(local) = data.op {
                self.cursor.pieces.is_used[local] = true;
            }
        }
        for data in insts {
            let Op::Watch(fragment, held) = data.op else { continue };
            let fragment = &self.module.pool.debug.fragments[fragment];
            if let Some(path) = self.path(fragment, held) {
                let pieces = self.cursor.pieces.of_instance.entry(instance(fragment, data));
                pieces.or_default().insert(path, fragment.offset..fragment.offset + fragment.bits);
            }
        }
        for pieces in self.cursor.pieces.of_instance.values_mut() {
            // A path sorts just before those that it leads to.
            let pairs = pieces.keys().zip(pieces.keys().skip(1));
            let outer = pairs.filter(|(path, next)| next.starts_with(path)).map(|it| it.0.clone());
            for path in outer.collect::<Vec<_>>() {
                pieces.remove(&path);
            }
        }
    }

    /// The part of its variable that a watch has a value or memory for.
    fn path(&self, fragment: &FragmentData, held: Held) -> Option<Path> {
        let (pool, debug) = (&self.module.pool, &self.module.pool.debug);
        let ty = match held {
            Held::Argument | Held::Weakly(_) => return Some(fragment.path.clone()),
            _ if fragment.is_reference => return None,
            Held::In(local) => {
                self.cursor.pieces.is_used[local].then(|| self.function.locals[local].ty)?
            }
            Held::Behind(pointer) if let Some(global) = pool.as_address(pointer) => {
                let global = &self.module.ir.globals[global];
                let is_own = matches!(global.storage, Storage::Private | Storage::Workgroup);
                (is_own && global.size_id.is_none() && debug.keeps_values).then_some(global.ty)?
            }
            Held::Behind(pointer) => pool.types.referent(self.type_of(pointer))?.1,
            Held::Promoted | Held::Nowhere => return None,
        };
        let (mut part, mut path) =
            (debug.whole(debug.variables[fragment.variable].ty), Path::new());
        while (part.offset, part.bits) != (fragment.offset, fragment.bits)
            || !debug.fits(part.ty, &pool.types, ty)
        {
            let &(index, inner) =
                debug.parts_in(part, &(fragment.offset..fragment.offset + 1)).first()?;
            path.push(index);
            part = inner;
        }
        Some(path)
    }

    pub(in crate::lower) fn watch(
        &mut self,
        inst: Inst,
        fragment: Fragment,
        held: Held,
    ) -> Result<()> {
        let data = &self.function.insts[inst];
        let fragment = self.module.pool.debug.fragments[fragment].clone();
        let scope = self.module.pool.debug.variables[fragment.variable].scope;
        let Some(scope) = scope.filter(|_| self.cursor.frames.is_open()) else { return Ok(()) };
        let variable = self.module.local_variable(fragment.variable);
        let Some(pieces) = self.cursor.pieces.of_instance.get(&instance(&fragment, data)) else {
            return Ok(());
        };
        let own = self.path(&fragment, held).filter(|path| pieces.contains_key(path));
        let is_touched = |(path, bits): &(&Path, &Range<u64>)| {
            (path.starts_with(&fragment.path) || fragment.path.starts_with(path))
                && bits.start < fragment.offset + fragment.bits
                && fragment.offset < bits.end
        };
        let paths: Vec<Path> = match &own {
            Some(path) => vec![path.clone()],
            None => pieces.iter().filter(is_touched).map(|(path, _)| path.clone()).collect(),
        };
        let holder = if own.is_some() { self.holder(data, held)? } else { None };
        for path in paths {
            let frame = self.frame(scope, fragment.inlined_at, data.origin.call);
            self.enter_frame(frame);
            // A debugger stops at a `DebugValue`, which is all that is left of some lines.
            let line = self.module.pool.debug.location(data.origin).line;
            line.filter(|_| holder.is_some())
                .into_iter()
                .for_each(|line| self.mark_debug_line(line));
            let (op, id) = holder.unwrap_or_else(|| {
                let undefined = self.module.pool.undef(Type::I32);
                (Info::DebugValue, self.module.constant(undefined))
            });
            let mut arguments =
                vec![variable, id, self.module.shared_info(Info::DebugExpression, &[])];
            arguments.extend(path.into_iter().map(|index| self.module.u32(index)));
            self.info(op, &arguments);
        }
        Ok(())
    }

    /// The instruction and the operand that say where a watch's piece is.
    fn holder(&mut self, data: &InstData, held: Held) -> Result<Option<(Info, Word)>> {
        Ok(match held {
            Held::Argument => Some((Info::DebugValue, self.value(data.args[0]))),
            Held::Weakly(value) => self.lowered(value).map(|id| (Info::DebugValue, id)),
            Held::In(local) => Some((Info::DebugDeclare, self.local_id(local))),
            Held::Behind(pointer) if let Some(global) = self.module.pool.as_address(pointer) => {
                Some((Info::DebugDeclare, self.module.global(global)?.id))
            }
            Held::Behind(parameter) => self.lowered(parameter).map(|id| (Info::DebugDeclare, id)),
            Held::Promoted | Held::Nowhere => None,
        })
    }
}
