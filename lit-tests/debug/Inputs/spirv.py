"""A SPIR-V module, as spirv-dis prints it."""

import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

STRING = r'"(?:\\.|[^"\\])*"'


@dataclass(eq=False)
class Instruction:
    """An extended instruction has its own name as `op`, and lacks the set."""

    op: str
    result: str
    operands: list[str]

    @property
    def is_debug(self) -> bool:
        lines = ("OpLine", "OpNoLine", "OpString", "OpName", "OpMemberName", "OpModuleProcessed")
        return (
            self.op.startswith(("Debug", "OpSource"))
            and self.op != "DebugBreak"
            or self.op in lines
        )


@dataclass
class Module:
    instructions: list[Instruction] = field(default_factory=list)
    definitions: dict[str, Instruction] = field(default_factory=dict)

    def __getitem__(self, name: str) -> Instruction:
        return self.definitions[name]

    def text(self, name: str) -> str:
        return self[name].operands[0][1:-1]

    def number(self, name: str) -> int:
        return int(self[name].operands[1])


def read(path: Path) -> Module:
    command = ["spirv-dis", "--raw-id", "--no-header", "--no-indent", str(path)]
    listing = subprocess.check_output(command, text=True, errors="replace")
    module = Module()
    for line in re.findall(rf'(?:{STRING}|[^"\n])+', listing, re.DOTALL):
        words = re.findall(rf"{STRING}|\S+", line, re.DOTALL)
        result, (op, *operands) = (words[0], words[2:]) if words[1:2] == ["="] else ("", words)
        if op == "OpExtInst":
            ty, _, op, *operands = operands
            operands = operands if op.startswith("Debug") else [ty, *operands]
        instruction = Instruction(op, result, operands)
        module.instructions.append(instruction)
        module.definitions[result] = instruction
    return module
