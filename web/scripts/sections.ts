// Reads and writes the sections of a WebAssembly module, and the memory that its data section describes.

export interface Section {
  id: number;
  body: Buffer;
}

export const codeSection = 10;
export const dataSection = 11;

const headerSize = 8;
const i32Const = 0x41;
const end = 0x0b;

/** A position in bytes that hold LEB128 numbers. */
export class Cursor {
  constructor(
    readonly bytes: Buffer,
    public at = 0,
  ) {}

  /** Reads a number that is not negative. */
  number(): number {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.bytes.readUInt8(this.at++);
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  /** Reads a length, and then that many bytes. */
  vector(): Buffer {
    const length = this.number();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }
}

export function leb128(value: number, signed = false): Buffer {
  const bytes: number[] = [];
  for (; value >= (signed ? 64 : 128); value >>>= 7) bytes.push((value & 127) | 128);
  return Buffer.from([...bytes, value]);
}

export function readSections(module: Buffer): Section[] {
  const cursor = new Cursor(module, headerSize);
  const sections: Section[] = [];
  while (cursor.at < module.length) sections.push({ id: cursor.number(), body: cursor.vector() });
  return sections;
}

export function writeSections(sections: Section[]): Buffer {
  const header = Buffer.from("\0asm\x01\0\0\0", "latin1");
  return Buffer.concat([header, ...sections.flatMap(({ id, body }) => [leb128(id), leb128(body.length), body])]);
}

/** Gives memory as it is when the module starts. */
export function readMemory(data: Buffer): Buffer {
  const cursor = new Cursor(data);
  const segments = Array.from({ length: cursor.number() }, () => {
    const [mode, instruction, address, last] = [cursor.number(), cursor.number(), cursor.number(), cursor.number()];
    if (mode !== 0 || instruction !== i32Const || last !== end) throw new Error("a data segment has no fixed address");
    return { address, bytes: cursor.vector() };
  });
  const memory = Buffer.alloc(segments.reduce((size, { address, bytes }) => Math.max(size, address + bytes.length), 0));
  for (const { address, bytes } of segments) bytes.copy(memory, address);
  return memory;
}

/**
 * Gives a data section that leaves out only long runs of zeros. Go's linker leaves out short ones too, in
 * up to 100,000 segments, whose addresses compress far worse than the zeros would.
 */
export function writeMemory(memory: Buffer): Buffer {
  const gap = Buffer.alloc(1024);
  const segments: Buffer[] = [];
  for (let start = 0; start < memory.length; start++) {
    if (memory[start] === 0) continue;
    const found = memory.indexOf(gap, start);
    const stop = found < 0 ? memory.length : found;
    const address = [Buffer.of(0, i32Const), leb128(start, true), Buffer.of(end)];
    segments.push(Buffer.concat([...address, leb128(stop - start), memory.subarray(start, stop)]));
    start = stop;
  }
  return Buffer.concat([leb128(segments.length), ...segments]);
}
