import { Mesh, Texture } from "../batch-assets.js";
import { FxError } from "../error.js";
import type { Module } from "../module.js";
import { Geometry, instanceLayout } from "./geometry.js";
import { Shader } from "./shader.js";
import type { GameState } from "./state.js";

/** A texture of float rows, with the floats that it holds. */
export interface Table {
  texture: WebGLTexture;
  floats: Float32Array;
}

/** WebGL's copies of one runtime's textures, meshes and shaders. Each is made when it is first drawn, and goes with its effect. */
export class Library {
  readonly #gl: WebGL2RenderingContext;
  readonly #module: Module;
  readonly #onEmpty: () => void;
  /** A texture's number is negative for its precise copy. */
  readonly #textures = new Map<number, WebGLTexture>();
  readonly #tables = new Map<number, Table>();
  readonly #meshes = new Map<number, Geometry>();
  readonly #shaders = new Map<number, Shader>();

  constructor(gl: WebGL2RenderingContext, module: Module, onEmpty: () => void) {
    this.#gl = gl;
    this.#module = module;
    this.#onEmpty = onEmpty;
    module.releaseListeners.add(this.#release);
  }

  shader(number: number): Shader {
    let shader = this.#shaders.get(number);
    if (!shader) {
      this.#module.call.shaderText(number);
      this.#shaders.set(number, (shader = new Shader(this.#gl, this.#module.text)));
    }
    return shader;
  }

  mesh(number: number): Geometry {
    let mesh = this.#meshes.get(number);
    if (!mesh) this.#meshes.set(number, (mesh = new Geometry(this.#gl, instanceLayout, new Mesh(this.#module, number).data())));
    return mesh;
  }

  /** A new one is uploaded through the active unit. */
  texture(state: GameState, number: number, precise: boolean): WebGLTexture {
    const key = precise ? -number : number;
    let texture = this.#textures.get(key);
    if (!texture) this.#textures.set(key, (texture = upload(this.#gl, state, new Texture(this.#module, number), precise)));
    return texture;
  }

  /** Gives the table of a texture's regions. */
  table(number: number): Table {
    let table = this.#tables.get(number);
    if (!table) this.#tables.set(number, (table = { texture: this.#gl.createTexture(), floats: new Float32Array() }));
    return table;
  }

  /** Stops following the runtime, and deletes nothing: for a lost context. */
  abandon(): void {
    this.#module.releaseListeners.delete(this.#release);
  }

  free(): void {
    this.abandon();
    for (const all of [this.#textures, this.#tables, this.#meshes, this.#shaders]) for (const key of all.keys()) this.#delete(Math.abs(key));
  }

  readonly #release = (number: number): void => {
    this.#delete(number);
    if (this.#textures.size + this.#tables.size + this.#meshes.size + this.#shaders.size === 0) this.#onEmpty();
  };

  #delete(number: number): void {
    for (const texture of [take(this.#textures, number), take(this.#textures, -number), take(this.#tables, number)?.texture]) {
      if (texture) this.#gl.deleteTexture(texture);
    }
    take(this.#meshes, number)?.free();
    take(this.#shaders, number)?.free();
  }
}

function take<T>(all: Map<number, T>, key: number): T | undefined {
  const value = all.get(key);
  all.delete(key);
  return value;
}

/** Sends the texture's own levels: each driver would generate different ones. */
function upload(gl: WebGL2RenderingContext, state: GameState, source: Texture, precise: boolean): WebGLTexture {
  const { levels } = source;
  const { width, height } = source.level();
  const longest = gl.getParameter(gl.MAX_TEXTURE_SIZE) as number | null;
  if (longest !== null && Math.max(width, height) > longest) {
    throw new FxError("argument", `a texture is ${width}×${height} pixels; this device takes at most ${longest} a side`);
  }
  const texture = gl.createTexture();
  state.unpackPlainly();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texStorage2D(gl.TEXTURE_2D, levels, precise ? gl.RGBA16F : gl.RGBA8, width, height);
  for (let n = 0; n < levels; n++) {
    const level = source.level(n);
    const pixels = precise ? new Float32Array(level.pixels).map((byte) => byte / 255) : level.pixels;
    gl.texSubImage2D(gl.TEXTURE_2D, n, 0, 0, level.width, level.height, gl.RGBA, precise ? gl.FLOAT : gl.UNSIGNED_BYTE, pixels);
  }
  return texture;
}
