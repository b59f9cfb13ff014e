//! Turns a module into words, numbering ids in the order of their first mention.
//!
//! That leaves no gaps, makes the result independent of the ids that stages made and dropped, and
//! is the order in which `spirv-as` numbers them.

use rspirv::binary::Assemble;
use rspirv::dr::Instruction;
use spirv::Word;

use super::limits::at_most;
use crate::error::Result;
use crate::spv::{IdMap, Inspect, MAX_BOUND, Program, is_stand_in};

const BOUND_POSITION: usize = 3;
const MAX_INSTRUCTION_WORDS: usize = 0xffff;

pub(super) fn words(program: &Program) -> Result<Vec<Word>> {
    let header = program.index.module.header.as_ref().expect("every module has a header");
    let mut writer = Writer { words: header.assemble(), numbers: IdMap::default(), last: 0 };
    program.instructions().try_for_each(|instruction| writer.instruction(instruction))?;
    at_most(writer.last as usize, MAX_BOUND as usize - 1, "ids in the module")?;
    writer.words[BOUND_POSITION] = writer.last + 1;
    Ok(writer.words)
}

struct Writer {
    words: Vec<Word>,
    numbers: IdMap<Word>,
    last: Word,
}

impl Writer {
    fn id(&mut self, id: Word) {
        let number = &mut self.numbers[id];
        if *number == 0 {
            self.last += 1;
            *number = self.last;
        }
        self.words.push(*number);
    }

    fn instruction(&mut self, instruction: &Instruction) -> Result<()> {
        let start = self.words.len();
        let true_opcode = is_stand_in(instruction).then(|| instruction.literal(0)).flatten();
        self.words.push(true_opcode.unwrap_or(instruction.class.opcode as Word));
        for id in instruction.result_type.into_iter().chain(instruction.result_id) {
            self.id(id);
        }
        for operand in &instruction.operands[usize::from(true_opcode.is_some())..] {
            match operand.id_ref_any() {
                Some(id) => self.id(id),
                None => operand.assemble_into(&mut self.words),
            }
        }
        let count = self.words.len() - start;
        let name = instruction.class.opname;
        at_most(count, MAX_INSTRUCTION_WORDS, format_args!("words in one Op{name}"))?;
        self.words[start] |= (count as Word) << 16;
        Ok(())
    }
}
