//! SPIR-V that the input spells out: instructions, execution modes, capabilities and extensions.
//!
//! ```llvm
//! declare i64 @__spirv_ReadClockKHR(i32)
//! declare float @min3(float, float, float) "spv.ext_instruction"="1,SPV_AMD_shader_trinary_minmax"
//! ```
//!
//! The first is the spelling of "SPIR-V friendly IR", and the second is clang's. Operands are
//! matched against the grammar in lowering, as a literal may only become a constant on the way.

use rspirv::grammar::reflect::{is_branch, is_return};

use super::body::Body;
use super::intrinsics::unmangled;
use super::{Importer, decorations, entry_points, llvm};
use crate::error::{Error, Result};
use crate::ir::{Mode, Op, Type, TypeKind, Types, Value, Verbatim, VerbatimData, VerbatimOperand};
use crate::spv;

const PREFIX: &str = "__spirv_";
const ATTRIBUTE: &str = "spv.ext_instruction";
/// The bits of LLVM's `memory` attribute that permit writing, one for each kind of memory.
const MAY_WRITE: u64 = 0xaaaa_aaaa;

/// Whether a function's attributes give it an opcode.
pub(super) fn is_numbered(function: llvm::Function) -> bool {
    function.string_attribute(ATTRIBUTE).is_some()
}

/// Whether a function's name is that of an instruction.
pub(super) fn is_named(name: &str) -> bool {
    unmangled(name).starts_with(PREFIX)
}

