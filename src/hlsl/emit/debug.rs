//! Debug information: the source files, and the file, line and column of each instruction.

use std::fmt::Write;

use rustc_hash::FxHashMap;

use super::{Emitter, Quoted};
use crate::hlsl::source::{Sources, Span};

pub(super) struct Lines<'a, 'p> {
    sources: &'p Sources<'a>,
    /// The numbers of the nodes for each file, for the whole unit and for the current function.
    files: FxHashMap<&'a str, u32>,
    unit: Option<u32>,
    function: u32,
    /// The current function's scope in each file that it has code from.
    scopes: FxHashMap<u32, u32>,
}

impl<'a, 'p> Lines<'a, 'p> {
    pub fn new(sources: &'p Sources<'a>) -> Self {
        Self {
            sources,
            files: FxHashMap::default(),
            unit: None,
            function: 0,
            scopes: FxHashMap::default(),
        }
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
        let Some(mut lines) = self.debug.take() else { return };
        let (name, line, column) = lines.sources.position(span);
        let (file, function) = (self.file(&mut lines, name), lines.function);
        let scope = *lines.scopes.entry(file).or_insert_with(|| {
            self.metadata(|_| {
                format!("!DILexicalBlockFile(scope: !{function}, file: !{file}, discriminator: 0)")
            })
        });
        // LLVM has 16 bits for a column, and takes 0 for unknown.
        let column = u16::try_from(column).unwrap_or(0);
        self.body.location = self.text(format_args!(
            ", !dbg !DILocation(line: {line}, column: {column}, scope: !{scope})"
        ));
        self.debug = Some(lines);
    }

    fn file(&mut self, lines: &mut Lines<'a, '_>, name: &'a str) -> u32 {
        *lines.files.entry(name).or_insert_with(|| {
            self.metadata(|_| format!("!DIFile(filename: {}, directory: \"\")", Quoted(name)))
        })
    }

    /// Starts the scope of a function.
    pub(super) fn begin_scope(&mut self, name: &str, span: Span) {
        let Some(mut lines) = self.debug.take() else { return };
        let (file, line, _) = lines.sources.position(span);
        let file = self.file(&mut lines, file);
        let unit = *lines.unit.get_or_insert_with(|| {
            self.metadata(|_| {
                format!(
                    "distinct !DICompileUnit(language: DW_LANG_HLSL, file: !{file}, \
                     emissionKind: LineTablesOnly)"
                )
            })
        });
        lines.function = self.metadata(|_| {
            format!(
                "distinct !DISubprogram(name: {}, file: !{file}, line: {line}, \
                 type: !DISubroutineType(types: !{{}}), spFlags: DISPFlagDefinition, unit: !{unit})",
                Quoted(name)
            )
        });
        lines.scopes = [(file, lines.function)].into_iter().collect();
        self.debug = Some(lines);
        self.move_to(span);
    }

    /// What ties the current function's definition to its scope.
    pub(super) fn scope_attachment(&self) -> String {
        self.debug.as_ref().map(|lines| format!(" !dbg !{}", lines.function)).unwrap_or_default()
    }

    pub(super) fn finish_debug_info(&mut self) {
        let Some(unit) = self.debug.as_ref().and_then(|lines| lines.unit) else { return };
        let version = self.metadata(|_| "!{i32 2, !\"Debug Info Version\", i32 3}".to_owned());
        _ = writeln!(
            self.module.metadata,
            "!llvm.dbg.cu = !{{!{unit}}}\n!llvm.module.flags = !{{!{version}}}"
        );
    }
}
