import { startDecoders, type Decode } from "./decoders.js";
import { FxError } from "./error.js";
import type { Module } from "./module.js";
import { read } from "./source.js";
import { builtinTextures } from "./textures.js";

const missing = -1;

/** What one try at loading asked for and could not have. */
interface Wanted {
  textures: Set<string>;
  decoders: boolean;
  failure?: FxError;
}

/**
 * Fetches what the module leaves out, when an effect first needs it: a built-in texture, or the decoders of formats
 * other than PNG and OBJ. The browser decodes no picture, so pixels and checksums are those of a native game.
 */
export class Assets {
  readonly #folder: string | undefined;
  readonly #urls = new Map(Object.entries(builtinTextures()));
  readonly #textures = new Map<string, Uint8Array>();
  readonly #fetching = new Map<string, Promise<void>>();
  #decoders: WebAssembly.Module | undefined;
  #decode: Decode | undefined;
  #wanted: Wanted = { textures: new Set(), decoders: false };

  /** `folder` holds a copy of the package's dist folder, if the files are not beside its scripts. */
  constructor(folder?: string | URL) {
    this.#folder = folder === undefined ? undefined : String(folder).replace(/([^/])$/, "$1/");
  }

  /** The functions that Go's package host imports. None may throw, which would stop the engine. */
  imports(module: Module): WebAssembly.ModuleImports {
    let pending: Uint8Array | undefined;
    const offer = (answer: Uint8Array | undefined): number => {
      pending = answer;
      return answer?.length ?? missing;
    };
    return {
      builtinNames: () => offer(new TextEncoder().encode([...this.#urls.keys()].join(" "))),
      builtinTexture: (address: number, size: number) => offer(this.#texture(module.readText(address, size))),
      decode: (address: number, size: number) => offer(this.#reply(module.bytes.subarray(address >>> 0, (address >>> 0) + size))),
      take(address: number) {
        if (pending) module.bytes.set(pending, address >>> 0);
        pending = undefined;
      },
    };
  }

  /** Calls `load`. If it fails for want of something, fetches that and calls it again, since Go cannot wait for a fetch. */
  async supply<T>(load: () => T): Promise<T> {
    let decode: Decode | undefined;
    for (;;) {
      const wanted: Wanted = { textures: new Set(), decoders: false };
      this.#wanted = wanted;
      this.#decode = decode;
      try {
        return load();
      } catch (error) {
        if (wanted.failure) throw wanted.failure;
        if (wanted.textures.size === 0 && !wanted.decoders) throw error;
      } finally {
        this.#decode = undefined;
      }
      [decode] = await Promise.all([wanted.decoders ? this.#startDecoders() : decode, ...[...wanted.textures].map((name) => this.#fetchTexture(name))]);
    }
  }

  #texture(name: string): Uint8Array | undefined {
    const png = this.#textures.get(name);
    if (!png) this.#wanted.textures.add(name);
    return png;
  }

  #reply(request: Uint8Array): Uint8Array | undefined {
    try {
      this.#wanted.decoders = !this.#decode;
      return this.#wanted.failure ? undefined : this.#decode?.(request);
    } catch (cause) {
      this.#wanted.failure = new FxError("load", `a texture or mesh could not be decoded (${String(cause)})`, { cause });
      return undefined;
    }
  }

  #fetchTexture(name: string): Promise<void> {
    return this.#fetchOnce(`textures/${name}.png`, this.#urls.get(name), (bytes) => {
      if (String.fromCharCode(...bytes.subarray(1, 4)) !== "PNG") throw new Error("it is not a PNG image");
      this.#textures.set(name, bytes);
    });
  }

  async #startDecoders(): Promise<Decode> {
    while (!this.#decoders) {
      await this.#fetchOnce("decoders.wasm", new URL("./decoders.wasm", import.meta.url), async (bytes) => {
        this.#decoders = await WebAssembly.compile(bytes as Uint8Array<ArrayBuffer>);
      });
    }
    return startDecoders(this.#decoders);
  }

  /** Loads that run together share a fetch. One that fails is forgotten, so that a later load tries again. */
  #fetchOnce(path: string, beside: URL | undefined, keep: (bytes: Uint8Array) => void | Promise<void>): Promise<void> {
    const fetchAndKeep = async (): Promise<void> => {
      const { name, bytes } = await read(this.#folder === undefined ? (beside ?? path) : this.#folder + path, path);
      try {
        await keep(bytes);
      } catch (cause) {
        throw new FxError("load", `cannot load ${name}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
      }
    };
    const fetching = this.#fetching.get(path) ?? fetchAndKeep().finally(() => this.#fetching.delete(path));
    this.#fetching.set(path, fetching);
    return fetching;
  }
}
