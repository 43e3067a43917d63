import type { Assets } from "./assets.js";
import { FxError, type ErrorCode } from "./error.js";
import type { Exports } from "./exports.js";
import { wasiImports } from "./wasi.js";

/** By the values of flat.Code, less one. */
const codes: readonly ErrorCode[] = ["load", "name", "freed", "argument", "internal"];
const numberCount = 64;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

type Export = (...args: unknown[]) => unknown;

/** A running copy of the WebAssembly module: its functions, its memory, and the buffers that calls go through. */
export class Module {
  /** The exports. Each throws the error that Go reports. */
  call!: Exports;
  memory!: WebAssembly.Memory;
  /** The text that the last call gave. */
  text = "";
  /** Each is told the number of a texture, mesh or shader that has gone with its effect. It must not call the module. */
  readonly releaseListeners = new Set<(number: number) => void>();

  #bytes = new Uint8Array(0);
  #view = new DataView(this.#bytes.buffer);
  #numbers = new Float64Array(0);
  #numbersAddress = 0;
  #failure: FxError | undefined;
  #crash: FxError | undefined;

  /** Starts a compiled module. */
  static async start(compiled: WebAssembly.Module, assets: Assets): Promise<Module> {
    const module = new Module();
    const { exports } = await WebAssembly.instantiate(compiled, {
      wasi_snapshot_preview1: wasiImports(compiled, () => module.view),
      assets: assets.imports(module),
      fxeditor: {
        fail(code: number, address: number, size: number) {
          module.#failure = new FxError(codes[code - 1] ?? "internal", module.readText(address, size));
        },
        released(number: number) {
          for (const tell of module.releaseListeners) tell(number);
        },
        text(address: number, size: number) {
          module.text = module.readText(address, size);
        },
      },
    });
    module.memory = exports.memory as WebAssembly.Memory;
    const functions = Object.entries(exports).filter((entry): entry is [string, Export] => typeof entry[1] === "function");
    module.call = Object.fromEntries(functions.map(([name, raw]) => [name, module.#checked(raw)])) as unknown as Exports;
    module.call._initialize();
    module.#numbersAddress = module.call.numbers() >>> 0;
    module.#remakeViews();
    return module;
  }

  /** Whether the module has crashed, so that every call throws. */
  get stopped(): boolean {
    return this.#crash !== undefined;
  }

  /** All of memory. Any call may grow it, so ask again after each. */
  get bytes(): Uint8Array<ArrayBuffer> {
    // Growth detaches the old buffer, which leaves its views empty.
    if (this.#bytes.length === 0) this.#remakeViews();
    return this.#bytes;
  }

  /** As `bytes`. */
  get view(): DataView<ArrayBuffer> {
    if (this.#bytes.length === 0) this.#remakeViews();
    return this.#view;
  }

  /** The arguments or results of a call that has many. Ask again after each call. */
  get numbers(): Float64Array<ArrayBuffer> {
    if (this.#bytes.length === 0) this.#remakeViews();
    return this.#numbers;
  }

  /** Reads UTF-8 from memory. */
  readText(address: number, size: number): string {
    return decoder.decode(this.bytes.subarray(address >>> 0, (address >>> 0) + size));
  }

  /** Gives the next call some text, followed by some bytes. Returns the text's size in bytes. */
  write(text: string, data?: Uint8Array): number {
    const encoded = encoder.encode(text);
    const address = this.call.reserve(encoded.length + (data?.length ?? 0)) >>> 0;
    this.bytes.set(encoded, address);
    if (data) this.bytes.set(data, address + encoded.length);
    return encoded.length;
  }

  #remakeViews(): void {
    const { buffer } = this.memory;
    this.#bytes = new Uint8Array(buffer);
    this.#view = new DataView(buffer);
    this.#numbers = new Float64Array(buffer, this.#numbersAddress, numberCount);
  }

  #checked(raw: Export): Export {
    return (...args) => {
      if (this.#crash) throw this.#crash;
      let result: unknown;
      try {
        result = raw(...args);
      } catch (cause) {
        // Go's stack was unwound behind its back, as when memory runs out, so it cannot be entered again.
        throw (this.#crash = new FxError("internal", `the engine has stopped (${String(cause)}); call init again`, { cause }));
      }
      const failure = this.#failure;
      if (!failure) return result;
      this.#failure = undefined;
      throw failure;
    };
  }
}
