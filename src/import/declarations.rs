//! Reads what the source declares of its interface: names, signs, matrices, offsets and registers.
//!
//! A declaration is a node that holds a name, which may be empty, and then words:
//!
//! ```llvm
//! @bones = external addrspace(7) global <4 x i32>, !llspv.declaration !{!"", !"signed"}
//! !llspv.structs = !{!0}
//! !0 = !{%Light poison, !"Light", !{!"kind", !"signed"}, !{!"view", !"row_major", !"offset", i32 16}}
//! ```
//!
//! They hang on globals and on types, since LLVM's optimiser keeps those and merges instructions.

use rustc_hash::FxHashMap;

use super::intrinsics::has_signed_default;
use super::types::is_padding;
use super::{Importer, decorations, llvm};
use crate::error::{Error, Result};
use crate::ir::{Declaration, Decoration, Member, Numbering, Qualifiers, Storage, Type};
use crate::options::Register;

/// What a declaration stands on, which decides the words that it may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    Member,
    Global(Storage),
    SpecConstant,
}

#[derive(Clone, Default)]
pub(super) struct Declared {
    pub name: Option<String>,
    pub offset: Option<u32>,
    pub decorations: Vec<Decoration>,
    pub declaration: Declaration,
}

/// A node of `!llspv.structs`.
#[derive(Clone)]
pub(super) struct DeclaredStruct {
    pub name: Option<String>,
    /// One for each field that is not padding.
    pub members: Vec<Declared>,
}

pub(super) fn read_structs(input: llvm::Module) -> Result<FxHashMap<llvm::Type, DeclaredStruct>> {
    input.named_metadata(c"llspv.structs").into_iter().map(read_struct).collect()
}

fn read_struct(node: llvm::Metadata) -> Result<(llvm::Type, DeclaredStruct)> {
    let malformed = || {
        Error::invalid(
            "each node of !llspv.structs must hold a constant of a struct type, a name, and a \
             declaration for each field that is not padding",
        )
    };
    let operands = operands(node).ok_or_else(malformed)?;
    let [constant, name, members @ ..] = &operands[..] else { return Err(malformed()) };
    let ty = constant.as_value().ty();
    let fields = ty.as_struct().ok_or_else(malformed)?.fields().filter(|&it| !is_padding(it));
    let name =
        name.as_string().filter(|_| fields.count() == members.len()).ok_or_else(malformed)?;
    let members = members.iter().map(|&member| read(member, Subject::Member));
    Ok((ty, DeclaredStruct { name: non_empty(&name), members: members.collect::<Result<_>>()? }))
}

pub(super) fn read(node: llvm::Metadata, subject: Subject) -> Result<Declared> {
    use Storage::{Input, Other, Output, Private, PushConstant};
    let malformed = || Error::invalid("a declaration must hold a name, and then words");
    let mut operands = operands(node).ok_or_else(malformed)?.into_iter();
    let name = operands.next().and_then(llvm::Metadata::as_string).ok_or_else(malformed)?;
    let mut declared = Declared { name: non_empty(&name), ..Declared::default() };
    let declaration = &mut declared.declaration;
    // A private global that has words holds the name of a resource.
    let has_block = matches!(subject, Subject::Global(Private | PushConstant))
        || matches!(subject, Subject::Global(other @ Other(_)) if other.is_laid_out());
    let is_laid_out = has_block || subject == Subject::Member;
    let is_external = is_laid_out || matches!(subject, Subject::Global(Input | Output | Other(_)));
    while let Some(word) = operands.next() {
        let word = word.as_string().ok_or_else(malformed)?;
        let lacks = |what| Error::invalid(format!("in a declaration, '{word}' needs {what}"));
        if let Some(text) = text_of(declaration, &word, subject) {
            let given = operands.next().and_then(llvm::Metadata::as_string);
            *text = Some(given.ok_or_else(|| lacks("a name"))?.into());
            continue;
        }
        let Declaration { qualifiers, numbering, format, is_combined, .. } = declaration;
        match (&*word, subject) {
            ("signed", _) if is_external || subject == Subject::SpecConstant => {
                *qualifiers |= Qualifiers::SIGNED;
            }
            ("boolean", Subject::Member) => *qualifiers |= Qualifiers::BOOLEAN,
            ("column_major", _) if is_external => *qualifiers |= Qualifiers::MATRIX,
            ("row_major", _) if is_laid_out => {
                *qualifiers |= Qualifiers::MATRIX | Qualifiers::ROW_MAJOR;
            }
            ("relaxed_precision", Subject::Member) => *qualifiers |= Qualifiers::RELAXED_PRECISION,
            ("offset", Subject::Member) => {
                let offset = operands.next().and_then(llvm::Metadata::as_u32);
                declared.offset = Some(offset.ok_or_else(|| lacks("a number"))?);
            }
            ("decorations", Subject::Member) => {
                let list = operands.next().ok_or_else(|| lacks("a list"))?;
                for decoration in decorations::read(Some(list))? {
                    match decoration.kind {
                        spirv::Decoration::Offset => declared.offset = Some(decoration.literals[0]),
                        spirv::Decoration::RelaxedPrecision => {
                            *qualifiers |= Qualifiers::RELAXED_PRECISION
                        }
                        _ => declared.decorations.push(decoration),
                    }
                }
            }
            // It has decided the subject already.
            ("storage_class", Subject::Global(_)) => _ = operands.next(),
            ("register", Subject::Global(Private)) => {
                let class = operands.next().and_then(|class| register(&class.as_string()?));
                *numbering = Numbering::Register(class.ok_or_else(|| lacks("b, t, u or s"))?);
            }
            ("binding", Subject::Global(Private)) => *numbering = Numbering::Fixed,
            ("automatic", Subject::Global(Private)) => *numbering = Numbering::Automatic,
            ("binding_of", Subject::Global(Private)) => {
                let class = operands.next().and_then(|class| register(&class.as_string()?));
                let given = class.zip(operands.next().and_then(llvm::Metadata::as_u32));
                let (class, number) = given.ok_or_else(|| lacks("b, t, u or s, and a number"))?;
                *numbering = Numbering::Mapped(class, number);
            }
            ("format", Subject::Global(Private)) => {
                let number = operands.next().and_then(llvm::Metadata::as_u32);
                let given = number.and_then(spirv::ImageFormat::from_u32);
                *format = Some(given.ok_or_else(|| lacks("the number of an image format"))?);
            }
            ("combined", Subject::Global(Private)) => *is_combined = true,
            _ => {
                return Err(Error::invalid(format!(
                    "the word '{word}' has no meaning in this declaration"
                )));
            }
        }
    }
    Ok(declared)
}

