//! The SPIR-V module under construction: its ids, and the sections outside its functions.

use rspirv::dr::{self, Instruction, Operand};
use rustc_hash::FxHashMap;
use spirv::{AddressingModel, Decoration, MemoryModel, Op, StorageClass, Word};

use crate::spv::{instruction, numbered_instruction};
use crate::target::TargetEnv;

pub(super) struct Writer {
    pub module: dr::Module,
    bound: Word,
    /// The types that SPIR-V forbids to declare twice, and others that have no decorations.
    shared_types: FxHashMap<(Word, Vec<Operand>), Word>,
    /// Apart from `shared_types`, so that the commonest lookup allocates nothing.
    pointers: FxHashMap<(StorageClass, Word), Word>,
    imports: Vec<(String, Word)>,
    strings: FxHashMap<String, Word>,
}

impl Writer {
    pub fn new(target: TargetEnv) -> Self {
        let (major, minor) = target.spirv_version();
        let mut header = dr::ModuleHeader { generator: 0, ..dr::ModuleHeader::new(0) };
        header.set_version(major, minor);
        let model = vec![AddressingModel::Logical.into(), MemoryModel::GLSL450.into()];
        let memory_model = Some(statement(Op::MemoryModel, model));
        Self {
            module: dr::Module { header: Some(header), memory_model, ..dr::Module::new() },
            bound: 1,
            shared_types: FxHashMap::default(),
            pointers: FxHashMap::default(),
            imports: Vec::new(),
            strings: FxHashMap::default(),
        }
    }

    pub fn finish(mut self) -> dr::Module {
        self.module.header.as_mut().expect("`new` made a header").bound = self.bound;
        self.module
    }

    pub fn id(&mut self) -> Word {
        self.bound += 1;
        self.bound - 1
    }

    /// Declares a new type, constant or variable.
    pub fn declare(&mut self, op: Op, ty: Option<Word>, operands: Vec<Operand>) -> Word {
        let id = self.id();
        self.module.types_global_values.push(instruction(op, ty, Some(id), operands));
        id
    }

    /// Declares a type, unless it is there already. It must not be decorated.
    pub fn shared_type(&mut self, op: Op, operands: Vec<Operand>) -> Word {
        self.numbered_type(op as Word, operands)
    }

    /// The same, for an opcode that the grammar need not know.
    pub fn numbered_type(&mut self, opcode: Word, operands: Vec<Operand>) -> Word {
        let key = (opcode, operands);
        if let Some(&id) = self.shared_types.get(&key) {
            return id;
        }
        let id = self.id();
        let definition = numbered_instruction(opcode, None, Some(id), key.1.clone());
        self.module.types_global_values.push(definition);
        self.shared_types.insert(key, id);
        id
    }

    pub fn pointer(&mut self, class: StorageClass, pointee: Word) -> Word {
        if let Some(&id) = self.pointers.get(&(class, pointee)) {
            return id;
        }
        let id = self.declare(Op::TypePointer, None, vec![class.into(), Operand::IdRef(pointee)]);
        self.pointers.insert((class, pointee), id);
        id
    }

    /// The id of an extended instruction set.
    pub fn import(&mut self, set: &str) -> Word {
        if let Some(&(_, id)) = self.imports.iter().find(|(name, _)| name == set) {
            return id;
        }
        let id = self.id();
        let import = instruction(Op::ExtInstImport, None, Some(id), vec![string(set)]);
        self.module.ext_inst_imports.push(import);
        self.imports.push((set.to_owned(), id));
        id
    }

    /// The id of an `OpString`.
    pub fn string(&mut self, text: &str) -> Word {
        if let Some(&id) = self.strings.get(text) {
            return id;
        }
        let id = self.id();
        let definition = instruction(Op::String, None, Some(id), vec![string(text)]);
        self.module.debug_string_source.push(definition);
        self.strings.insert(text.to_owned(), id);
        id
    }

    pub fn decorate(&mut self, target: Word, kind: Decoration, arguments: &[Operand]) {
        let operands = [&[Operand::IdRef(target), kind.into()], arguments].concat();
        self.module.annotations.push(statement(Op::Decorate, operands));
    }

    /// Does nothing without a `text`.
    pub fn decorate_string(&mut self, target: Word, kind: Decoration, text: Option<&str>) {
        let operands = text.map(|text| vec![Operand::IdRef(target), kind.into(), string(text)]);
        self.module.annotations.extend(operands.map(|it| statement(Op::DecorateString, it)));
    }

    pub fn decorate_member(&mut self, ty: Word, member: u32, kind: Decoration, value: Option<u32>) {
        let mut operands = vec![Operand::IdRef(ty), member.into(), kind.into()];
        operands.extend(value.map(Operand::from));
        self.module.annotations.push(statement(Op::MemberDecorate, operands));
    }

    pub fn name(&mut self, target: Word, name: &str) {
        if !name.is_empty() {
            let operands = vec![Operand::IdRef(target), string(name)];
            self.module.debug_names.push(statement(Op::Name, operands));
        }
    }

    pub fn name_member(&mut self, ty: Word, member: u32, name: &str) {
        let operands = vec![Operand::IdRef(ty), member.into(), string(name)];
        self.module.debug_names.push(statement(Op::MemberName, operands));
    }
}

/// An instruction without a result.
pub(super) fn statement(op: Op, operands: Vec<Operand>) -> Instruction {
    instruction(op, None, None, operands)
}

pub(super) fn ids(ids: &[Word]) -> Vec<Operand> {
    ids.iter().copied().map(Operand::IdRef).collect()
}

/// A literal string. LLVM's names may hold a NUL, which would end it early.
pub(super) fn string(text: &str) -> Operand {
    Operand::LiteralString(text.replace('\0', " "))
}

/// The operands of an `OpExtInst`.
pub(super) fn extended(set: Word, number: u32, arguments: &[Word]) -> Vec<Operand> {
    let head = [Operand::IdRef(set), Operand::LiteralExtInstInteger(number)];
    head.into_iter().chain(arguments.iter().copied().map(Operand::IdRef)).collect()
}
