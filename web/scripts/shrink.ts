// Makes a module that Go has linked smaller to download.

import { simplifyBranches } from "./branches.ts";
import { codeSection, dataSection, readMemory, readSections, writeMemory, writeSections } from "./sections.ts";
import { knownGo, stripTraceTables } from "./strip.ts";

/** Gives a module that behaves alike. One from a Go that is not {@link knownGo} keeps its tables. */
export function shrink(module: Buffer, goVersion: string): Buffer {
  return writeSections(
    readSections(module).map(({ id, body }) => {
      if (id === codeSection) return { id, body: simplifyBranches(body) };
      if (id !== dataSection) return { id, body };
      const memory = readMemory(body);
      if (knownGo.test(goVersion)) stripTraceTables(memory);
      return { id, body: writeMemory(memory) };
    }),
  );
}
