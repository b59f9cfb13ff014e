//! Describes a finished module for the program that loads it, as JSON.
//!
//! All but the registers and the arguments of kernels is read from the SPIR-V, so the description cannot disagree with it.
//! `docs/reflection.md` gives the format.

mod bindings;
mod layout;
mod needs;
mod types;

use std::ops::Not;

use rspirv::dr::{Instruction, Operand};
use serde::Serialize;
use spirv::{Decoration, ExecutionMode, ExecutionModel, Op, StorageClass, Word};

use self::bindings::Binding;
use self::needs::Needs;
use self::types::{Describer, Shape};
use crate::bits::sign_extend;
use crate::error::{Error, Result};
use crate::ir::Kernel;
use crate::report::Report;
use crate::spv::{self, Index, Inspect, Program, Type};

/// It rises only if a key is removed or changes its meaning.
const FORMAT_VERSION: u32 = 1;

#[derive(Serialize)]
struct Reflection<'m> {
    format_version: u32,
    spirv_version: String,
    entry_points: Vec<EntryPoint<'m>>,
    bindings: Vec<Binding<'m>>,
    push_constants: Vec<PushConstants<'m>>,
    specialization_constants: Vec<SpecializationConstant<'m>>,
    #[serde(flatten)]
    needs: Needs<'m>,
}

#[derive(Serialize)]
struct EntryPoint<'m> {
    name: &'m str,
    stage: String,
    workgroup_size: Option<[u64; 3]>,
    inputs: Vec<StageVariable<'m>>,
    outputs: Vec<StageVariable<'m>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    other_variables: Vec<OtherVariable<'m>>,
    execution_modes: Vec<Mode>,
    #[serde(skip_serializing_if = "Option::is_none")]
    kernel: Option<&'m Kernel>,
}

/// One that is neither a stage variable, a resource nor the shader's own, such as a ray's payload.
#[derive(Serialize)]
struct OtherVariable<'m> {
    name: Option<&'m str>,
    storage_class: String,
    #[serde(flatten)]
    shape: Shape<'m>,
}

#[derive(Serialize)]
struct Mode {
    mode: String,
    operands: Vec<serde_json::Value>,
}

#[derive(Serialize)]
struct StageVariable<'m> {
    name: Option<&'m str>,
    location: Option<u32>,
    built_in: Option<String>,
    #[serde(flatten)]
    shape: Shape<'m>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    interpolation: Vec<String>,
    #[serde(skip_serializing_if = "Not::not")]
    relaxed_precision: bool,
    #[serde(skip_serializing_if = "Not::not")]
    per_patch: bool,
    #[serde(skip_serializing_if = "Not::not")]
    per_primitive: bool,
}

#[derive(Serialize)]
struct PushConstants<'m> {
    name: Option<&'m str>,
    #[serde(flatten)]
    shape: Shape<'m>,
}

#[derive(Serialize)]
struct SpecializationConstant<'m> {
    id: u32,
    name: Option<&'m str>,
    #[serde(flatten)]
    shape: Shape<'m>,
    default: serde_json::Value,
}

/// Describes the module `bytes`.
pub(crate) fn json(bytes: &[u8], report: &Report) -> Result<String> {
    let program = Program::open(spv::read(bytes)?);
    let index = &program.index;
    let describer = Describer::new(index);
    let globals = &index.module.types_global_values;
    let variables = || globals.iter().filter(|it| it.op() == Op::Variable).map(Inspect::result);

    let entry_points =
        index.module.entry_points.iter().map(|it| entry_point(&describer, it, report));
    let push_constants = variables().filter_map(|variable| {
        let (StorageClass::PushConstant, ty) = index.pointer(variable)? else { return None };
        let name = describer.name(variable);
        Some(describer.shape(ty).map(|shape| PushConstants { name, shape }))
    });
    let constants = globals.iter().filter_map(|it| specialization_constant(&describer, it));
    let (major, minor) = index.version();
    let reflection = Reflection {
        format_version: FORMAT_VERSION,
        spirv_version: format!("{major}.{minor}"),
        entry_points: entry_points.collect::<Result<_>>()?,
        push_constants: push_constants.collect::<Result<_>>()?,
        specialization_constants: constants.collect::<Result<_>>()?,
        bindings: bindings::of(&describer, variables(), &report.requests)?,
        needs: needs::of(&program, &describer),
    };
    let text = serde_json::to_string_pretty(&reflection);
    Ok(text.map_err(|error| Error::internal(error.to_string()))? + "\n")
}

fn entry_point<'m>(
    describer: &Describer<'m>,
    entry: &'m Instruction,
    report: &'m Report,
) -> Result<EntryPoint<'m>> {
    let index = describer.index;
    let variables = |wanted| {
        let in_class = |&id: &Word| index.pointer(id).is_some_and(|(class, _)| class == wanted);
        let variables = entry.ids().filter(in_class).map(|id| stage_variable(describer, id));
        let mut variables: Vec<_> = variables.collect::<Result<_>>()?;
        variables.sort_by_key(|variable| variable.location);
        Ok(variables)
    };
    let modes = index.module.execution_modes.iter().filter(|mode| mode.id(0) == entry.id(1));
    Ok(EntryPoint {
        name: entry.string(2),
        stage: stage(entry),
        workgroup_size: modes.clone().find_map(|mode| workgroup_size(index, mode)),
        inputs: variables(StorageClass::Input)?,
        outputs: variables(StorageClass::Output)?,
        other_variables: entry
            .ids()
            .filter_map(|id| other_variable(describer, id))
            .collect::<Result<_>>()?,
        execution_modes: modes.map(|it| mode(index, it)).collect(),
        kernel: report.kernels.get(entry.string(2)),
    })
}

