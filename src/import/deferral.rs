//! Holds back the errors that constants may yet prove harmless.
//!
//! Debug builds and generic code keep branches that can never run, and those may hold what Vulkan
//! cannot express. Such an instruction becomes an [`Op::Refuse`], for `prepare` to raise if it is
//! still there after folding. Malformed input is an error wherever it lies.

use super::body::Body;
use crate::diagnostic::Code;
use crate::error::{Error, ErrorKind, Result};
use crate::ir::{Op, Type};

pub(super) fn can_wait(error: &Error) -> bool {
    error.kind() == ErrorKind::Unsupported || error.diagnostic().code() == Code::UndefinedFunction
}

impl Body<'_, '_> {
    /// Appends a refusal to the current block, or fails if the error cannot wait.
    pub fn defer(&mut self, error: Error) -> Result<()> {
        if !can_wait(&error) {
            return Err(error);
        }
        (self.token, self.expansion) = (None, (0, 0));
        let refusal = self.importer.module.refusals.push(error);
        self.builder().emit(Op::Refuse(refusal), Type::VOID, &[]);
        Ok(())
    }
}
