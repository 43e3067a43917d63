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

async function readAny(source: Source): Promise<Fetched> {
  if (typeof source === "string" || source instanceof URL) {
    const name = String(source);
    const files = nodeFiles();
    if (files && !/^(https?|data|blob):/i.test(name)) {
      return { name, bytes: await files.readFile(name.startsWith("file:") ? new URL(name) : name) };
    }
    source = await fetch(source);
  }
  if (ArrayBuffer.isView(source)) return { name: "", bytes: new Uint8Array(source.buffer, source.byteOffset, source.byteLength) };
  if (source instanceof ArrayBuffer) return { name: "", bytes: new Uint8Array(source) };
  if ("ok" in source && !source.ok) throw new Error(`the server answered ${source.status} ${source.statusText}`.trimEnd());
  return { name: nameOf(source), bytes: new Uint8Array(await source.arrayBuffer()) };
}

function nameOf(source: Source): string {
  const name = typeof source === "string" || source instanceof URL ? String(source) : "url" in source ? source.url : "name" in source ? String(source.name) : "";
  return /^(data|blob):/i.test(name) ? "" : name;
}

/** Reads a source. Messages call one that has no name of its own `unnamed`. */
export async function read(source: Source, unnamed: string): Promise<Fetched> {
  const known = source as unknown;
  const readable =
    typeof known === "string" || known instanceof URL || known instanceof ArrayBuffer || ArrayBuffer.isView(known) ||
    (typeof known === "object" && known !== null && "arrayBuffer" in known);
  if (!readable) throw new FxError("argument", `cannot load ${String(known)}: give a URL, bytes, a Blob or a Response`);

  const name = nameOf(source) || unnamed;
  const { bytes } = await readAny(source).catch((cause: unknown) => {
    throw new FxError("load", `cannot load ${name}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
  });
  // Development servers answer a wrong path with their index page.
  if (/^\s*<(!doctype|!--|html|head|body|script|meta)/i.test(new TextDecoder().decode(bytes.subarray(0, 256)))) {
    throw new FxError("load", `cannot load ${name}: it is an HTML page; check the path, and that the server has the file`);
  }
  return { name, bytes };
}
