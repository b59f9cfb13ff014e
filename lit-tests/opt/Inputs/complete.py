"""Prints a test as a whole SPIR-V module.

Adds the declarations of common.spvasm, gives each named id that name as an OpName so that checks can
use it, and sorts instructions into their sections, so that a decoration can stand by its target.
"""

import re
import sys
from pathlib import Path

SECTIONS = [
    "Capability",
    "Extension",
    "ExtInstImport",
    "MemoryModel",
    "EntryPoint",
    "ExecutionMode(Id)?",
    "String|Source",
    "(Member)?Name",
    r"(Member)?Decorate\w*|DecorationGroup|Group(Member)?Decorate",
    r"\w+",
]


def main() -> None:
    test = Path(sys.argv[1]).read_text()
    text = Path(__file__).with_name("common.spvasm").read_text() + test
    lines = [line.strip() for line in text.splitlines() if re.match(r"\s*[%O]", line)]
    ids = re.findall(r"^\s*%([A-Za-z]\w*) =", text, re.MULTILINE)
    lines += [f'OpName %{name} "{name}"' for name in ids]

    sections: list[list[str]] = [[] for _ in SECTIONS]
    functions: list[str] = []
    is_in_function = False
    for line in lines:
        opcode = re.findall(r"\bOp(\w+)", line)[0]
        is_in_function |= opcode == "Function"
        number = next(n for n, pattern in enumerate(SECTIONS) if re.fullmatch(pattern, opcode))
        is_code = is_in_function and number == len(SECTIONS) - 1
        (functions if is_code else sections[number]).append(line)
        is_in_function &= opcode != "FunctionEnd"

    version = re.findall(r"^; Version: .*", test, re.MULTILINE)
    outside = [line for section in sections for line in section]
    print("\n".join(["; SPIR-V", *version, *outside, *functions]))


if __name__ == "__main__":
    main()
