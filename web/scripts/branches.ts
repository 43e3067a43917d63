// Rewrites two kinds of branch in the code that Go's compiler makes, to equivalents that compress better.
//
// A goroutine must be able to resume in the middle of a function, so each function has this shape:
//
//   block                      a callee that unwinds the stack branches to this block's end
//     loop
//       block block ... block
//         local.get 0          the program counter
//         br_table
//       end ... end ... end    each followed by some of the function's code
//     end
//   end
//   i32.const 1
//
// Every jump sets the counter and goes round the loop, and so holds two numbers that seldom repeat.
// A function, or a branch, that is not exactly as expected is left alone.

import { Cursor, leb128 } from "./sections.ts";

const op = { block: 0x02, loop: 0x03, if: 0x04, end: 0x0b, br: 0x0c, brIf: 0x0d, brTable: 0x0e, return: 0x0f, localGet: 0x20, localSet: 0x21, i32Const: 0x41 };
const noResult = 0x40;
const returnOneIf = Buffer.of(op.if, noResult, op.i32Const, 1, op.return, op.end);
const nothing = Buffer.alloc(0);

interface Instruction {
  code: number;
  /** Its first operand, or -1 if it has none. */
  operand: number;
  /** Where its bytes end. */
  end: number;
  /** The block, loop or if that it is directly inside. */
  parent: Instruction | undefined;
  /** A br_table's labels, with the default last. */
  labels?: number[];
  replacement?: Buffer;
}

/** Gives how many LEB128 numbers follow an opcode, or undefined for one that Go's compiler does not use. */
function operandCount(code: number): number | undefined {
  const within = (first: number, last: number): boolean => code >= first && code <= last;
  if (code === 0x11 || within(0x28, 0x3e)) return 2;
  if (within(0x02, 0x04) || within(0x0c, 0x0e) || code === 0x10 || within(0x20, 0x24) || within(0x3f, 0x42) || code === 0xfc) return 1;
  if (code <= 0x05 || code === op.end || code === op.return || within(0x1a, 0x1b) || within(0x43, 0xc4)) return 0;
  return undefined;
}

function readInstructions(cursor: Cursor): Instruction[] | undefined {
  const [f32Const, f64Const, prefixed, memoryCopy, memoryFill] = [0x43, 0x44, 0xfc, 10, 11];
  const instructions: Instruction[] = [];
  let parent: Instruction | undefined;
  while (cursor.at < cursor.bytes.length) {
    const code = cursor.bytes.readUInt8(cursor.at++);
    const count = operandCount(code);
    if (count === undefined) return undefined;
    const operand = count > 0 ? cursor.number() : -1;
    const labels = code === op.brTable ? Array.from({ length: operand + 1 }, () => cursor.number()) : undefined;
    if (count === 2) cursor.number();
    if (code === f32Const) cursor.at += 4;
    if (code === f64Const) cursor.at += 8;
    if (code === prefixed && operand === memoryCopy) cursor.at += 2;
    else if (code === prefixed && operand === memoryFill) cursor.at += 1;
    else if (code === prefixed && operand > 7) return undefined;

    const instruction: Instruction = { code, operand, end: cursor.at, parent, labels, replacement: undefined };
    instructions.push(instruction);
    if (code >= op.block && code <= op.if) parent = instruction;
    if (code === op.end) parent = parent?.parent;
  }
  return instructions;
}

function is(instruction: Instruction | undefined, code: number, operand = instruction?.operand): instruction is Instruction {
  return instruction?.code === code && instruction.operand === operand;
}

/** Gives the block that a label stands for at an instruction. */
function targetOf(instruction: Instruction, label: number): Instruction | undefined {
  let block = instruction.parent;
  for (; label > 0; label--) block = block?.parent;
  return block;
}

/** Gives the label of a block at an instruction, or -1 if the instruction is not inside it. */
function labelOf(instruction: Instruction, target: Instruction): number {
  for (let block = instruction.parent, label = 0; block; block = block.parent, label++) {
    if (block === target) return label;
  }
  return -1;
}

function branchesTo(instruction: Instruction, block: Instruction): boolean {
  const isBranch = instruction.code === op.br || instruction.code === op.brIf;
  return isBranch && targetOf(instruction, instruction.operand) === block;
}

/** Has each branch to the function's last `i32.const 1` return 1 where it is. */
function returnInPlace(instructions: Instruction[]): void {
  const [end, one] = instructions.slice(-3);
  const unwind = end?.parent;
  if (!is(end, op.end) || !is(one, op.i32Const, 1) || !is(unwind, op.block, noResult) || unwind.parent) return;
  for (const instruction of instructions) {
    if (instruction.code === op.brIf && branchesTo(instruction, unwind)) instruction.replacement = returnOneIf;
  }
}

/** Has each forward jump branch straight to where the table would send it. */
function jumpDirectly(instructions: Instruction[]): void {
  const at = instructions.findIndex(({ code }) => code === op.brTable);
  const table = instructions[at];
  const reads = instructions.filter((instruction) => is(instruction, op.localGet, 0));
  if (!table?.labels || reads.length !== 1 || reads[0] !== instructions[at - 1]) return;
  let loopAt = at - 2;
  while (is(instructions[loopAt], op.block, noResult)) loopAt--;
  const loop = instructions[loopAt];
  if (!is(loop, op.loop, noResult)) return;

  const jumps: Instruction[][] = [];
  instructions.forEach((branch, i) => {
    if (branchesTo(branch, loop)) jumps.push(instructions.slice(i - 3, i + 2));
  });
  // The counter can be left stale only if every way back to the table sets it.
  if (!jumps.every(([, counter, set]) => is(counter, op.i32Const) && is(set, op.localSet, 0))) return;
  if (instructions.some((other) => other.labels && other !== table)) return;

  for (const [before, counter, set, branch, after] of jumps) {
    if (!counter || !set || !is(branch, op.br)) continue;
    const target = targetOf(table, table.labels[Math.min(counter.operand, table.operand)] ?? 0);
    // A block that has ended lies behind the jump.
    const label = is(target, op.block, noResult) ? labelOf(branch, target) : -1;
    if (label < 0) continue;
    counter.replacement = set.replacement = nothing;
    branch.replacement = Buffer.of(op.br, ...leb128(label));
    if (is(before, op.if, noResult) && is(after, op.end)) {
      before.replacement = after.replacement = nothing;
      branch.replacement = Buffer.of(op.brIf, ...leb128(label - 1));
    }
  }
}

function simplifyFunction(body: Buffer): Buffer {
  const cursor = new Cursor(body);
  // Each group of locals is a count and a type.
  for (let numbers = 2 * cursor.number(); numbers > 0; numbers--) cursor.number();
  let start = cursor.at;
  const instructions = readInstructions(cursor);
  if (!instructions) return body;
  returnInPlace(instructions);
  jumpDirectly(instructions);

  const parts: Buffer[] = [];
  let copied = 0;
  for (const { end, replacement } of instructions) {
    if (replacement) {
      parts.push(body.subarray(copied, start), replacement);
      copied = end;
    }
    start = end;
  }
  return Buffer.concat([...parts, body.subarray(copied)]);
}

/** Gives a code section that does the same. */
export function simplifyBranches(code: Buffer): Buffer {
  const cursor = new Cursor(code);
  const bodies = Array.from({ length: cursor.number() }, () => simplifyFunction(cursor.vector()));
  return Buffer.concat([leb128(bodies.length), ...bodies.flatMap((body) => [leb128(body.length), body])]);
}
