//! Checks what the passes rely on in a module from elsewhere. This is not a validator.
//!
//! - Each id is defined once, and each id that is used is defined.
//! - Globals follow what they use, so no type or constant contains itself.
//! - A function uses no other function's values, and in it definitions dominate their uses.
//! - Branches, merge instructions and phis name blocks of their own function, and only they do.
//!   Nothing names the first block as a target, and merge instructions stand before branches.
//!
//! Types are not checked. A pass must cope with any, and may leave ill-typed code ill-typed.

use rspirv::dr::{Function, Instruction, Module};
use spirv::{Op, Word};

use super::read::invalid_spirv;
use super::{Cfg, IdMap, Inspect, Site, targets};
use crate::error::{Error, Result};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Definition {
    #[default]
    None,
    Global,
    Parameter {
        function: Word,
    },
    Label {
        function: Word,
        block: u32,
    },
    Local {
        function: Word,
        site: Site,
    },
}

type Definitions = IdMap<Definition>;

pub(super) fn check(module: &Module) -> Result<()> {
    let mut definitions = Definitions::default();
    let preamble = module.ext_inst_imports.iter().chain(&module.debug_string_source);
    for instruction in preamble.chain(&module.annotations) {
        define(&mut definitions, instruction, Definition::Global)?;
    }
    check_globals(&mut definitions, &module.types_global_values)?;
    for function in &module.functions {
        define_function(&mut definitions, function)?;
    }
    for instruction in module.global_inst_iter() {
        let may_name_locals = instruction.op().is_annotation() || instruction.op() == Op::Name;
        check_uses(instruction, |_, id| match definitions[id] {
            Definition::None => false,
            definition => may_name_locals || definition == Definition::Global,
        })?;
    }
    module.functions.iter().try_for_each(|function| check_function(&definitions, function))
}

fn malformed(instruction: &Instruction, complaint: &str) -> Error {
    let result = instruction.result_id.map(|id| format!("%{id} = ")).unwrap_or_default();
    invalid_spirv(&format!("{result}Op{} {complaint}", instruction.class.opname))
}

fn define(definitions: &mut Definitions, new: &Instruction, definition: Definition) -> Result<()> {
    match new.result_id.map(|id| std::mem::replace(&mut definitions[id], definition)) {
        None | Some(Definition::None) => Ok(()),
        Some(_) => Err(malformed(new, "defines an id for the second time")),
    }
}

/// Asks `is_allowed` about each id among the operands, with its position.
fn check_uses(instruction: &Instruction, is_allowed: impl Fn(usize, Word) -> bool) -> Result<()> {
    match instruction.ids().enumerate().find(|&(position, id)| !is_allowed(position, id)) {
        Some((_, id)) => Err(malformed(instruction, &format!("cannot use %{id} there"))),
        None => Ok(()),
    }
}

fn check_type(definitions: &Definitions, instruction: &Instruction) -> Result<()> {
    match instruction.result_type {
        Some(ty) if definitions[ty] != Definition::Global => {
            Err(malformed(instruction, &format!("cannot have the type %{ty}")))
        }
        _ => Ok(()),
    }
}

fn check_globals(definitions: &mut Definitions, globals: &[Instruction]) -> Result<()> {
    let mut is_forward_pointer = IdMap::<bool>::default();
    for global in globals {
        check_type(definitions, global)?;
        match global.op() {
            Op::TypeForwardPointer => is_forward_pointer[global.id(0)] = true,
            // Debug information may refer ahead.
            Op::ExtInst | Op::ExtInstWithForwardRefsKHR => {}
            _ => check_uses(global, |_, id| {
                definitions[id] == Definition::Global || is_forward_pointer[id]
            })?,
        }
        let is_pointer = matches!(global.op(), Op::TypePointer | Op::TypeUntypedPointerKHR);
        if is_forward_pointer[global.result()] && !is_pointer {
            return Err(malformed(global, "was announced as a pointer type"));
        }
        define(definitions, global, Definition::Global)?;
    }
    Ok(())
}

fn define_function(definitions: &mut Definitions, defined: &Function) -> Result<()> {
    let function = defined.def_id().unwrap_or(0);
    defined.def.iter().try_for_each(|def| define(definitions, def, Definition::Global))?;
    for parameter in &defined.parameters {
        define(definitions, parameter, Definition::Parameter { function })?;
    }
    for (number, block) in defined.blocks.iter().enumerate() {
        let place = Definition::Label { function, block: number as u32 };
        block.label.iter().try_for_each(|label| define(definitions, label, place))?;
        for (position, instruction) in block.instructions.iter().enumerate() {
            let site = Site::new(number, position);
            define(definitions, instruction, Definition::Local { function, site })?;
        }
    }
    Ok(())
}

fn check_function(definitions: &Definitions, function: &Function) -> Result<()> {
    let own = function.def_id().unwrap_or(0);
    for instruction in function.def.iter().chain(&function.parameters) {
        check_type(definitions, instruction)?;
        check_uses(instruction, |_, id| definitions[id] == Definition::Global)?;
    }
    if function.blocks.is_empty() {
        return Ok(());
    }
    let block_of = |label| match definitions[label] {
        Definition::Label { function, block } if function == own => Some(block as usize),
        _ => None,
    };
    check_control_flow(function, block_of)?;

    let cfg = Cfg::new(function, |label| block_of(label).expect("targets were just checked"));
    let is_available = |id, user: Site, may_follow: bool| match definitions[id] {
        Definition::Global => true,
        Definition::Parameter { function } => function == own,
        Definition::Local { function, site } if function == own && (may_follow || site < user) => {
            !cfg.dominators.is_reachable(user.block())
                || cfg.dominators.dominates(site.block(), user.block())
        }
        _ => false,
    };
    for (number, block) in function.blocks.iter().enumerate() {
        for (position, instruction) in block.instructions.iter().enumerate() {
            let site = Site::new(number, position);
            check_type(definitions, instruction)?;
            check_uses(instruction, |operand, id| match instruction.op() {
                Op::Branch | Op::SelectionMerge | Op::LoopMerge => true,
                Op::BranchConditional | Op::Switch if operand > 0 => true,
                Op::Phi if operand % 2 == 1 => block_of(id).is_some(),
                Op::Phi => block_of(instruction.id(operand + 1))
                    .is_some_and(|from| is_available(id, Site::new(from, 0), true)),
                _ => is_available(id, site, false),
            })?;
        }
    }
    Ok(())
}

fn check_control_flow(function: &Function, block_of: impl Fn(Word) -> Option<usize>) -> Result<()> {
    for block in &function.blocks {
        for (position, instruction) in block.instructions.iter().enumerate() {
            let is_merge = matches!(instruction.op(), Op::SelectionMerge | Op::LoopMerge);
            if is_merge && position + 2 != block.instructions.len() {
                return Err(malformed(instruction, "does not stand before a branch"));
            }
            let is_target = |label| block_of(label).is_some_and(|block| block != 0);
            if let Some(label) = targets(instruction).find(|&label| !is_target(label)) {
                return Err(malformed(instruction, &format!("cannot have the target %{label}")));
            }
        }
    }
    Ok(())
}
