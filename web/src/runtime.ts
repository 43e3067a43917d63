import { Effect } from "./effect.js";
import { Module } from "./module.js";
import { read, type Source } from "./source.js";

/** The engine. One is enough for a page. */
export class Runtime {
  /** @internal */
  readonly module: Module;

  /** @internal */
  constructor(module: Module) {
    this.module = module;
  }

  /** Loads a bundle, or an effect file that names no other file. */
  async load(source: Source): Promise<Effect> {
    const { bytes } = await read(source, "effect");
    return new Effect(this.module, this.module.call.load(this.module.write("effect", bytes)));
  }
}

/** How the engine starts. */
export interface InitOptions {
  /** The package's fxeditor.wasm, if it is not beside the package's scripts. */
  wasm?: Source;
}

/** Starts the engine. */
export async function init(options: InitOptions = {}): Promise<Runtime> {
  const { bytes } = await read(options.wasm ?? new URL("./fxeditor.wasm", import.meta.url), "fxeditor.wasm");
  return new Runtime(await Module.start(await WebAssembly.compile(bytes as Uint8Array<ArrayBuffer>)));
}
