"""Checks that debug information leaves the optimised code of many inputs as it is.

    same_code.py SCRATCH FILE_OR_FOLDER...

A test in HLSL is built with the profile and flags of its first RUN line that has them. IR is built
with its debug information, and without. Each module with debug information must be valid, at -O0 too.
"""

import difflib
import re
import shlex
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import spirv
from spirv import Module

DESCRIBED = "-fspv-debug=vulkan-with-source"


def code(module: Module) -> list[str]:
    """All but the debug instructions, with types and constants spelled out where they are used."""
    names: dict[str, str] = {}
    is_inside = False

    def name(operand: str) -> str:
        if not operand.startswith("%"):
            return operand
        definition = module[operand]
        if operand not in names and re.match("Op(Type|Constant|Undef|String)", definition.op):
            names[operand] = f"({' '.join([definition.op, *map(name, definition.operands)])})"
        return names.setdefault(operand, f"%{len(names)}")

    outside, inside = [], []
    for instruction in module.instructions:
        is_inside |= instruction.op == "OpFunction"
        is_set = re.search("NonSemantic.Shader|non_semantic_info", " ".join(instruction.operands))
        if not instruction.is_debug and not is_set:
            (inside if is_inside else outside).append(instruction)
    lines = [" ".join([name(it.result), it.op, *map(name, it.operands)]) for it in inside]
    declared = [it for it in outside if not re.match("Op(Type|Constant|Undef)", it.op)]
    return lines + sorted(
        " ".join([name(it.result), it.op, *map(name, it.operands)]) for it in declared
    )


def difference(plain: Path, described: Path) -> str:
    lines = difflib.unified_diff(code(spirv.read(plain)), code(spirv.read(described)), lineterm="")
    return "\n".join(line[:200] for line in list(lines)[:30])


def hlsl_command(test: Path) -> list[str] | None:
    text = test.read_text(errors="replace")
    runs = re.finditer(r"RUN: (?:run-shader|llspv dxc) ([^|&\n]*-T \w+[^|&\n]*)", text)
    if "split-file" in text or not (run := next(runs, None)) or " -P" in run[0]:
        return None
    flags = re.findall(
        r"-(?:T|E|HV|D) \S+|-(?:D|enable-|Zp|Gis|fvk-use|fspv-target|fspv-ext)\S*", run[1]
    )
    flags += [] if "-fspv-target-env" in run[1] else ["-fspv-target-env=vulkan1.3"]
    return ["llspv", "dxc", str(test), "-no-warnings", *shlex.split(" ".join(flags)), "-Fo"]


def builds(source: Path, scratch: Path) -> tuple[list[str], list[str]] | None:
    """The commands without debug information and with it, which lack the name of the output."""
    if source.suffix == ".hlsl":
        command = hlsl_command(source)
        return command and (command, [*command[:2], DESCRIBED, *command[2:]])
    bare = scratch / "bare.ll"
    bare.write_text(re.sub(r"(?m)^ *#dbg_.*|^!llvm.dbg.cu.*|,? !dbg !\d+", "", source.read_text()))
    return ["llspv", str(bare), "-o"], ["llspv", str(source), DESCRIBED, "-o"]


def faults(plain: list[str], described: list[str], scratch: Path) -> Iterator[str]:
    paths = [scratch / f"{name}.spv" for name in ("plain", "described", "unoptimised")]
    for command in [*plain, paths[0]], [*described, paths[1]], [*described, paths[2], "-O0"]:
        if subprocess.run(command, check=False).returncode:
            yield f"{shlex.join(map(str, command))} failed"
            return
    for path in paths[1:]:
        is_library = any("Linkage" in it.operands for it in spirv.read(path).instructions)
        target = "spv1.6" if is_library else "vulkan1.3"
        if subprocess.run(
            ["spirv-val", "--target-env", target, "--scalar-block-layout", path], check=False
        ).returncode:
            yield f"{path.name} is invalid"
    if found := difference(*paths[:2]):
        yield found


def main() -> None:
    scratch, *paths = map(Path, sys.argv[1:])
    scratch.mkdir(parents=True, exist_ok=True)
    sources = [
        it for path in paths for it in (sorted(path.rglob("*.hlsl")) if path.is_dir() else [path])
    ]
    passed = failed = 0
    for source in sources:
        if commands := builds(source, scratch):
            found = list(faults(*commands, scratch))
            passed, failed = passed + (not found), failed + bool(found)
            print(*(f"{source}: {fault}\n" for fault in found), end="")
    print(f"{passed} inputs have the same code")
    sys.exit(failed > 0)


if __name__ == "__main__":
    main()
