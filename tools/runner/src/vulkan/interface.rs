//! Checks that a module fits a job. A driver does not check that, and crashes when it is false.

use std::collections::HashMap;
use std::ffi::CString;

use anyhow::{Context, Result, anyhow, ensure};
use ash::vk::DescriptorType;
use rspirv::dr::{self, Instruction, Operand};
use spirv::{Decoration, Dim, ExecutionModel, Op, StorageClass, Word};

use super::Job;

/// Returns the name of the entry point to run, if the job binds all that the module declares.
pub(super) fn check(words: &[u32], job: &Job) -> Result<CString> {
    let module = dr::load_words(words).map_err(|error| anyhow!("unreadable module: {error}"))?;
    let globals = Globals::new(&module);
    for variable in &module.types_global_values {
        let Some((set, binding)) = globals.place(variable) else { continue };
        let wanted = globals.descriptor_type(variable).context("a descriptor of unknown type")?;
        let bound = job.resources.iter().any(|resource| {
            (resource.slot.set, resource.slot.binding) == (set, binding)
                && resource.kind.descriptor_type() == wanted
        });
        ensure!(bound, "the module needs a {wanted:?} at binding {set}.{binding}");
    }
    let entry = module
        .entry_points
        .iter()
        .filter(|entry| entry.operands[0] == Operand::ExecutionModel(ExecutionModel::GLCompute))
        .map(|entry| entry.operands[2].unwrap_literal_string())
        .find(|name| job.entry.as_ref().is_none_or(|wanted| wanted == name));
    Ok(CString::new(entry.context("the module has no such compute entry point")?)?)
}

struct Globals<'a> {
    definitions: HashMap<Word, &'a Instruction>,
    /// The operands that follow each decoration.
    decorations: HashMap<(Word, Decoration), &'a [Operand]>,
}

impl<'a> Globals<'a> {
    fn new(module: &'a dr::Module) -> Self {
        let definition = |global: &'a Instruction| Some((global.result_id?, global));
        let decoration = |annotation: &'a Instruction| match &annotation.operands[..] {
            [Operand::IdRef(id), Operand::Decoration(kind), rest @ ..] => {
                Some(((*id, *kind), rest))
            }
            _ => None,
        };
        Self {
            definitions: module.types_global_values.iter().filter_map(definition).collect(),
            decorations: module.annotations.iter().filter_map(decoration).collect(),
        }
    }

    fn place(&self, variable: &Instruction) -> Option<(u32, u32)> {
        let number = |kind| {
            let operands = self.decorations.get(&(variable.result_id?, kind))?;
            Some(operands[0].unwrap_literal_bit32())
        };
        number(Decoration::DescriptorSet).zip(number(Decoration::Binding))
    }

    fn descriptor_type(&self, variable: &Instruction) -> Option<DescriptorType> {
        let pointer = self.definitions[&variable.result_type?];
        let mut held = self.definitions[&pointer.operands[1].unwrap_id_ref()];
        if matches!(held.class.opcode, Op::TypeArray | Op::TypeRuntimeArray) {
            held = self.definitions[&held.operands[0].unwrap_id_ref()];
        }
        Some(match held.class.opcode {
            Op::TypeSampler => DescriptorType::SAMPLER,
            Op::TypeImage => {
                let is_storage = held.operands[5].unwrap_literal_bit32() == 2;
                match (held.operands[1].unwrap_dim(), is_storage) {
                    (Dim::DimBuffer, true) => DescriptorType::STORAGE_TEXEL_BUFFER,
                    (Dim::DimBuffer, false) => DescriptorType::UNIFORM_TEXEL_BUFFER,
                    (_, true) => DescriptorType::STORAGE_IMAGE,
                    (_, false) => DescriptorType::SAMPLED_IMAGE,
                }
            }
            Op::TypeStruct
                if pointer.operands[0] == Operand::StorageClass(StorageClass::Uniform)
                    && self.decorations.contains_key(&(held.result_id?, Decoration::Block)) =>
            {
                DescriptorType::UNIFORM_BUFFER
            }
            Op::TypeStruct => DescriptorType::STORAGE_BUFFER,
            _ => return None,
        })
    }
}
