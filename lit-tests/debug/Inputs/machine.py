"""Runs the first invocation of a compute shader, one instruction at a time.

A scalar is its bits, a composite is a list, and `None` is undefined. The buffers start with small
numbers that depend on their places. An instruction that is not listed here is an error.
"""

import math
import operator
import struct
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from spirv import Instruction, Module

Value = Any
FORMATS = {16: "<e", 32: "<f", 64: "<d"}
BUFFERS = ("StorageBuffer", "Uniform", "PushConstant")
RUNTIME_LENGTH = 256


def to_float(bits: int, width: int) -> float:
    return struct.unpack(FORMATS[width], bits.to_bytes(width // 8, "little"))[0]


def from_float(number: float, width: int) -> int:
    return int.from_bytes(struct.pack(FORMATS[width], number), "little")


def to_signed(bits: int, width: int) -> int:
    return bits - (bits >> (width - 1) << width)


def quotient(a: int, b: int) -> int:
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


COMPARISONS = {"Equal": operator.eq, "NotEqual": operator.ne, "LessThan": operator.lt}
COMPARISONS |= {"LessThanEqual": operator.le, "GreaterThan": operator.gt}
COMPARISONS |= {"GreaterThanEqual": operator.ge}

# The operations on each lane, by how they read their operands.
UNSIGNED: dict[str, Callable] = {
    **{f"Op{kind}{name}": it for name, it in COMPARISONS.items() for kind in ("I", "U", "Logical")},
    **dict.fromkeys(["OpBitwiseAnd", "OpLogicalAnd"], operator.and_),
    **dict.fromkeys(["OpBitwiseOr", "OpLogicalOr"], operator.or_),
    **dict.fromkeys(["OpNot", "OpLogicalNot"], operator.invert),
    **dict.fromkeys(["OpUConvert", "OpConvertUToF"], int),
    "OpIAdd": operator.add,
    "OpISub": operator.sub,
    "OpIMul": operator.mul,
    "OpUDiv": operator.floordiv,
    "OpUMod": operator.mod,
    "OpBitwiseXor": operator.xor,
    "OpShiftLeftLogical": lambda a, b: a << min(b, 64),
    "OpShiftRightLogical": operator.rshift,
    "OpBitFieldUExtract": lambda a, offset, count: a >> offset & (1 << count) - 1,
    "OpBitCount": int.bit_count,
    "UMin": min,
    "UMax": max,
}
SIGNED: dict[str, Callable] = {
    **{f"OpS{name}": it for name, it in COMPARISONS.items()},
    **dict.fromkeys(["OpSConvert", "OpConvertSToF"], int),
    "OpSNegate": operator.neg,
    "OpSDiv": quotient,
    "OpShiftRightArithmetic": operator.rshift,
    "OpBitFieldSExtract": lambda a, offset, count: to_signed(a >> offset & (1 << count) - 1, count),
    "SAbs": abs,
    "SMin": min,
    "SMax": max,
}
FLOAT: dict[str, Callable] = {
    **{f"OpF{kind}{name}": it for name, it in COMPARISONS.items() for kind in ("Ord", "Unord")},
    **dict.fromkeys(["OpConvertFToU", "OpConvertFToS", "Trunc"], math.trunc),
    **dict.fromkeys(["OpFMul", "OpVectorTimesScalar"], operator.mul),
    **dict.fromkeys(["FMin", "NMin"], min),
    **dict.fromkeys(["FMax", "NMax"], max),
    "OpFConvert": float,
    "OpFNegate": operator.neg,
    "OpFAdd": operator.add,
    "OpFSub": operator.sub,
    "OpFDiv": operator.truediv,
    "Fma": lambda a, b, c: a * b + c,
    "FAbs": abs,
    "Floor": math.floor,
    "Sqrt": math.sqrt,
}


@dataclass
class Pointer:
    """`memory` holds the whole variable as its only member."""

    memory: list
    path: tuple = (0,)
    is_buffer: bool = False

    def load(self) -> Value:
        return copied(part(self.memory, self.path))

    def store(self, value: Value) -> None:
        part(self.memory, self.path[:-1])[self.path[-1]] = copied(value)


def copied(value: Value) -> Value:
    """Unlike a deep copy, this also parts the members that are one list."""
    return [copied(member) for member in value] if isinstance(value, list) else value


def part(whole: Value, path: tuple | list) -> Value:
    for index in path:
        is_inside = whole is not None and index is not None and int(index) < len(whole)
        whole = whole[int(index)] if is_inside else None
    return whole


@dataclass
class Frame:
    """One run of a function."""

    values: dict[str, Value] = field(default_factory=dict)
    result: Value = None
    # For a debugger to keep what it knows.
    notes: dict = field(default_factory=dict)


class Machine:
    def __init__(self, module: Module) -> None:
        self.module = module
        self.positions = {it.result: at for at, it in enumerate(module.instructions)}
        self.globals = Frame()
        decorations = [it.operands for it in module.instructions if it.op == "OpDecorate"]
        self.bindings = {it[0]: it[2] for it in decorations if it[1] == "Binding"}
        for instruction in module.instructions:
            if instruction.op == "OpFunction":
                break
            if instruction.op.startswith(("OpConstant", "OpSpecConstant", "OpVariable", "OpUndef")):
                self.globals.values[instruction.result] = self.evaluate(instruction, self.globals)

    def run(self) -> Iterator[tuple[int, Frame]]:
        """Stops before each instruction, and gives its position."""
        entry = next(it for it in self.module.instructions if it.op == "OpEntryPoint")
        return self.call(entry.operands[1], [], Frame())

    def value(self, name: str, frame: Frame) -> Value:
        return frame.values.get(name, self.globals.values.get(name))

    def call(self, function: str, arguments: list, frame: Frame) -> Iterator[tuple[int, Frame]]:
        at, block, phis = self.positions[function], "", {}
        while True:
            at += 1
            yield at, frame
            instruction = self.module.instructions[at]
            op, operands, target = instruction.op, instruction.operands, None
            values = [self.value(name, frame) for name in operands]
            if instruction.is_debug or op.endswith(("Merge", "Barrier")):
                continue
            match op:
                case "OpFunctionParameter":
                    frame.values[instruction.result] = arguments.pop(0)
                case "OpLabel":
                    block, phis = self.enter(at, block, frame)
                case "OpPhi":
                    frame.values[instruction.result] = phis[instruction.result]
                case "OpFunctionCall":
                    yield from self.call(operands[1], values[2:], inner := Frame())
                    frame.values[instruction.result] = inner.result
                case "OpReturn" | "OpReturnValue":
                    frame.result = values[0] if values else None
                    return
                case "OpBranch":
                    target = operands[0]
                case "OpBranchConditional":
                    target = operands[1 if values[0] else 2]
                case "OpSwitch":
                    cases = dict(zip(map(int, operands[2::2]), operands[3::2], strict=True))
                    target = cases.get(values[0], operands[1])
                case "OpStore":
                    values[0].store(values[1])
                case _:
                    frame.values[instruction.result] = self.evaluate(instruction, frame)
            at = self.positions[target] - 1 if target else at

    def enter(self, label: int, source: str, frame: Frame) -> tuple[str, dict[str, Value]]:
        """A block's label, and the values of its phis."""
        phis, code = {}, self.module.instructions
        for phi in (code[at] for at in range(label + 1, len(code))):
            if phi.op not in ("OpPhi", "OpLine"):
                break
            if phi.op == "OpPhi":
                phis[phi.result] = self.value(phi.operands[phi.operands.index(source) - 1], frame)
        return code[label].result, phis

    def lane_type(self, ty: str) -> tuple[bool, int]:
        """Whether a scalar's or vector's lanes are floats, and their width."""
        definition = self.module[ty]
        if definition.op == "OpTypeVector":
            return self.lane_type(definition.operands[0])
        width = 1 if definition.op == "OpTypeBool" else int(definition.operands[0])
        return definition.op == "OpTypeFloat", width

    def fill(self, ty: str, number: Callable[[tuple], float | None], path: tuple = ()) -> Value:
        """A value whose scalars are the numbers of their paths."""
        op, operands = self.module[ty].op, self.module[ty].operands
        match op:
            case "OpTypeStruct":
                members = operands
            case "OpTypeVector" | "OpTypeMatrix":
                members = operands[:1] * int(operands[1])
            case "OpTypeArray":
                members = operands[:1] * self.globals.values[operands[1]]
            case "OpTypeRuntimeArray":
                members = operands * RUNTIME_LENGTH
            case _:
                return self.encode(number(path), ty)
        return [self.fill(member, number, (*path, at)) for at, member in enumerate(members)]

    def encode(self, number: float | None, ty: str) -> int | None:
        if number is None:
            return None
        is_float, width = self.lane_type(ty)
        return from_float(number, width) if is_float else int(number) % (1 << width)

    def variable(self, instruction: Instruction, initial: list) -> Pointer:
        storage, ty = self.module[instruction.operands[0]].operands
        binding = self.bindings.get(instruction.result)

        def number(path: tuple) -> int | None:
            if storage in BUFFERS:
                return 1 + zlib.crc32(repr((binding, path)).encode()) % 7
            return 0 if storage == "Input" else None

        return Pointer(copied(initial) or [self.fill(ty, number)], (0,), storage in BUFFERS)

    def evaluate(self, instruction: Instruction, frame: Frame) -> Value:
        op, (ty, *operands) = instruction.op.replace("Spec", ""), instruction.operands
        values = [self.value(name, frame) for name in operands]
        match op:
            case "OpUndef" | "OpConstantNull" | "OpConstantFalse" | "OpConstantTrue":
                return self.fill(ty, lambda _: None if op == "OpUndef" else op == "OpConstantTrue")
            case "OpConstant":
                parse = float.fromhex if "p" in operands[0] else float
                return self.encode((parse if self.lane_type(ty)[0] else int)(operands[0]), ty)
            case "OpVariable":
                return self.variable(instruction, values[1:])
            case "OpLoad":
                return values[0].load()
            case "OpAccessChain" | "OpInBoundsAccessChain":
                base = values[0]
                return Pointer(base.memory, (*base.path, *values[1:]), base.is_buffer)
            case "OpArrayLength":
                return RUNTIME_LENGTH
            case "OpCopyObject" | "OpCopyLogical":
                return values[0]
            case "OpCompositeConstruct" if self.module[ty].op == "OpTypeVector":
                return [lane for it in values for lane in (it if isinstance(it, list) else [it])]
            case "OpCompositeConstruct" | "OpConstantComposite":
                return values
            case "OpCompositeExtract":
                return part(values[0], operands[1:])
            case "OpVectorExtractDynamic":
                return part(values[0], values[1:])
            case "OpCompositeInsert":
                whole = Pointer([copied(values[1])], (0, *map(int, operands[2:])))
                whole.store(values[0])
                return whole.memory[0]
            case "OpVectorShuffle":
                return [part(values[0] + values[1], [lane]) for lane in operands[2:]]
            case "OpTranspose":
                return [list(row) for row in zip(*values[0], strict=True)]
            case "OpIAddCarry" | "OpUMulExtended" if None not in values:
                return list(
                    divmod((operator.add if "Add" in op else operator.mul)(*values), 1 << 32)
                )[::-1]
            case "OpAny" | "OpAll":
                return int((any if op == "OpAny" else all)(values[0]))
        return self.by_lanes(op, ty, operands, values)

    def by_lanes(self, op: str, ty: str, operands: list[str], values: list) -> Value:
        if counts := [len(it) for it in values if isinstance(it, list)]:
            lanes = [it if isinstance(it, list) else [it] * counts[0] for it in values]
            return [self.by_lanes(op, ty, operands, list(it)) for it in zip(*lanes, strict=True)]
        if op == "OpSelect":
            return values[1 if values[0] else 2]
        if None in values:
            return None
        width = self.lane_type(self.module[operands[0]].operands[0])[1]
        if op == "OpBitcast" and width == self.lane_type(ty)[1]:
            return values[0]
        if op in SIGNED:
            return self.encode(SIGNED[op](*(to_signed(it, width) for it in values)), ty)
        if op in FLOAT:
            return self.encode(FLOAT[op](*(to_float(it, width) for it in values)), ty)
        return self.encode(UNSIGNED[op](*values), ty)
