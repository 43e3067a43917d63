// Takes out of a Go module what only a stack trace reads: names of files and functions, line numbers and
// inlined calls. The linker has no flag for that.
//
// The layouts are those of pcHeader, moduledata, _func and inlinedCall in Go's runtime package.

import { Cursor } from "./sections.ts";

/** The releases of Go whose runtime was read to check the layouts, and what it does with each table. */
export const knownGo = /^go1\.26(\.|$)/;

const pcHeaderStart = Buffer.of(0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8);
const pcHeader = { functionCount: 8, names: 32, units: 40, tables: 56, functions: 64 };
const moduleData = { gofunc: 320 };
const func = { name: 4, pcsp: 16, pcfile: 20, pcln: 24, npcdata: 28, unit: 32, startLine: 36, id: 40, nfuncdata: 43, pcdata: 44 };
const pcdata = { unsafePoint: 0, inlineIndex: 2, argumentLiveness: 3 };
// Those from argumentInfo to wrapperInfo are for traces.
const funcdata = { inlineTree: 3, argumentInfo: 5, wrapperInfo: 7 };
const inlinedCall = { size: 16, name: 4 };
const noFuncdata = 0xffffffff;

function words(...values: number[]): Buffer {
  return Buffer.from(BigUint64Array.from(values, BigInt).buffer);
}

function findOnce(memory: Buffer, pattern: Buffer, what: string): number {
  const at = memory.indexOf(pattern);
  if (at < 0 || memory.includes(pattern, at + 1)) throw new Error(`cannot find the runtime's ${what}`);
  return at;
}

/** Reads a table of values by program counter, and gives its bytes and its largest value. */
function readTable(tables: Buffer, offset: number): { bytes: Buffer; largest: number } {
  const cursor = new Cursor(tables, offset);
  let value = -1;
  let largest = -1;
  // Only the first step may be zero.
  let step = cursor.number();
  do {
    value += -(step & 1) ^ (step >>> 1);
    largest = Math.max(largest, value);
    cursor.number();
    step = cursor.number();
  } while (step !== 0);
  return { bytes: tables.subarray(offset, cursor.at), largest };
}

/** Changes the memory of a module that a {@link knownGo} built. */
export function stripTraceTables(memory: Buffer): void {
  const word = (at: number): number => Number(memory.readBigUInt64LE(at));
  const header = findOnce(memory, pcHeaderStart, "function table");
  const names = header + word(header + pcHeader.names);
  const units = header + word(header + pcHeader.units);
  const tables = header + word(header + pcHeader.tables);
  const functions = header + word(header + pcHeader.functions);
  const gofunc = word(findOnce(memory, words(header, names), "module data") + moduleData.gofunc);

  const oldNames = Buffer.from(memory.subarray(names, units));
  const oldTables = Buffer.from(memory.subarray(tables, functions));
  memory.fill(0, names, functions);

  // Offset 0 means that there is no name, or no table.
  let freeName = 1;
  const nameAt = (field: number): Buffer => {
    const offset = memory.readInt32LE(field);
    return oldNames.subarray(offset, oldNames.indexOf(0, offset) + 1);
  };
  const keepName = (field: number): void => {
    const length = nameAt(field).copy(memory, names + freeName);
    memory.writeInt32LE(freeName, field);
    freeName += length;
  };
  const moved = new Map([[0, 0]]);
  let free = 1;
  const keepTable = (field: number): void => {
    const old = memory.readUInt32LE(field);
    const offset = moved.get(old) ?? free;
    if (!moved.has(old)) free += readTable(oldTables, old).bytes.copy(memory, tables + free);
    moved.set(old, offset);
    memory.writeUInt32LE(offset, field);
  };

  for (let i = 0; i < word(header + pcHeader.functionCount); i++) {
    const f = functions + memory.readUInt32LE(functions + 8 * i + 4);
    const tableCount = memory.readUInt32LE(f + func.npcdata);
    const tableField = (index: number): number => f + func.pcdata + 4 * index;
    // WebAssembly has no preemption by signal, which is what unsafe points are for.
    const dropped = [pcdata.unsafePoint, pcdata.argumentLiveness];

    const dataCount = memory.readUInt8(f + func.nfuncdata);
    for (let index = funcdata.argumentInfo; index < dataCount && index <= funcdata.wrapperInfo; index++) {
      memory.writeUInt32LE(noFuncdata, tableField(tableCount + index));
    }

    const treeField = tableField(tableCount + funcdata.inlineTree);
    const tree = dataCount > funcdata.inlineTree ? memory.readUInt32LE(treeField) : noFuncdata;
    if (tree !== noFuncdata) {
      const calls = readTable(oldTables, memory.readUInt32LE(tableField(pcdata.inlineIndex))).largest + 1;
      // recover counts the calls that are inlined in a wrapper, which like any special function has an id.
      if (memory.readUInt8(f + func.id) === 0) {
        memory.fill(0, gofunc + tree, gofunc + tree + calls * inlinedCall.size);
        memory.writeUInt32LE(noFuncdata, treeField);
        dropped.push(pcdata.inlineIndex);
      } else {
        for (let call = 0; call < calls; call++) memory.writeInt32LE(0, gofunc + tree + call * inlinedCall.size + inlinedCall.name);
      }
    }

    // The runtime tells its own goroutines and reflect's stubs by name, and parses a wrapper's name to word a panic.
    const name = nameAt(f + func.name).toString();
    if (/^(runtime|reflect)\./.test(name) || (memory.readUInt8(f + func.id) !== 0 && name.includes(".(*"))) keepName(f + func.name);
    else memory.writeInt32LE(0, f + func.name);
    keepTable(f + func.pcsp);
    for (let index = 0; index < tableCount; index++) {
      if (dropped.includes(index)) memory.writeUInt32LE(0, tableField(index));
      else keepTable(tableField(index));
    }
    for (const field of [func.pcfile, func.pcln, func.unit, func.startLine]) memory.writeUInt32LE(0, f + field);
  }
}
