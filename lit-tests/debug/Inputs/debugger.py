"""A small debugger, which reads NonSemantic.Shader.DebugInfo.100.

    debugger.py describe MODULE      each function, scope and variable, with its type and place
    debugger.py watch MODULE         the variables in scope at each store to a buffer
    debugger.py compare PLAIN OPTIMISED

`watch` reads the module in two ways: by the bindings that have run, as the specification has it,
and by those that stand above in the text, as RenderDoc does. It fails if the second ever has a value
that the first has not. `compare` also fails if a variable has another value in the optimised module.
"""

import math
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import spirv
from machine import Frame, Machine, Pointer, Value, part, to_float, to_signed
from spirv import Instruction, Module

BINDINGS = ("DebugValue", "DebugDeclare")
PARENTS = {"DebugLexicalBlock": 3, "DebugLocalVariable": 5, "DebugGlobalVariable": 5}
BOOLEAN, FLOAT, SIGNED = 2, 3, 4

# A variable's scalars by their names, and `None` for each that has no value.
Scalars = dict[str, float | None]


class Description:
    def __init__(self, module: Module) -> None:
        self.module = module

    def all(self, *ops: str) -> list[Instruction]:
        return [it for it in self.module.instructions if it.op in ops]

    def parent(self, node: Instruction) -> Instruction | None:
        return self.module[node.operands[PARENTS[node.op]]] if node.op in PARENTS else None

    def outwards(self, scope: Instruction | None) -> Iterator[Instruction]:
        while scope:
            yield scope
            scope = self.parent(scope)

    def place(self, source: str, line: str) -> str:
        name = Path(self.module.text(self.module[source].operands[0])).name
        return f"{name}:{self.module.number(line)}"

    def scope_name(self, scope: Instruction) -> str:
        match scope.op:
            case "DebugLexicalBlock":
                line = self.module.number(scope.operands[1])
                return f"{self.scope_name(self.parent(scope))}/block:{line}"
            case "DebugFunction":
                return self.module.text(scope.operands[0])
        return "the unit"

    def type_name(self, name: str) -> str:
        module, operands = self.module, self.module[name].operands
        match module[name].op:
            case "OpTypeVoid":
                return "void"
            case "DebugTypeVector":
                return f"{self.type_name(operands[0])}{module.number(operands[1])}"
            case "DebugTypeMatrix":
                vectors = "columns" if module[operands[2]].op == "OpConstantTrue" else "rows"
                return f"{module.number(operands[1])} {vectors} of {self.type_name(operands[0])}"
            case "DebugTypeArray":
                counts = "".join(f"[{module.number(it)}]" for it in operands[1:])
                return self.type_name(operands[0]) + counts
            case "DebugTypePointer":
                return f"{self.type_name(operands[0])} *"
        return module.text(operands[0])

    def lines(self) -> Iterator[str]:
        module, text, number = self.module, self.module.text, self.module.number
        for node in module.instructions:
            it = node.operands
            match node.op:
                case "DebugTypedef":
                    yield f"typedef {text(it[0])}: {self.type_name(it[1])} at {self.place(*it[2:4])}"
                case "DebugTypeEnum":
                    pairs = zip(it[8::2], it[9::2], strict=True)
                    names = ", ".join(f"{text(name)} = {number(value)}" for value, name in pairs)
                    yield f"enum {text(it[0])} at {self.place(*it[2:4])} {{ {names} }}"
                case "DebugTypeComposite" if it[9:]:
                    members = "".join(
                        f" {text(own[0])}: {self.type_name(own[1])} @{number(own[5])}+{number(own[6])};"
                        for own in (module[member].operands for member in it[9:])
                    )
                    kind = "union" if number(it[1]) == 2 else "struct"
                    yield f"{kind} {text(it[0])} at {self.place(*it[2:4])} {{{members} }}"
                case "DebugFunction":
                    result, *parameters = map(self.type_name, module[it[1]].operands[1:])
                    signature = f"({', '.join(parameters)}) -> {result}"
                    yield f"function {text(it[0])}{signature} at {self.place(*it[2:4])}"
                case "DebugInlinedAt":
                    yield f"inlined at line {number(it[0])} of {self.scope_name(module[it[1]])}"
                case "DebugLocalVariable" | "DebugGlobalVariable":
                    kind = "global" if "Global" in node.op else "local"
                    kind = f"parameter {number(it[7])}" if len(it) == 8 else kind
                    scope, place = self.scope_name(self.parent(node)), self.place(*it[2:4])
                    yield f"{kind} {text(it[0])}: {self.type_name(it[1])} in {scope} at {place}"

    def scalars(self, ty: str, dimension: int = 1) -> Iterator[tuple[str, tuple, Instruction]]:
        """The suffix, the indices and the basic type of each scalar of a type."""
        module, node = self.module, self.module[ty]
        match node.op:
            case "DebugTypeBasic":
                yield "", (), node
                return
            case "DebugTypeComposite":
                members = (module[member].operands for member in node.operands[9:])
                parts = [(f".{module.text(it[0])}", self.scalars(it[1])) for it in members]
            case "DebugTypeVector" | "DebugTypeMatrix" | "DebugTypeArray":
                has_more = node.op == "DebugTypeArray" and dimension + 1 < len(node.operands)
                element = (ty, dimension + 1) if has_more else (node.operands[0], 1)
                count = module.number(node.operands[dimension])
                parts = [(f"[{at}]", self.scalars(*element)) for at in range(count)]
            case _:
                return
        for index, (outer, inside) in enumerate(parts):
            yield from ((outer + suffix, (index, *path), basic) for suffix, path, basic in inside)

    def decode(self, bits: Value, basic: Instruction) -> float | None:
        width, encoding = map(self.module.number, basic.operands[1:3])
        if bits is None:
            return None
        if not isinstance(bits, int) or bits >> width:
            sys.exit(f"{bits} is no value of {self.type_name(basic.result)}")
        decoders = {BOOLEAN: lambda it, _: it != 0, FLOAT: to_float, SIGNED: to_signed}
        return decoders.get(encoding, lambda it, _: it)(bits, width)