fn other_variable<'m>(describer: &Describer<'m>, id: Word) -> Option<Result<OtherVariable<'m>>> {
    use StorageClass::{
        Input, Output, Private, PushConstant, StorageBuffer, Uniform, UniformConstant, Workgroup,
    };
    let (class, ty) = describer.index.pointer(id)?;
    if let Input | Output | Private | PushConstant | StorageBuffer | Uniform | UniformConstant
    | Workgroup = class
    {
        return None;
    }
    let (name, storage_class) = (describer.name(id), format!("{class:?}"));
    Some(describer.shape(ty).map(|shape| OtherVariable { name, storage_class, shape }))
}

fn mode(index: &Index, mode: &Instruction) -> Mode {
    let operands = mode.operands[2..].iter().map(|operand| match *operand {
        Operand::LiteralBit32(word) => word.into(),
        Operand::IdRef(id) => index.global(id).and_then(bits).into(),
        ref enumerant => enumerant.to_string().into(),
    });
    Mode { mode: mode.operands[1].to_string(), operands: operands.collect() }
}

fn stage(entry: &Instruction) -> String {
    match entry.operands[0] {
        Operand::ExecutionModel(ExecutionModel::GLCompute) => "compute".to_owned(),
        ref model => snake_case(&model.to_string()),
    }
}

fn workgroup_size(index: &Index, mode: &Instruction) -> Option<[u64; 3]> {
    let size = |operand| match mode.operands.get(1)? {
        Operand::ExecutionMode(ExecutionMode::LocalSize) => mode.literal(operand).map(u64::from),
        Operand::ExecutionMode(ExecutionMode::LocalSizeId) => bits(index.global(mode.id(operand))?),
        _ => None,
    };
    Some([size(2)?, size(3)?, size(4)?])
}

fn stage_variable<'m>(describer: &Describer<'m>, variable: Word) -> Result<StageVariable<'m>> {
    use Decoration::{Centroid, Flat, NoPerspective, Sample};
    let index = describer.index;
    let modifiers = [Flat, NoPerspective, Centroid, Sample].into_iter();
    let modifiers = modifiers.filter(|&modifier| index.has(variable, modifier));
    Ok(StageVariable {
        name: describer.name(variable),
        location: index.decoration_value(variable, Decoration::Location),
        built_in: index.built_in(variable).map(|built_in| format!("{built_in:?}")),
        shape: describer.shape(index.pointer(variable).map_or(0, |(_, pointee)| pointee))?,
        interpolation: modifiers.map(|modifier| format!("{modifier:?}")).collect(),
        relaxed_precision: index.has(variable, Decoration::RelaxedPrecision),
        per_patch: index.has(variable, Decoration::Patch),
        per_primitive: index.has(variable, Decoration::PerPrimitiveEXT),
    })
}

fn specialization_constant<'m>(
    describer: &Describer<'m>,
    constant: &Instruction,
) -> Option<Result<SpecializationConstant<'m>>> {
    let index = describer.index;
    let id = index.decoration_value(constant.result_id?, Decoration::SpecId)?;
    // JSON has no infinity or NaN, so those become null.
    let default = match (index.kind(constant.ty()), bits(constant)) {
        (Type::Float { width: 16 }, Some(bits)) => {
            half::f16::from_bits(bits as u16).to_f32().into()
        }
        (Type::Float { width: 32 }, Some(bits)) => f32::from_bits(bits as u32).into(),
        (Type::Float { .. }, Some(bits)) => f64::from_bits(bits).into(),
        (Type::Int { width, is_signed: true }, Some(bits)) => sign_extend(bits, width).into(),
        (_, Some(bits)) => bits.into(),
        (_, None) => (constant.op() == Op::SpecConstantTrue).into(),
    };
    let name = describer.name(constant.result());
    let shape = describer.shape(constant.ty());
    Some(shape.map(|shape| SpecializationConstant { id, name, shape, default }))
}

/// `TessellationControl` as `tessellation_control`, and `TaskEXT` as `task_ext`.
fn snake_case(name: &str) -> String {
    let mut words = String::new();
    let mut is_in_word = false;
    for letter in name.chars() {
        words.extend((is_in_word && letter.is_uppercase()).then_some('_'));
        words.push(letter.to_ascii_lowercase());
        is_in_word = letter.is_lowercase();
    }
    words
}

/// The literal of a number that is a constant, or that is by default.
fn bits(constant: &Instruction) -> Option<u64> {
    match constant.operands[..] {
        [Operand::LiteralBit32(bits)] => Some(bits.into()),
        [Operand::LiteralBit64(bits)] => Some(bits),
        _ => None,
    }
}