/// The opcode and the extended set.
fn identify(function: llvm::Function) -> Result<(u32, Option<String>)> {
    if let Some(text) = function.string_attribute(ATTRIBUTE) {
        let (number, set) = text.split_once(',').unwrap_or((&text, ""));
        let set = (!set.is_empty()).then(|| set.to_owned());
        let number = number.parse().ok().filter(|&it| set.is_some() || it <= u16::MAX.into());
        return number.map(|number| (number, set)).ok_or_else(|| {
            Error::invalid(format!(r#""{ATTRIBUTE}"="{text}" must be an opcode, and then any set"#))
        });
    }
    let name = function.name();
    // What follows the name only tells overloads apart.
    let name = unmangled(&name)[PREFIX.len()..].split(['_', '.']).next().unwrap_or_default();
    let op = spv::opcode_named(name);
    let op = op.ok_or_else(|| Error::unsupported(format!("SPIR-V has no instruction Op{name}")))?;
    Ok((op as u32, None))
}

/// Whether an instruction is part of a module's structure, which is ours to decide.
fn is_structural(op: spirv::Op) -> bool {
    use spirv::Op::*;
    let is_declaration = op.is_type() || op.is_annotation() || op.is_debug();
    let is_of_module =
        matches!(op, Capability | Extension | ExtInstImport | ExtInst | MemoryModel | EntryPoint)
            || matches!(op, ExecutionMode | ExecutionModeId | ExtInstWithForwardRefsKHR);
    let is_of_function = matches!(op, Function | FunctionParameter | FunctionEnd | FunctionCall)
        || matches!(op, Variable | UntypedVariableKHR);
    let is_control = matches!(op, Label | Phi | LoopMerge | SelectionMerge | Unreachable);
    is_declaration || is_of_module || is_of_function || is_control || is_branch(op) || is_return(op)
}

/// Whether values of `ty` reach SPIR-V as they are.
fn has_twin(types: &Types, ty: Type) -> bool {
    match types.kind(ty) {
        TypeKind::Array { element, .. } => !types.holds_opaque(ty) && has_twin(types, element),
        TypeKind::Struct(_) => {
            !types.holds_opaque(ty) && types.parts(ty).all(|(part, _)| has_twin(types, part))
        }
        TypeKind::Token | TypeKind::Pointer | TypeKind::Buffer(_) => false,
        _ => matches!(types.scalar_bits(ty), 0 | 1 | 16 | 32 | 64) && types.lanes(ty) <= 4,
    }
}

/// The text of a constant global that holds a C string.
fn text(value: llvm::Value) -> Option<String> {
    let llvm::ValueKind::Variable(variable) = value.kind() else { return None };
    let contents = variable.initializer().filter(|_| variable.is_constant())?;
    let llvm::TypeKind::Array(element, _) = contents.ty().kind() else { return None };
    let bytes = match (element.kind(), contents.kind()) {
        (llvm::TypeKind::Int(8), llvm::ValueKind::Zero) => &[],
        _ => contents.bytes()?,
    };
    Some(String::from_utf8_lossy(bytes.split(|&byte| byte == 0).next()?).into_owned())
}

impl<'m> Body<'_, 'm> {
    pub fn verbatim(
        &mut self,
        call: llvm::Call<'m>,
        callee: llvm::Function<'m>,
        ty: Type,
    ) -> Result<Value> {
        let (opcode, set) = identify(callee)?;
        let decorations =
            decorations::read(call.instruction().metadata(self.importer.kinds.decorations))?;
        let mut data = VerbatimData { set, opcode, operands: Vec::new(), decorations };
        if data.core().is_some_and(is_structural) {
            return Err(Error::invalid(format!("{} cannot be written as a call", data.name())));
        }
        let literals = entry_points::numbers(callee, "llspv.literals")?;
        let (mut args, mut value_types) = (Vec::new(), vec![ty]);
        for (argument, index) in call.arguments().zip(0..) {
            if let Some(text) = text(argument) {
                data.operands.push(VerbatimOperand::Text(text));
                continue;
            }
            let attribute = |name| {
                call.argument_attribute(index, name)
                    .or_else(|| callee.parameter_attribute(index, name))
            };
            let pointee = attribute("byref").or_else(|| attribute("elementtype"));
            let pointee = pointee.and_then(llvm::Attribute::ty).map(|it| self.importer.convert(it));
            let pointee = pointee.transpose()?.map(|converted| converted.ty);
            let mut value = self.operand(argument)?;
            if self.importer.platform.is_physical(argument.ty()) {
                value = self.accessed(value, 1);
            }
            args.push(value);
            let operand = match self.builder().ty(value) {
                _ if literals.contains(&index) => VerbatimOperand::Literal,
                Type::POINTER => VerbatimOperand::Pointer(pointee),
                other => {
                    value_types.push(other);
                    VerbatimOperand::Value
                }
            };
            data.operands.push(operand);
        }
        let pool = &mut self.importer.module.pool;
        if let Some(&odd) = value_types.iter().find(|&&ty| !has_twin(&pool.types, ty)) {
            return Err(Error::unsupported(format!(
                "{} cannot take or give a value of type {}; spell its type in SPIR-V",
                data.name(),
                pool.show(odd)
            )));
        }
        let memory = callee.attribute("memory").and_then(llvm::Attribute::integer);
        let is_removable = memory.is_some_and(|bits| bits & MAY_WRITE == 0) && ty != Type::VOID;
        self.has_ended = data.is_terminator();
        let op = Op::Spirv(Verbatim { id: pool.verbatim.push(data), is_removable });
        Ok(self.builder().emit(op, ty, &args))
    }
}

impl<'m> Importer<'m> {
    /// Reads `!spirv.Capability` and `!spirv.Extension`.
    pub fn read_requirements(&mut self) -> Result<()> {
        let operands = |name| {
            let nodes = self.input.named_metadata(name).into_iter();
            nodes.flat_map(|node| node.operands().unwrap_or_else(|| vec![None]))
        };
        let capabilities: Option<_> =
            operands(c"spirv.Capability").map(|it| it?.as_u32()).collect();
        let extensions = operands(c"spirv.Extension").map(|it| Some(it?.as_string()?.into_owned()));
        let extensions: Option<Vec<_>> = extensions.collect();
        let requirements = &mut self.module.requirements;
        requirements.capabilities = capabilities
            .ok_or_else(|| Error::invalid("the nodes of !spirv.Capability must hold numbers"))?;
        requirements.extensions = extensions
            .filter(|names| names.iter().all(|name| !name.contains('\0')))
            .ok_or_else(|| Error::invalid("the nodes of !spirv.Extension must hold names"))?;
        Ok(())
    }

    /// Gives the entry points the modes in `!spirv.ExecutionMode`.
    pub fn read_execution_modes(&mut self) -> Result<()> {
        use spirv::ExecutionMode::{LocalSize, LocalSizeId};
        let malformed = || {
            Error::invalid(
                "each node of !spirv.ExecutionMode must hold an entry point, and then numbers",
            )
        };
        for node in self.input.named_metadata(c"spirv.ExecutionMode") {
            let operands = node.operands().unwrap_or_default();
            let (Some(Some(function)), Some(words)) = (operands.first(), operands.get(1..)) else {
                return Err(malformed());
            };
            let words: Option<Vec<u32>> = words.iter().map(|&it| it?.as_u32()).collect();
            let (&number, literals) =
                words.as_deref().and_then(<[_]>::split_first).ok_or_else(malformed)?;
            let kind = spirv::ExecutionMode::from_u32(number)
                .ok_or_else(|| Error::invalid(format!("{number} is not an execution mode")))?;
            let mode = Mode { kind, literals: literals.to_vec() };
            mode.operands()
                .map_err(|why| Error::invalid(format!("the execution mode {kind:?} {why}")))?;
            let entry_point = self.entry_point_mut(function.as_value()).ok_or_else(malformed)?;
            if let (LocalSize | LocalSizeId, Some(workgroup_size)) =
                (kind, entry_point.stage.workgroup_size_mut())
            {
                if literals.contains(&0) {
                    return Err(Error::invalid("a workgroup needs three positive sizes"));
                }
                workgroup_size.copy_from_slice(literals);
            }
            entry_point.declared_modes.push(mode);
        }
        Ok(())
    }
}