@dataclass
class Stop:
    """A store to a buffer."""

    stored: Value
    place: str
    variables: Scalars


class Debugger(Description):
    def __init__(self, module: Module) -> None:
        super().__init__(module)
        self.machine = Machine(module)
        # Each binding with its position and scope, by its variable.
        self.written: dict[str, list[tuple[int, Instruction, Instruction]]] = {}
        scope = None
        for at, instruction in enumerate(module.instructions):
            if instruction.op in ("DebugScope", "DebugNoScope", "OpLabel"):
                scope = module[instruction.operands[0]] if instruction.op == "DebugScope" else None
            elif instruction.op in BINDINGS:
                if self.parent(module[instruction.operands[0]]) not in self.outwards(scope):
                    sys.exit(f"{instruction.result} is outside the scope of its variable")
                self.written.setdefault(instruction.operands[0], []).append(
                    (at, scope, instruction)
                )
        self.locals = self.all("DebugLocalVariable")

    def read(self, variable: Instruction, bindings: list[tuple[list[str], Value]]) -> Scalars:
        """The later of the `bindings`, which have their indices and values, hide the earlier."""
        paths = [
            (tuple(map(self.module.number, indices)), it) for indices, it in reversed(bindings)
        ]
        scalars = {}
        for suffix, path, basic in self.scalars(variable.operands[1]):
            found = ((path[len(own) :], it) for own, it in paths if path[: len(own)] == own)
            rest, value = next(found, ((), None))
            value = (
                part(value.memory, (*value.path, *rest))
                if isinstance(value, Pointer)
                else part(value, rest)
            )
            scalars[self.module.text(variable.operands[0]) + suffix] = self.decode(value, basic)
        return scalars

    def watch(self, at: int, frame: Frame) -> Scalars:
        scope, *inlined_at = frame.notes["DebugScope"]
        scopes, shown = list(self.outwards(self.module[scope])), {}
        for variable in (
            it for outer in scopes[::-1] for it in self.locals if self.parent(it) is outer
        ):
            written = self.written.get(variable.result, [])
            above = [it.operands for own, home, it in written if own < at and home in scopes]
            by_text = self.read(
                variable, [(it[3:], self.machine.value(it[1], frame)) for it in above]
            )
            by_run = self.read(variable, frame.notes.get((variable.result, *inlined_at), []))
            for name, value in by_text.items():
                if value is not None and repr(value) != repr(by_run[name]):
                    sys.exit(f"{self.where(frame)}: {name} is {value} or {by_run[name]}")
            shown |= by_text
        return shown

    def watch_globals(self) -> Scalars:
        shown = {}
        for variable in self.all("DebugGlobalVariable"):
            shown |= self.read(
                variable, [([], self.machine.globals.values.get(variable.operands[7]))]
            )
        return shown

    def where(self, frame: Frame) -> str:
        scope, *inlined_at = frame.notes["DebugScope"]
        line = frame.notes.get("DebugLine")
        text = f"{self.place(*line[:2]) if line else 'no line'} in {self.scope_name(self.module[scope])}"
        while inlined_at:
            line, scope, *inlined_at = self.module[inlined_at[0]].operands
            text += f" < {self.scope_name(self.module[scope])}:{self.module.number(line)}"
        return text

    def stops(self) -> Iterator[Stop]:
        for at, frame in self.machine.run():
            instruction, notes = self.module.instructions[at], frame.notes
            op, operands = instruction.op, instruction.operands
            if op in ("DebugScope", "DebugLine"):
                notes[op] = operands
            elif op in ("OpLabel", "DebugNoScope"):
                notes.pop("DebugScope", None)
                notes.pop("DebugLine", None)
            elif op in BINDINGS:
                bindings = notes.setdefault((operands[0], *notes["DebugScope"][1:]), [])
                bindings[:] = [it for it in bindings if it[0] != operands[3:]]
                bindings.append((operands[3:], self.machine.value(operands[1], frame)))
            elif op == "OpStore" and self.machine.value(operands[0], frame).is_buffer:
                variables = self.watch_globals() | self.watch(at, frame)
                yield Stop(self.machine.value(operands[1], frame), self.where(frame), variables)
            elif (
                op.startswith(("OpBranch", "OpReturn", "OpFunctionCall")) and "DebugScope" in notes
            ):
                self.watch(at, frame)


def show(value: float | None) -> str:
    return (
        "?" if value is None else f"{value:g}" if isinstance(value, float) else str(value).lower()
    )


def compare(plain: Module, optimised: Module) -> None:
    known = kept = 0
    for first, second in zip(Debugger(plain).stops(), Debugger(optimised).stops(), strict=True):
        if first.stored != second.stored:
            sys.exit(f"{second.place}: the modules store different values")
        for name, value in first.variables.items():
            other = second.variables.get(name)
            known, kept = known + (value is not None), kept + (None not in (value, other))
            if None not in (value, other) and not math.isclose(value, other, rel_tol=1e-5):
                sys.exit(f"{second.place}: {name} is {other}, and should be {value}")
    print(f"{kept} of {known} values are kept")


def main() -> None:
    command, modules = sys.argv[1], [spirv.read(Path(it)) for it in sys.argv[2:]]
    if command == "describe":
        print("\n".join(Description(*modules).lines()))
    elif command == "compare":
        compare(*modules)
    else:
        for stop in Debugger(*modules).stops():
            print(f"{stop.place}:", *(f"{name}={show(it)}" for name, it in stop.variables.items()))


if __name__ == "__main__":
    main()
