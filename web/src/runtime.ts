import { Assets } from "./assets.js";
import { Effect } from "./effect.js";
import { Module } from "./module.js";
import { requireSimd } from "./simd.js";
import { read, type Source } from "./source.js";

/** The engine. One is enough for a page. */
export class Runtime {
  /** @internal */
  readonly module: Module;
  readonly #assets: Assets;

  /** @internal */
  constructor(module: Module, assets: Assets) {
    this.module = module;
    this.#assets = assets;
  }

  /** Loads a bundle, or an effect file that names no other file. */
  async load(source: Source): Promise<Effect> {
    const { bytes } = await read(source, "effect");
    return this.#assets.supply(() => new Effect(this.module, this.module.call.load(this.module.write("effect", bytes))));
  }
}

/** How the engine starts. */
export interface InitOptions {
  /** The package's fxeditor.wasm, if it is not beside the package's scripts. */
  wasm?: Source;
  /** The folder with the package's textures/ and decoders.wasm, if they are not beside its scripts. */
  assets?: string | URL;
}

/** Starts the engine. */
export async function init(options: InitOptions = {}): Promise<Runtime> {
  requireSimd();
  const { bytes } = await read(options.wasm ?? new URL("./fxeditor.wasm", import.meta.url), "fxeditor.wasm");
  const assets = new Assets(options.assets);
  return new Runtime(await Module.start(await WebAssembly.compile(bytes as Uint8Array<ArrayBuffer>), assets), assets);
}
