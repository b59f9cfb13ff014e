//! Functions, lexical blocks and inlined calls, and the `DebugScope`s that enter them.

use std::iter::successors;

use rustc_hash::FxHashMap;
use spirv::{NonsemanticShaderDebuginfo100Op as Info, Word};

use super::{COMPILER, IS_ARTIFICIAL, IS_DEFINITION, IS_OPTIMIZED};
use crate::error::Origin;
use crate::ir::debug::{Location, Scope, ScopeData, ScopeKind, SourceLine, Subprogram};
use crate::ir::{Block, Function, Linkage, Type};
use crate::lower::Lowering;
use crate::lower::body::Body;

/// The operands of a `DebugScope`: a scope, and the `DebugInlinedAt` of its function.
type Frame = (Word, Option<Word>);

#[derive(Default)]
pub(super) struct Frames {
    /// The `DebugFunction`, if the function is described.
    function: Option<Word>,
    /// The `DebugInlinedAt` of each call.
    calls: FxHashMap<Origin, Word>,
    /// The frame in force, and that of the last code, which a watch may have left.
    current: Option<Frame>,
    of_code: Option<Frame>,
}

impl Frames {
    pub fn is_open(&self) -> bool {
        self.function.is_some()
    }
}

impl Lowering<'_> {
    pub(super) fn scope(&mut self, scope: Scope) -> Word {
        let outwards = successors(Some(scope), |&scope| self.pool.debug.scopes[scope].parent());
        let missing: Vec<_> = outwards.take_while(|&it| self.debug.scopes[it].is_none()).collect();
        for scope in missing.into_iter().rev() {
            let ScopeData { position, kind } = self.pool.debug.scopes[scope].clone();
            self.debug.scopes[scope] = Some(match kind {
                ScopeKind::Function(function) => self.declare_function(&function, position),
                ScopeKind::Block { parent } => {
                    let ([source, line, column], parent) =
                        (self.position(position), self.scope(parent));
                    self.declare_info(Info::DebugLexicalBlock, &[source, line, column, parent])
                }
            });
        }
        self.debug.scopes[scope].expect("it has just been declared")
    }

    fn declare_function(&mut self, function: &Subprogram, position: Option<SourceLine>) -> Word {
        let mut signature = vec![self.u32(0)];
        signature.push(match function.result {
            Some(result) => self.source_type(result),
            None => self.ty(Type::VOID),
        });
        signature.extend(function.parameters.iter().map(|&ty| self.source_type(ty)));
        let signature = self.shared_info(Info::DebugTypeFunction, &signature);
        let name = self.debug_name(&function.name);
        let linkage_name = function.linkage_name.as_ref().map_or(name, |it| self.debug_name(it));
        let flags = IS_DEFINITION
            | if function.is_artificial { IS_ARTIFICIAL } else { 0 }
            | if self.pool.debug.keeps_values { 0 } else { IS_OPTIMIZED };
        let ([source, line, column], flags) = (self.position(position), self.u32(flags));
        let arguments =
            [name, signature, source, line, column, self.unit(), linkage_name, flags, line];
        self.declare_info(Info::DebugFunction, &arguments)
    }
}

impl Body<'_, '_> {
    /// Describes the function. One that the source lacks is described only if it has lines.
    pub(in crate::lower) fn open_scope(&mut self) {
        if self.module.debug.unit.is_none() {
            return;
        }
        let function = self.function;
        let is_defined = &mut self.module.debug.is_defined;
        let id = match function.scope.filter(|&it| !std::mem::replace(&mut is_defined[it], true)) {
            Some(scope) => self.module.scope(scope),
            None => {
                let Some(line) = self.first_line() else { return };
                let own = Subprogram {
                    name: function.name.clone(),
                    linkage_name: None,
                    result: None,
                    parameters: Vec::new(),
                    is_artificial: true,
                };
                self.module.declare_function(&own, Some(line))
            }
        };
        if matches!(function.linkage, Linkage::EntryPoint(_)) {
            let [compiler, flags] = [COMPILER, ""].map(|text| self.module.debug_name(text));
            self.module
                .declare_info(Info::DebugEntryPoint, &[id, self.module.unit(), compiler, flags]);
        }
        self.cursor.frames.function = Some(id);
        self.find_pieces();
    }

