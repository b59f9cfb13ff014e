//! Debug information: the source files, and the file, line and column of each instruction. On
//! request it also has lexical scopes, [`types`] and [`variables`].

mod types;
mod variables;

use std::collections::BTreeMap;
use std::fmt::Write;

use rustc_hash::FxHashMap;

use super::types::BY_ROWS;
use super::{Emitter, Quoted};
use crate::hlsl::source::{Sources, Span};
use crate::hlsl::syntax::Order;
use crate::hlsl::tree::{Function, Statement};
use crate::hlsl::types::Type;

/// The nodes that have been written, by their numbers.
pub(super) struct Info<'a, 'p> {
    sources: &'p Sources<'a>,
    files: FxHashMap<&'a str, u32>,
    unit: Option<u32>,
    function: u32,
    /// The innermost scope.
    scope: u32,
    /// What stands for a scope in each file that it has code from.
    scopes: FxHashMap<(u32, u32), u32>,
    /// By the type, and its order in memory if that is not by rows.
    types: FxHashMap<(Type<'a>, Option<Order>), types::Described>,
    /// By variable, the names of the `alloca`s that are yet to be written.
    reserved: BTreeMap<u32, &'a str>,
}

impl<'a, 'p> Info<'a, 'p> {
    pub fn new(sources: &'p Sources<'a>) -> Self {
        let (files, unit, function, scope, scopes, types, reserved) = Default::default();
        Self { sources, files, unit, function, scope, scopes, types, reserved }
    }
}

impl<'a, 'p> Emitter<'a, 'p> {
    fn info(&mut self) -> &mut Info<'a, 'p> {
        self.debug.as_mut().expect("only debug information needs it")
    }
}

impl<'a> Emitter<'a, '_> {
    /// Lists the files that the shader is made of, with their text, if the options ask for that.
    pub(super) fn list_files(&mut self, sources: &Sources) {
        let has_text = self.options.embeds_sources;
        if !self.options.names_sources && !has_text {
            return;
        }
        let files = sources.files().iter().filter(|file| file.path.is_some()).map(|file| {
            let (name, text) = (Quoted(file.name), Quoted(file.text.trim_end_matches('\0')));
            let source = if has_text { format!(", source: {text}") } else { String::new() };
            let node = format!("!DIFile(filename: {name}, directory: \"\"{source})");
            format!("!{}", self.metadata(|_| node))
        });
        let list = files.collect::<Vec<_>>().join(", ");
        _ = writeln!(self.module.metadata, "!llspv.files = !{{{list}}}");
    }

    /// Runs `emit`, whose instructions come from `span`.
    pub(super) fn located<T>(&mut self, span: Span, emit: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.body.location;
        self.move_to(span);
        let result = emit(self);
        self.body.location = outer;
        result
    }

    fn move_to(&mut self, span: Span) {
        if self.debug.is_some() {
            let location = self.location(span);
            self.body.location = self.text(format_args!(", !dbg {location}"));
        }
    }

    fn location(&mut self, span: Span) -> String {
        let ((file, line, column), outer) = (self.position(span), self.info().scope);
        let scope = self.info().scopes.get(&(outer, file)).copied().unwrap_or_else(|| {
            let node =
                format!("!DILexicalBlockFile(scope: !{outer}, file: !{file}, discriminator: 0)");
            let scope = self.metadata(|_| node);
            self.info().scopes.insert((outer, file), scope);
            scope
        });
        format!("!DILocation(line: {line}, column: {column}, scope: !{scope})")
    }

    /// The node of a span's file, its line and its column.
    fn position(&mut self, span: Span) -> (u32, u32, u16) {
        let (name, line, column) = self.info().sources.position(span);
        let file = self.info().files.get(name).copied().unwrap_or_else(|| {
            let file =
                self.metadata(|_| format!("!DIFile(filename: {}, directory: \"\")", Quoted(name)));
            self.info().files.insert(name, file);
            file
        });
        // LLVM has 16 bits for a column, and takes 0 for unknown.
        (file, line, u16::try_from(column).unwrap_or(0))
    }