/// The storage class that a global's declaration names.
pub(super) fn storage_class(node: llvm::Metadata) -> Result<Option<Storage>> {
    use spirv::StorageClass::{
        AtomicCounter, CrossWorkgroup, Function, Generic, Image, PhysicalStorageBuffer,
        StorageBuffer, Uniform, UniformConstant,
    };
    let words = operands(node).unwrap_or_default().into_iter().skip(1);
    let mut rest = words.skip_while(|word| word.as_string().as_deref() != Some("storage_class"));
    let Some(_) = rest.next() else { return Ok(None) };
    match rest.next().and_then(|it| spirv::StorageClass::from_u32(it.as_u32()?)) {
        None => Err(Error::invalid("in a declaration, 'storage_class' needs the number of one")),
        Some(
            class @ (Function
            | Image
            | PhysicalStorageBuffer
            | StorageBuffer
            | Uniform
            | UniformConstant),
        ) => Err(Error::invalid(format!("a global cannot be given the storage class {class:?}"))),
        Some(class @ (AtomicCounter | CrossWorkgroup | Generic)) => {
            Err(Error::unsupported(format!("Vulkan has no storage class {class:?}")))
        }
        Some(class) => Ok(Some(Storage::of_class(class))),
    }
}

/// Where the text after `word` goes, if it is a word of `subject` that takes one.
fn text_of<'d>(
    declaration: &'d mut Declaration,
    word: &str,
    subject: Subject,
) -> Option<&'d mut Option<Box<str>>> {
    use Storage::{Input, Output, Private, PushConstant};
    let Subject::Global(storage) = subject else { return None };
    Some(match (word, storage) {
        ("block", _) if storage == Private || storage.is_laid_out() => &mut declaration.block_name,
        ("member", Private | PushConstant) => &mut declaration.member_name,
        ("interface_of", Input | Output) => &mut declaration.interface_of,
        ("semantic", Input | Output) => &mut declaration.semantic,
        ("user_type", Private) => &mut declaration.user_type,
        ("counter", Private) => &mut declaration.counter,
        _ => return None,
    })
}

fn operands(node: llvm::Metadata) -> Option<Vec<llvm::Metadata>> {
    node.operands()?.into_iter().collect()
}

fn non_empty(name: &str) -> Option<String> {
    (!name.is_empty()).then(|| name.to_owned())
}

fn register(class: &str) -> Option<Register> {
    Register::of_letter(class.parse().ok()?)
}

impl<'m> Importer<'m> {
    /// Records the name and sign that a call to the function `callee` gives a constant.
    pub fn declare_spec_constant(
        &mut self,
        id: u32,
        ty: Type,
        call: llvm::Call<'m>,
        callee: &str,
    ) -> Result<()> {
        let node = call.instruction().metadata(self.kinds.declaration);
        let declared = node.map(|node| read(node, Subject::SpecConstant)).transpose()?;
        let Declared { name, declaration, .. } = declared.unwrap_or_default();
        let qualifiers = declaration.qualifiers;
        self.module.pool.types.check_qualifiers(ty, qualifiers, "a specialisation constant")?;
        let known = self.module.spec_constants.entry(id).or_default();
        known.is_signed |= qualifiers.contains(Qualifiers::SIGNED) || has_signed_default(callee);
        known.name = known.name.take().or(name);
        Ok(())
    }

    /// A member of a struct, as `declared`.
    pub fn declared_member(&self, ty: Type, offset: u64, declared: &Declared) -> Result<Member> {
        let (name, qualifiers) = (declared.name.as_deref(), declared.declaration.qualifiers);
        let subject = name.map_or_else(|| "a member".to_owned(), |name| format!("'{name}'"));
        self.module.pool.types.check_qualifiers(ty, qualifiers, &subject)?;
        let (name, decorations) = (name.map(Box::from), declared.decorations.clone());
        Ok(Member { ty, offset, pinned: declared.offset, name, qualifiers, decorations })
    }
}