    /// Where the outermost function of the first code with a line is defined, or else that line.
    /// A debugger opens the source there.
    fn first_line(&self) -> Option<SourceLine> {
        let (function, debug) = (self.function, &self.module.pool.debug);
        let mut origins = function.order.iter().flat_map(|&block| origins(function, block));
        let first = origins.find(|&origin| debug.location(origin).line.is_some())?;
        let caller = |&it: &Origin| debug.caller(debug.location(it).inlined_at, it.call);
        let scope =
            successors(Some(first), caller).filter_map(|it| debug.location(it).scope).last();
        let outermost = successors(scope, |&scope| debug.scopes[scope].parent()).last();
        outermost.and_then(|scope| debug.scopes[scope].position).or(debug.location(first).line)
    }

    /// Begins a block, after its phis. Its code is in the first scope that any of it has.
    pub(in crate::lower) fn enter_scope(&mut self, block: Block) {
        (self.cursor.line, self.cursor.debug_line, self.cursor.frames.current) = (None, None, None);
        let Some(function) = self.cursor.frames.function else { return };
        if block == Block::ENTRY {
            self.enter_frame((function, None));
            let definition = self.module.function(self.func);
            self.info(Info::DebugFunctionDefinition, &[function, definition]);
        }
        let mut origins = origins(self.function, block);
        let first = origins.find_map(|origin| self.frame_of(origin)).map(|(frame, _)| frame);
        self.cursor.frames.of_code = Some(first.unwrap_or((function, None)));
    }

    /// Enters the scope of some code, and gives its location.
    pub(super) fn follow_scope(&mut self, origin: Origin) -> Location {
        let mut location = self.module.pool.debug.location(origin);
        if self.cursor.frames.is_open() {
            if let Some((frame, found)) = self.frame_of(origin) {
                (self.cursor.frames.of_code, location) = (Some(frame), found);
            }
            self.cursor.frames.of_code.into_iter().for_each(|frame| self.enter_frame(frame));
        }
        location
    }

    /// Inlined code without a location has that of its call.
    fn frame_of(&mut self, mut origin: Origin) -> Option<(Frame, Location)> {
        loop {
            let location = self.module.pool.debug.location(origin);
            match location.scope {
                Some(scope) => {
                    break Some((self.frame(scope, location.inlined_at, origin.call), location));
                }
                None => origin = self.module.pool.debug.caller(None, origin.call)?,
            }
        }
    }

    /// A scope in the copy of its function that these calls have made.
    pub(super) fn frame(&mut self, scope: Scope, inlined_at: Option<u32>, call: u32) -> Frame {
        let (debug, known) = (&self.module.pool.debug, &self.cursor.frames.calls);
        let (mut next, mut missing) = (debug.caller(inlined_at, call), Vec::new());
        while let Some(call) = next.filter(|call| !known.contains_key(call)) {
            missing.push(call);
            next = debug.caller(debug.location(call).inlined_at, call.call);
        }
        let mut outer = next.map(|call| known[&call]);
        for call in missing.into_iter().rev() {
            let Location { line, scope, .. } = self.module.pool.debug.location(call);
            let scope = scope.map(|scope| self.module.scope(scope)).or(self.cursor.frames.function);
            let line = self.module.u32(line.map_or(0, |position| position.line));
            let arguments: Vec<_> = [line].into_iter().chain(scope).chain(outer).collect();
            let id = self.module.declare_info(Info::DebugInlinedAt, &arguments);
            self.cursor.frames.calls.insert(call, *outer.insert(id));
        }
        (self.module.scope(scope), outer)
    }

    pub(super) fn enter_frame(&mut self, frame: Frame) {
        if self.cursor.frames.current.replace(frame) != Some(frame) {
            self.info(Info::DebugScope, &Vec::from_iter([frame.0].into_iter().chain(frame.1)));
        }
    }
}

/// Those of the code of a block.
fn origins(function: &Function, block: Block) -> impl Iterator<Item = Origin> {
    let origins = function.code(block).map(|inst| function.insts[inst].origin);
    origins.chain([function.blocks[block].terminator.origin])
}
