//! Turns HLSL as DXC takes it into LLVM IR and [`Options`]. No stage of the compiler knows of this.
//!
//! clang is the front end. Around it, this module supplies the standard library that packaged
//! clangs lack, respells what clang does not know yet, and carries past it the facts that its IR
//! would lose. A shader that needs no respelling reaches clang as the user's own files.

mod assignments;
mod attributes;
mod built_ins;
mod clang;
mod corrections;
mod edits;
mod entry_point;
mod integer;
mod interface;
mod library;
mod matrices;
mod mistakes;
mod outline;
mod preprocess;
mod profile;
mod resources;
mod respell;
mod semantics;
#[cfg(test)]
mod tests;
mod token;

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use bumpalo::Bump;
use llspv::{Bindings, Options};

use self::clang::{Compiled, Input, Mode};
use self::edits::Edits;
use self::outline::Outline;
pub use self::preprocess::decode;
use self::preprocess::{File, Preprocessed};
pub use self::profile::{Profile, Stage};
pub use self::resources::AutoBinding;
use self::semantics::Signature;

/// How to read and compile one shader.
#[derive(Debug, Default)]
pub struct Settings {
    pub path: PathBuf,
    /// What messages call the shader.
    pub name: String,
    pub profile: Profile,
    pub entry_point: String,
    /// Each is `NAME` or `NAME=VALUE`. They start with [`Profile::macros`].
    pub defines: Vec<String>,
    pub include_directories: Vec<PathBuf>,
    /// The version of the language.
    pub year: u32,
    /// clang's optimisation level.
    pub level: u8,
    pub is_row_major: bool,
    /// Keeps multiplications and additions from being fused.
    pub is_exact: bool,
    pub has_16_bit_types: bool,
    pub has_debug_info: bool,
    pub has_unknown_image_formats: bool,
    /// Whether byte address buffers hold matrices by rows.
    pub has_legacy_matrix_order: bool,
    pub auto_binding: AutoBinding,
    /// Passed to clang as they are.
    pub warning_flags: Vec<String>,
    pub clang: Option<OsString>,
}

/// A shader, preprocessed.
pub struct Shader<'a> {
    arena: &'a Bump,
    settings: &'a Settings,
    source: Preprocessed<'a>,
}

/// What the front end makes of a shader.
pub struct Translation {
    pub ir: String,
    pub warnings: Vec<String>,
}

impl<'a> Shader<'a> {
    /// Preprocesses the shader whose main file holds `bytes`.
    pub fn read(arena: &'a Bump, settings: &'a Settings, bytes: &[u8]) -> Result<Self> {
        let main = File::new(arena, &settings.path, &settings.name, bytes)?;
        let source =
            preprocess::run(arena, main, &settings.defines, &settings.include_directories)?;
        Ok(Self { arena, settings, source })
    }

    /// The text after preprocessing.
    pub fn text(&self) -> String {
        token::print(&self.source.tokens)
    }

    /// The files that were read, the main one first.
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.source.files.iter().map(|file| &file.path)
    }

    /// Compiles the shader and completes `options` for it. What clang says goes to `report`.
    pub fn translate(
        &self,
        options: &mut Options,
        report: impl FnOnce(&str),
    ) -> Result<Translation> {
        let settings = self.settings;
        let outline = Outline::new(&self.source.tokens);
        let mut edits = Edits::new(self.arena, &self.source.tokens);
        let (mode, signature) = rewrite(&outline, settings, &mut options.bindings, &mut edits)?;
        let ir = self.compile(&outline, mode, &mut edits, report)?;
        ensure!(
            settings.profile.stage == Stage::Library || ir.contains("\"hlsl.shader\""),
            "{}: there is no function called '{}'; name the entry point with -E",
            settings.name,
            settings.entry_point
        );
        let mut ir = library::unwrap_images(&ir);
        if ir.contains("!hlsl.cbs") {
            ir.push_str(&attributes::packoffset_metadata(&outline));
        }
        let ir = interface::decorate(ir, &signature, mode.is_row_major, &mut edits.warnings)?;
        options.exact_floats |= mode.is_exact;
        if settings.has_debug_info {
            let sources = self.source.files.iter().map(|file| (file.name.into(), file.text.into()));
            options.debug_info.sources = sources.collect();
        }
        Ok(Translation { ir, warnings: edits.warnings })
    }

    /// The IR, corrected where clang mistakes the source. What cannot be gets a warning.
    fn compile(
        &self,
        outline: &Outline,
        mode: Mode,
        edits: &mut Edits,
        report: impl FnOnce(&str),
    ) -> Result<String> {
        let (settings, input) = (self.settings, &self.input(edits));
        let Compiled { ir, before_passes } = clang::compile(settings, mode, input, report)?;
        if mistakes::are_in(&before_passes) {
            let mode = Mode { has_debug_info: true, ..mode };
            let with_lines = clang::compile_without_passes(settings, mode, input)?;
            edits.warnings.extend(mistakes::warnings(&with_lines, &settings.name));
        }
        if settings.level > 0 && clang::needs_no_optimiser(&ir) {
            return Ok(corrections::apply(&before_passes));
        }
        if !corrections::are_needed(&before_passes, outline) {
            return Ok(ir);
        }
        let corrected = corrections::apply(&before_passes);
        if settings.level == 0 {
            return Ok(corrected);
        }
        // clang cannot read back IR that it made invalid. The back end will say what is wrong.
        Ok(clang::optimise(settings, &corrected).unwrap_or(corrected))
    }

    fn input(&self, edits: &Edits) -> Input {
        let settings = self.settings;
        let library = library::needed_by(edits.tokens(), settings);
        // clang can neither read a pipe a second time nor take a path that looks like a flag.
        let can_reread = settings.path.is_file() && !settings.name.starts_with('-');
        if edits.is_changed() || !self.source.clang_agrees || !can_reread {
            return Input::Text(library + &token::print(edits.tokens()));
        }
        // The command line's macros are defined before the library, but are not meant for it.
        let names = settings.defines.iter().map(|define| macro_name(define));
        let hide =
            names.clone().map(|name| format!("#pragma push_macro({name:?})\n#undef {name}\n"));
        let restore = names.map(|name| format!("#pragma pop_macro({name:?})\n"));
        Input::Files { library: hide.chain([library]).chain(restore).collect() }
    }
}

/// Makes all edits to the source, and returns what they took out of it.
fn rewrite<'a>(
    outline: &Outline<'_, 'a>,
    settings: &Settings,
    bindings: &mut Bindings,
    edits: &mut Edits<'a>,
) -> Result<(Mode, Signature<'a>)> {
    let is_exact = respell::words(outline, edits) || settings.is_exact;
    assignments::respell(outline, edits);
    let is_row_major = matrices::choose_order(outline, settings.is_row_major, edits);
    if is_row_major != settings.has_legacy_matrix_order {
        matrices::warn_of_raw_structs(outline, edits);
    }
    let signature =
        semantics::number(outline, settings.profile.stage, &settings.entry_point, edits)?;
    attributes::remove(outline, edits)?;
    resources::bind(outline, settings.auto_binding, bindings, edits);
    for &function in &signature.entry_points {
        entry_point::wrap(outline, &outline.declarations[function], edits);
    }
    Ok((Mode { is_row_major, is_exact, has_debug_info: settings.has_debug_info }, signature))
}

/// The name in `NAME`, `NAME=VALUE` or `NAME(PARAMETERS)=VALUE`.
fn macro_name(define: &str) -> &str {
    define.split(['=', '(', ' ']).next().unwrap_or(define)
}
