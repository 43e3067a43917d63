import { wasiImports } from "./wasi.js";

interface DecoderExports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserve(length: number): void;
  address(): number;
  serve(): number;
}

/** Answers a request of the engine's. The reply is good until the next call. */
export type Decode = (request: Uint8Array) => Uint8Array;

/** Starts a copy of decoders.wasm. Its memory never shrinks, so keep it for one load only. */
export async function startDecoders(compiled: WebAssembly.Module): Promise<Decode> {
  const imports = { wasi_snapshot_preview1: wasiImports(compiled, () => new DataView(go.memory.buffer)) };
  const go: DecoderExports = (await WebAssembly.instantiate(compiled, imports)).exports as unknown as DecoderExports;
  go._initialize();
  const message = (length: number): Uint8Array => {
    // A call may grow memory, so it comes before the buffer is read.
    const address = go.address() >>> 0;
    return new Uint8Array(go.memory.buffer, address, length);
  };
  return (request) => {
    go.reserve(request.length);
    message(request.length).set(request);
    return message(go.serve());
  };
}
