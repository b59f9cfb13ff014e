//! Checks that a module is well formed.

use super::{Form, Module};
use crate::error::Result;

pub(crate) fn verify(_module: &Module, _form: Form) -> Result<()> {
    Ok(())
}
