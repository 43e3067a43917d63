import { object } from "./arguments.js";
import { Assets } from "./assets.js";
import { HeightField, TileMap, type HeightFieldOptions, type TileMapOptions } from "./collision.js";
import { Effect } from "./effect.js";
import { FxError } from "./error.js";
import { Module } from "./module.js";
import { requireSimd } from "./simd.js";
import { isSource, read, type Source } from "./source.js";
import { World } from "./world.js";

/** What a runtime holds. */
export interface MemoryUse {
  /** The size of its WebAssembly memory, which is reused but never shrinks. */
  bytes: number;
  /** The objects that have not been freed, and the effects that its worlds are playing. */
  objects: number;
}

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
    const { name, bytes } = await read(source, "effect");
    const path = name.replace(/[?#].*/s, "").replaceAll("\\", "/");
    return this.#assets.supply(() => new Effect(this.module, this.module.call.load(this.module.write(path, bytes))));
  }

  /** Makes an empty world. */
  createWorld(): World {
    return new World(this.module, this.module.call.newWorld());
  }

  /** Makes a tile map, for `setCollision`. */
  createTileMap(options: TileMapOptions): TileMap {
    return new TileMap(this.module, object(options, "the options"));
  }

  /** Makes a height field, for `setCollision`. */
  createHeightField(options: HeightFieldOptions): HeightField {
    return new HeightField(this.module, object(options, "the options"));
  }

  /** Says what the runtime holds, as when looking for a leak. */
  memory(): MemoryUse {
    return { bytes: this.module.bytes.length, objects: this.module.call.objects() };
  }
}

/** How the engine starts. */
export interface InitOptions {
  /** The package's fxeditor.wasm, if it is not beside the package's scripts. */
  wasm?: Source;
  /** The folder with the package's textures/ and decoders.wasm, if they are not beside its scripts. */
  assets?: string | URL;
}

/** Starts the engine. Each call gives a runtime of its own, with its own memory. */
export async function init(options: InitOptions | Source = {}): Promise<Runtime> {
  requireSimd();
  const { wasm, assets: folder }: InitOptions = isSource(options) ? { wasm: options } : object(options, "the options");
  const { name, bytes } = await read(wasm ?? new URL("./fxeditor.wasm", import.meta.url), "fxeditor.wasm");
  const assets = new Assets(folder);
  try {
    return new Runtime(await Module.start(await WebAssembly.compile(bytes as Uint8Array<ArrayBuffer>), assets), assets);
  } catch (cause) {
    throw new FxError("load", `cannot start ${name}, which must be this package's fxeditor.wasm: ${String(cause)}`, { cause });
  }
}