    /// The fields that give the place of a declaration.
    fn declared_at(&mut self, span: Span) -> String {
        let (file, line, _) = self.position(span);
        format!("file: !{file}, line: {line}")
    }

    /// The node of the whole unit. If it is new, its file is that of `span`.
    fn unit(&mut self, span: Span) -> u32 {
        self.info().unit.unwrap_or_else(|| {
            let kind =
                if self.options.describes_variables { "FullDebug" } else { "LineTablesOnly" };
            let (file, ..) = self.position(span);
            let node = format!(
                "distinct !DICompileUnit(language: DW_LANG_HLSL, file: !{file}, \
                 emissionKind: {kind})"
            );
            let unit = self.metadata(|_| node);
            *self.info().unit.insert(unit)
        })
    }

    /// Starts the scope of a function. One that the source does not define has no `source`.
    pub(super) fn begin_scope(&mut self, name: &str, span: Span, source: Option<&Function<'a>>) {
        if self.debug.is_none() {
            return;
        }
        let (at, unit) = (self.declared_at(span), self.unit(span));
        let types =
            source.filter(|_| self.options.describes_variables).into_iter().flat_map(|it| {
                [it.result].into_iter().chain(it.parameters.iter().map(|parameter| parameter.ty))
            });
        let types = types.map(|ty| match ty {
            Type::Void => "null".to_owned(),
            _ => format!("!{}", self.debug_type(ty, BY_ROWS).node),
        });
        let types = types.collect::<Vec<_>>().join(", ");
        let flags = if source.is_some() { "" } else { ", flags: DIFlagArtificial" };
        let node = format!(
            "distinct !DISubprogram(name: {}, {at}, type: !DISubroutineType(types: !{{{types}}})\
             {flags}, spFlags: DISPFlagDefinition, unit: !{unit})",
            Quoted(name)
        );
        self.info().function = self.open(node, span);
        self.move_to(span);
    }

    /// Writes a statement that has a place of its own, in a lexical block if it declares anything.
    pub(super) fn scope(&mut self, span: Span, statement: Statement<'a>) {
        let outer = self.info().scope;
        if declares(statement) {
            let (file, line, column) = self.position(span);
            let node = format!(
                "distinct !DILexicalBlock(scope: !{outer}, file: !{file}, line: {line}, column: {column})"
            );
            self.open(node, span);
        }
        self.located(span, |emitter| emitter.statement(statement));
        self.info().scope = outer;
    }

    /// Makes a new node the innermost scope.
    fn open(&mut self, node: String, span: Span) -> u32 {
        let ((file, ..), scope) = (self.position(span), self.metadata(|_| node));
        self.info().scopes.insert((scope, file), scope);
        self.info().scope = scope;
        scope
    }

    /// What ties the current function's definition to its scope.
    pub(super) fn scope_attachment(&self) -> String {
        self.debug.as_ref().map(|info| format!(" !dbg !{}", info.function)).unwrap_or_default()
    }

    pub(super) fn finish_debug_info(&mut self) {
        let Some(unit) = self.debug.as_ref().and_then(|info| info.unit) else { return };
        let version = self.metadata(|_| "!{i32 2, !\"Debug Info Version\", i32 3}".to_owned());
        _ = writeln!(
            self.module.metadata,
            "!llvm.dbg.cu = !{{!{unit}}}\n!llvm.module.flags = !{{!{version}}}"
        );
    }
}

/// Whether a statement declares a variable outside any inner scope.
fn declares(statement: Statement) -> bool {
    match statement {
        Statement::Declare(_) => true,
        Statement::Block(inner) => inner.iter().copied().any(declares),
        Statement::Loop(it) => it.prelude.is_some() || declares(it.body),
        Statement::Switch(it) => declares(it.body),
        Statement::If(it) => declares(it.then) || it.otherwise.is_some_and(declares),
        _ => false,
    }
}
