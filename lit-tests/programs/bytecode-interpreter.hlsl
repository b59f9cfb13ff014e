// Stack-machine interpreter, one job per thread: a switch in a loop with shared cases, fall-
// through, continue and early returns.
// RUN: run-shader --also-clang %s -fvk-use-dx-layout -T cs_6_0

enum Opcode {
  OP_HALT, OP_PUSH, OP_LOAD, OP_STORE, OP_DUP,
  OP_ADD, OP_SUB, OP_MUL, OP_DIV, OP_MOD, OP_SHR, OP_AND, OP_LESS,
  OP_JUMP, OP_JUMP_IF_ZERO, OP_CALL, OP_RETURN
};

enum Status { RUNNING, FINISHED, BAD_OPCODE, STACK_FAULT, DIVIDE_BY_ZERO, OUT_OF_FUEL };

struct Job { uint entry; int2 arguments; };
struct Outcome { uint status; int value; uint steps; };

StructuredBuffer<uint> Code : register(t0);
StructuredBuffer<Job> Jobs : register(t1);
RWStructuredBuffer<Outcome> Outcomes : register(u2);
cbuffer Limits : register(b3) { uint maxSteps; };

#define STACK_SIZE 16
#define CALL_DEPTH 8

static int stack[STACK_SIZE];
static uint sp = 0;
static bool faulted = false;

void push(int value) {
  if (sp == STACK_SIZE)
    faulted = true;
  else
    stack[sp++] = value;
}

int pop() {
  if (sp == 0) {
    faulted = true;
    return 0;
  }
  return stack[--sp];
}

int arithmetic(uint op, int a, int b) {
  switch (op) {
  case OP_ADD: return a + b;
  case OP_SUB: return a - b;
  case OP_MUL: return a * b;
  case OP_DIV: return a / b;
  case OP_MOD: return a - (a / b) * b;
  case OP_SHR: return a >> b;
  case OP_AND: return a & b;
  default:     return a < b;
  }
}

Status execute(Job job, out int result, out uint steps) {
  int4 registers = int4(job.arguments, 0, 0);
  uint returnAddress[CALL_DEPTH];
  uint depth = 0;
  uint pc = job.entry;
  result = 0;
  steps = 0;

  while (steps < maxSteps) {
    uint word = Code[pc++];
    uint op = word & 0xFF;
    int immediate = int(word) >> 8;
    steps++;

    switch (op) {
    case OP_HALT:
      result = pop();
      if (faulted)
        return STACK_FAULT;
      return FINISHED;
    case OP_PUSH:
      push(immediate);
      break;
    case OP_LOAD:
      push(registers[immediate & 3]);
      break;
    case OP_STORE:
      registers[immediate & 3] = pop();
      break;
    case OP_DUP: {
      int top = pop();
      push(top);
      push(top);
      break;
    }
    case OP_DIV:
    case OP_MOD:
      if (sp > 0 && stack[sp - 1] == 0)
        return DIVIDE_BY_ZERO;
      // falls through
    case OP_ADD: case OP_SUB: case OP_MUL:
    case OP_SHR: case OP_AND: case OP_LESS: {
      int b = pop();
      int a = pop();
      if (!faulted)
        push(arithmetic(op, a, b));
      break;
    }
    case OP_CALL:
      if (depth == CALL_DEPTH)
        return STACK_FAULT;
      returnAddress[depth++] = pc;
      // falls through
    case OP_JUMP:
      pc = immediate;
      continue;
    case OP_JUMP_IF_ZERO:
      if (pop() == 0)
        pc = immediate;
      break;
    case OP_RETURN:
      if (depth == 0)
        return STACK_FAULT;
      pc = returnAddress[--depth];
      continue;
    default:
      return BAD_OPCODE;
    }

    if (faulted)
      return STACK_FAULT;
  }
  return OUT_OF_FUEL;
}

[numthreads(16, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  Outcome outcome;
  outcome.status = execute(Jobs[id.x], outcome.value, outcome.steps);
  Outcomes[id.x] = outcome;
}

// BUFFER: 0 u32 258 2318 2 258 9 258 3 259 13 2 0 257 2 12 0x230e 514 257 5 515 2 257 11 0x1e0e 2
//   + 769 7 257 5 3 2829 2 257 10 3 2829 514 0 2 0x280f 0 4 0x300e 4 257 6 0x280f 7 16 257 5 16 2
//   + 0xfffff901 7 258 8 2 1281 9 5 0 0x3d0d 1025 99 257 5 0
// BUFFER: 1 i32 0 1071 462 0 17 5 0 9 0 11 6 0 11 7 0 11 27 0 37 5 0 37 0 0 37 7 0 37 12 0 51 100 9
//   + 51 -33 4 51 8 0 61 0 0 62 0 0 64 0 0
// BUFFER: 2 i32 0*48
// UNIFORM: 3 u32 400 0*3
// EXPECT: 2 i32 1 21 31 1 1 31 1 9 4 1 8 146 1 16 288 5 0 400 1 120 48 1 1 8 1 5040 64 3 0 50 1 -77
//   + 10 1 54 10 4 0 5 5 0 400 2 0 2 3 0 2
