import { refuse } from "./arguments.js";
import { FxError } from "./error.js";

/** A file: its URL, its bytes or a response with them. In Node, a string that is no URL is a path. */
export type Source = string | URL | ArrayBuffer | Uint8Array | Blob | Response;

/** A file's bytes, and what messages call it. */
export interface Fetched {
  name: string;
  bytes: Uint8Array;
}

/** Gives Node's file system, with no import for a bundler to trip on. */
function nodeFiles(): typeof import("node:fs/promises") | undefined {
  if ("location" in globalThis) return undefined;
  return (globalThis as { process?: Partial<NodeJS.Process> }).process?.getBuiltinModule?.("node:fs/promises");
}

async function readBytes(source: Source): Promise<Uint8Array> {
  if (typeof source === "string" || source instanceof URL) {
    const name = String(source);
    const files = nodeFiles();
    if (files && !/^(https?|data|blob):/i.test(name)) {
      return files.readFile(name.startsWith("file:") ? new URL(name) : name);
    }
    source = await fetch(source);
  }
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  if ("ok" in source && !source.ok) throw new Error(`the server answered ${source.status} ${source.statusText}`.trimEnd());
  return new Uint8Array(await source.arrayBuffer());
}

function nameOf(source: Source): string {
  let name = "";
  if (typeof source === "string" || source instanceof URL) name = String(source);
  else if ("url" in source) name = source.url;
  else if ("name" in source) name = String(source.name);
  return /^(data|blob):/i.test(name) ? "" : name;
}

/** Whether a value is something that can be read. */
export function isSource(value: unknown): value is Source {
  if (typeof value !== "object" || value === null) return typeof value === "string";
  return value instanceof URL || value instanceof ArrayBuffer || ArrayBuffer.isView(value) || "arrayBuffer" in value;
}

/** Reads a source. Messages call one that has no name of its own `unnamed`. */
export async function read(source: Source, unnamed: string): Promise<Fetched> {
  if (!isSource(source)) refuse("what is loaded", "a URL, bytes, a Blob or a Response", source);
  const name = nameOf(source) || unnamed;
  const bytes = await readBytes(source).catch((cause: unknown) => {
    throw new FxError("load", `cannot load ${name}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
  });
  // Development servers answer a wrong path with their index page.
  if (/^\s*<(!doctype|!--|html|head|body|script|meta)/i.test(new TextDecoder().decode(bytes.subarray(0, 256)))) {
    throw new FxError("load", `cannot load ${name}: it is an HTML page; check the path, and that the server has the file`);
  }
  return { name, bytes };
}
