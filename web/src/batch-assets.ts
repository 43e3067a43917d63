import { FxError } from "./error.js";
import type { Module } from "./module.js";

/** One of a texture's ever smaller copies. */
export interface Level {
  width: number;
  height: number;
  /** Premultiplied red, green, blue and alpha, from the top left. A view of the engine's memory: use it at once. */
  pixels: Uint8Array;
}

/** A picture that batches name. It never changes, so upload it once and know it again by its `id`. */
export class Texture {
  /** No other texture or mesh of the runtime ever has the same. */
  readonly id: number;
  readonly #module: Module;

  /** @internal */
  constructor(module: Module, id: number) {
    this.#module = module;
    this.id = id;
  }

  /** How many levels it has. The last is one pixel. */
  get levels(): number {
    this.#module.call.textureLevel(this.id, 0);
    return this.#module.numbers[4] ?? 0;
  }

  /** Gives a level, from 0 for the largest. */
  level(level = 0): Level {
    if (!Number.isInteger(level)) throw new FxError("argument", `a level is a whole number, not ${level}`);
    this.#module.call.textureLevel(this.id, level);
    const [address = 0, length = 0, width = 0, height = 0] = this.#module.numbers;
    return { width, height, pixels: this.#module.bytes.subarray(address, address + length) };
  }
}

/** A mesh's arrays. They are views of the engine's memory: use them at once. */
export interface MeshData {
  /** Eight floats each: position, normal and UV. */
  vertices: Float32Array;
  /** Three for each triangle, anticlockwise as seen from outside. */
  indices: Uint32Array;
  /** Red, green, blue and alpha for each vertex, not premultiplied, if it has colours. */
  colors: Uint8Array | undefined;
}

/** A shape that batches name. It never changes, so upload it once and know it again by its `id`. */
export class Mesh {
  /** No other texture or mesh of the runtime ever has the same. */
  readonly id: number;
  readonly #module: Module;

  /** @internal */
  constructor(module: Module, id: number) {
    this.#module = module;
    this.id = id;
  }

  /** Gives its arrays. */
  data(): MeshData {
    this.#module.call.meshData(this.id);
    const [vertices = 0, vertexCount = 0, indices = 0, indexCount = 0, colors = 0, colorCount = 0] = this.#module.numbers;
    const { buffer } = this.#module.bytes;
    return {
      vertices: new Float32Array(buffer, vertices, 8 * vertexCount),
      indices: new Uint32Array(buffer, indices, indexCount),
      colors: colorCount > 0 ? new Uint8Array(buffer, colors, 4 * colorCount) : undefined,
    };
  }
}
