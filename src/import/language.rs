//! The source language of a module, which may promise more than LLVM IR does.
//!
//! A front end names it in `!llspv.source`. clang does not, so its HLSL is recognised by what only
//! that front end writes. `!llvm.ident` proves nothing, as clang compiles C and OpenCL too.

use super::{entry_points, llvm};
use crate::error::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Language {
    Hlsl {
        /// It was recognised as clang's, rather than named by its front end.
        by_clang: bool,
    },
    /// The module means what LLVM's language reference says, and no more.
    Other,
}

impl Language {
    pub fn of(input: llvm::Module) -> Result<Self> {
        let names = input.named_metadata(c"llspv.source").into_iter();
        let names: Option<Vec<_>> = names.map(|node| node.operand(0)?.as_string()).collect();
        let names = names.ok_or_else(|| {
            Error::invalid(r#"each node of !llspv.source must name a language, as in !{!"hlsl"}"#)
        })?;
        Ok(match names[..] {
            [] if is_clang_hlsl(input) => Self::Hlsl { by_clang: true },
            // Linking modules joins their lists, and a promise must hold for all of the code.
            [_, ..] if names.iter().all(|name| name == "hlsl") => Self::Hlsl { by_clang: false },
            _ => Self::Other,
        })
    }

    pub fn is_hlsl(self) -> bool {
        self != Self::Other
    }
}

/// clang defines entry points only for HLSL. A library may have none, and goes by its file's name.
fn is_clang_hlsl(input: llvm::Module) -> bool {
    // clang gives this attribute to every function that it defines, whatever its flags.
    let is_by_clang = |function: llvm::Function| {
        function.string_attribute("stack-protector-buffer-size").is_some()
    };
    let mut entry_points = input.functions().filter(|&it| entry_points::is_entry_point(it));
    input.triple().contains("vulkan")
        && entry_points
            .next()
            .map_or_else(|| input.source_file_name().ends_with(".hlsl"), is_by_clang)
}
