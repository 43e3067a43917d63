import type { Module } from "../module.js";
import { useBlend } from "./blends.js";
import { Op, type Box } from "./commands.js";
import { instanceLayout, noLayout, strip2DLayout, strip3DLayout, type Geometry } from "./geometry.js";
import type { Library } from "./library.js";
import type { Output } from "./output.js";
import type { Resources } from "./resources.js";
import { update, type Shader } from "./shader.js";
import type { GameState } from "./state.js";

const nearest = 1;
const gradientWidth = 256;

/** Makes the WebGL calls for one list of commands, which lies in the engine's memory. */
export class Runner {
  readonly #gl: WebGL2RenderingContext;
  readonly #resources: Resources;
  readonly #state: GameState;
  readonly #output: Output;
  readonly #module: Module;
  readonly #library: Library;
  /** The address of the next word. */
  #at = 0;
  #shader: Shader | undefined;
  /** Has a bit for each of that shader's samplers that has been given a texture. */
  #bound = 0;

  constructor(resources: Resources, state: GameState, output: Output, module: Module) {
    this.#gl = resources.gl;
    this.#resources = resources;
    this.#state = state;
    this.#output = output;
    this.#module = module;
    this.#library = resources.library(module);
  }

  run(address: number, words: number): void {
    for (this.#at = address; this.#at < address + 4 * words; ) this.#step(this.#word());
  }

  // Arguments are read in the order that they are written here.
  #step(op: number): void {
    const gl = this.#gl;
    switch (op) {
      case Op.picture:
        this.#output.usePicture(this.#box(), this.#flag());
        break;
      case Op.target:
        this.#output.useTarget(this.#word(), this.#word(), this.#word(), this.#box(), this.#flag(), this.#flag());
        break;
      case Op.copy:
        this.#output.copy(this.#word(), this.#word(), this.#box());
        break;
      case Op.blend:
        useBlend(gl, this.#word());
        break;
      case Op.shader:
        this.#shader = this.#library.shader(this.#word());
        this.#shader.use(this.#floats(this.#word()));
        this.#bound = 0;
        break;
      case Op.texture:
        this.#bind(this.#activate(), this.#library.texture(this.#state, this.#word(), this.#flag()), this.#word());
        break;
      case Op.read:
        this.#read(this.#activate(), this.#word(), this.#word());
        break;
      case Op.table:
        this.#table(this.#activate(), this.#word(), this.#word(), this.#word());
        break;
      case Op.gradient:
        this.#gradient(this.#activate());
        break;
      case Op.quads:
        gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, this.#fill(this.#address(), this.#word(), this.#resources.geometry(instanceLayout)));
        break;
      case Op.strip2D:
      case Op.strip3D: {
        const geometry = this.#resources.geometry(op === Op.strip2D ? strip2DLayout : strip3DLayout);
        gl.drawArrays(gl.TRIANGLE_STRIP, 0, this.#fill(this.#address(), this.#word(), geometry));
        break;
      }
      case Op.mesh:
        this.#drawMesh(this.#address(), this.#word(), this.#library.mesh(this.#word()));
        break;
      case Op.cover:
        this.#shader?.readUnits(this.#bound);
        this.#resources.geometry(noLayout).bind();
        gl.drawArrays(gl.TRIANGLES, 0, 3);
    }
  }

  #word(): number {
    this.#at += 4;
    return this.#module.view.getInt32(this.#at - 4, true);
  }

  #flag(): boolean {
    return this.#word() !== 0;
  }

  #box(): Box {
    return [this.#word(), this.#word(), this.#word(), this.#word()];
  }

  /** The high word is always 0. */
  #address(): number {
    const low = this.#word() >>> 0;
    this.#at += 4;
    return low;
  }

  #floats(count: number): Float32Array {
    this.#at += 4 * count;
    return new Float32Array(this.#module.bytes.buffer, this.#at - 4 * count, count);
  }

  /** Reads a sampler's number, and makes its unit the active one. */
  #activate(): number {
    const unit = this.#word();
    this.#state.activate(unit);
    this.#bound |= 1 << unit;
    return unit;
  }

  #bind(unit: number, texture: WebGLTexture | null, sampling: number): void {
    this.#gl.bindTexture(this.#gl.TEXTURE_2D, texture);
    this.#gl.bindSampler(unit, this.#resources.sampler(sampling));
  }

  #read(unit: number, role: number, sampling: number): void {
    this.#bind(unit, this.#output.texture(role), this.#output.needsNearest(role) ? nearest : sampling);
  }

  #table(unit: number, owner: number, width: number, height: number): void {
    const gl = this.#gl;
    const floats = this.#floats(4 * width * height);
    // A texture's regions seldom change, so they are kept with it.
    const kept = owner ? this.#library.table(owner) : undefined;
    this.#bind(unit, kept?.texture ?? this.#resources.scratch(unit), nearest);
    if (kept && kept.floats.length !== floats.length) kept.floats = floats.slice();
    else if (kept && !update(kept.floats, floats, 0)) return;
    this.#state.unpackPlainly();
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, width, height, 0, gl.RGBA, gl.FLOAT, floats);
  }

  #gradient(unit: number): void {
    const gl = this.#gl;
    const texels = this.#module.bytes.subarray(this.#at, (this.#at += 4 * gradientWidth));
    this.#bind(unit, this.#resources.scratch(unit), 0);
    this.#state.unpackPlainly();
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, gradientWidth, 1, 0, gl.RGBA, gl.UNSIGNED_BYTE, texels);
  }

  /** Readies a draw of some items, and gives their count back. */
  #fill(address: number, count: number, geometry: Geometry): number {
    this.#shader?.readUnits(this.#bound);
    geometry.fill(this.#module.bytes, address, count);
    return count;
  }

  #drawMesh(address: number, count: number, mesh: Geometry): void {
    const gl = this.#gl;
    gl.drawElementsInstanced(gl.TRIANGLES, mesh.indexCount, gl.UNSIGNED_INT, 0, this.#fill(address, count, mesh));
  }
}
