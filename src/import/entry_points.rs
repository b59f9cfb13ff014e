//! The function attributes that make an entry point.

use super::llvm;
use crate::error::{Error, Result};
use crate::ir::{EntryPoint, Stage};

pub(super) fn is_entry_point(function: llvm::Function) -> bool {
    function.has_body() && function.string_attribute("hlsl.shader").is_some()
}

pub(super) fn read(function: llvm::Function) -> Result<EntryPoint> {
    if !matches!(function.result().kind(), llvm::TypeKind::Void)
        || function.parameters().next().is_some()
    {
        return Err(Error::invalid("an entry point must take no parameters and return void"));
    }
    let modes = numbers(function, "llspv.execution-modes")?.into_iter().map(mode);
    let mut modes = modes.collect::<Result<Vec<_>>>()?;
    if function.string_attribute("enable-maximal-reconvergence").as_deref() == Some("true") {
        modes.push(spirv::ExecutionMode::MaximallyReconvergesKHR);
    }
    // The least, greatest and preferred size. Those that the source omits are 0.
    let wave_size = match numbers(function, "hlsl.wavesize")?[..] {
        [_, _, preferred @ (1..)] => Some(preferred),
        [least @ (1..), ..] => Some(least),
        _ => None,
    };
    Ok(EntryPoint { modes, wave_size, ..EntryPoint::new(stage(function)?) })
}

fn stage(function: llvm::Function) -> Result<Stage> {
    match &*function.string_attribute("hlsl.shader").unwrap_or_default() {
        name @ "compute" => {
            Ok(Stage::Compute { workgroup_size: Some(workgroup_size(function, name)?) })
        }
        name @ ("amplification" | "task") => {
            Ok(Stage::Task { workgroup_size: workgroup_size(function, name)? })
        }
        name @ "mesh" => Ok(Stage::Mesh { workgroup_size: workgroup_size(function, name)? }),
        "geometry" => Ok(Stage::Geometry),
        "hull" => Ok(Stage::Hull),
        "domain" => Ok(Stage::Domain),
        "vertex" => Ok(Stage::Vertex),
        "pixel" => Ok(Stage::Pixel),
        "raygeneration" => Ok(Stage::Ray(spirv::ExecutionModel::RayGenerationKHR)),
        "intersection" => Ok(Stage::Ray(spirv::ExecutionModel::IntersectionKHR)),
        "anyhit" => Ok(Stage::Ray(spirv::ExecutionModel::AnyHitKHR)),
        "closesthit" => Ok(Stage::Ray(spirv::ExecutionModel::ClosestHitKHR)),
        "miss" => Ok(Stage::Ray(spirv::ExecutionModel::MissKHR)),
        "callable" => Ok(Stage::Ray(spirv::ExecutionModel::CallableKHR)),
        other => Err(Error::unsupported(format!("the shader stage '{other}' is not supported"))),
    }
}

fn workgroup_size(function: llvm::Function, stage: &str) -> Result<[u32; 3]> {
    match numbers(function, "hlsl.numthreads")?[..] {
        [x @ (1..), y @ (1..), z @ (1..)] => Ok([x, y, z]),
        _ => Err(Error::invalid(format!(
            r#"a {stage} shader needs three positive sizes in "hlsl.numthreads"="x,y,z""#
        ))),
    }
}

fn mode(number: u32) -> Result<spirv::ExecutionMode> {
    let is_bare =
        |&mode: &_| rspirv::dr::Operand::ExecutionMode(mode).additional_operands().is_empty();
    spirv::ExecutionMode::from_u32(number).filter(is_bare).ok_or_else(|| {
        Error::invalid(format!("{number} is not an execution mode without operands"))
    })
}

/// The numbers that an attribute lists, or none if it is absent.
pub(super) fn numbers(function: llvm::Function, key: &str) -> Result<Vec<u32>> {
    let text = function.string_attribute(key).unwrap_or_default();
    let numbers = text.split_terminator(',').map(|number| number.trim().parse());
    numbers.collect::<Result<_, _>>().map_err(|_| {
        Error::invalid(format!(r#"the attribute "{key}"="{text}" must be a list of numbers"#))
    })
}
