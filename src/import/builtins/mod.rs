//! The functions that kernel languages expect of their platform, which a module only declares.
//!
//! Each file is a table for one subject: a `match` on the name and the arguments, whose arms are
//! [formulas](super::formula). A call that no table takes is to an undefined function.

mod atomics;
mod c_library;
mod complex;
mod conversions;
mod dot_products;
mod geometry;
mod images;
mod integers;
mod mangling;
mod maths;
mod nvvm;
mod relations;
mod run_time;
mod strings;
mod subgroups;
mod vectors;
mod warps;
mod work_groups;
mod work_items;

pub(super) use run_time::{
    catches_exceptions, ends_invocation, is_type_info_class, serves_only_the_process,
};
pub(super) use warps::WARP_SIZE;

use super::body::Body;
use super::formula::{Term, Writer};
use super::intrinsics::unmangled;
use super::libm::Accuracy;
use super::platform::Platform;
use crate::ir::{Type, Value};
use mangling::Parameter;

/// A call of a built-in.
#[derive(Clone, Copy)]
struct Call<'c, 'w> {
    /// Without mangling.
    name: &'c str,
    /// Integers have the sign of the first parameter.
    args: &'c [Term<'w>],
    result: Type,
    /// `None` if the name is not mangled.
    first: Option<Parameter>,
    second: Option<Parameter>,
    accuracy: Accuracy,
    writer: Writer<'w>,
}

impl<'c> Call<'c, '_> {
    fn named(self, name: &'c str) -> Self {
        Self { name, ..self }
    }
}

type Table = for<'c, 'w> fn(Call<'c, 'w>) -> Option<Term<'w>>;

const OPENCL: &[Table] = &[
    work_items::build,
    maths::opencl,
    integers::build,
    relations::build,
    dot_products::build,
    geometry::build,
    conversions::build,
    vectors::build,
    atomics::build,
    subgroups::build,
    work_groups::build,
    images::build,
    c_library::build,
];
const NVPTX: &[Table] = &[nvvm::intrinsic, nvvm::libdevice, c_library::build];

impl Body<'_, '_> {
    /// `None` unless the platform has a function of this name and signature.
    pub fn built_in(&mut self, symbol: &str, result: Type, args: &[Value]) -> Option<Value> {
        let tables = match self.importer.platform {
            Platform::OpenCl => OPENCL,
            Platform::Nvptx => NVPTX,
            Platform::Host | Platform::Vulkan => &[c_library::build as Table],
        };
        let (name, (first, second)) = (unmangled(symbol), Parameter::first_two(symbol).unzip());
        let accuracy = self.accuracy;
        self.formula(args, |writer, args| {
            let is_signed = first.is_some_and(|first| first.is_signed);
            let args: Vec<_> = args.iter().map(|arg| arg.with_sign(is_signed)).collect();
            let call = Call { name, args: &args, result, first, second, accuracy, writer };
            tables.iter().find_map(|table| table(call)).filter(|value| value.ty == result)
        })
    }
}
