import type { Module } from "../module.js";
import { Framebuffers } from "./framebuffers.js";
import { Geometry, type Layout } from "./geometry.js";
import { Library } from "./library.js";
import { Targets } from "./targets.js";

/** All that a renderer holds in its context until that is lost. Each thing is made when it is first needed. */
export class Resources {
  readonly gl: WebGL2RenderingContext;
  readonly framebuffers: Framebuffers;
  readonly targets: Targets;
  /** Whether half floats can be drawn in. */
  readonly floatTargets: boolean;
  /** Whether 32-bit floats can be filtered. */
  readonly filtersFloats: boolean;
  readonly #libraries = new Map<Module, Library>();
  readonly #geometries = new Map<Layout, Geometry>();
  readonly #samplers = new Map<number, WebGLSampler>();
  readonly #scratch = new Map<number, WebGLTexture>();

  constructor(gl: WebGL2RenderingContext) {
    this.gl = gl;
    this.framebuffers = new Framebuffers(gl);
    this.targets = new Targets(gl);
    this.floatTargets = Boolean(gl.getExtension("EXT_color_buffer_float") ?? gl.getExtension("EXT_color_buffer_half_float"));
    this.filtersFloats = Boolean(gl.getExtension("OES_texture_float_linear"));
  }

  library(module: Module): Library {
    let library = this.#libraries.get(module);
    if (!library) {
      library = new Library(this.gl, module, () => {
        this.#libraries.get(module)?.free();
        this.#libraries.delete(module);
        // With the last effect go the targets and buffers, which may be large.
        if (this.#libraries.size === 0) this.free();
      });
      this.#libraries.set(module, library);
    }
    return library;
  }

  geometry(layout: Layout): Geometry {
    let geometry = this.#geometries.get(layout);
    if (!geometry) this.#geometries.set(layout, (geometry = new Geometry(this.gl, layout)));
    return geometry;
  }

  /** Gives a sampler's texture for what changes with each batch. */
  scratch(sampler: number): WebGLTexture {
    let texture = this.#scratch.get(sampler);
    if (!texture) this.#scratch.set(sampler, (texture = this.gl.createTexture()));
    return texture;
  }

  /** Gives a way to read a texture: bit 0 for nearest, bit 1 for levels, and two bits for each wrap. */
  sampler(sampling: number): WebGLSampler {
    const { gl } = this;
    let sampler = this.#samplers.get(sampling);
    if (sampler) return sampler;
    this.#samplers.set(sampling, (sampler = gl.createSampler()));
    const filters = [gl.LINEAR, gl.NEAREST, gl.LINEAR_MIPMAP_NEAREST, gl.NEAREST_MIPMAP_NEAREST];
    const wraps = [gl.CLAMP_TO_EDGE, gl.REPEAT, gl.MIRRORED_REPEAT];
    gl.samplerParameteri(sampler, gl.TEXTURE_MAG_FILTER, filters[sampling & 1] ?? 0);
    gl.samplerParameteri(sampler, gl.TEXTURE_MIN_FILTER, filters[sampling & 3] ?? 0);
    gl.samplerParameteri(sampler, gl.TEXTURE_WRAP_S, wraps[(sampling >> 2) & 3] ?? 0);
    gl.samplerParameteri(sampler, gl.TEXTURE_WRAP_T, wraps[sampling >> 4] ?? 0);
    return sampler;
  }

  /** Lets go without deleting, since WebGL refuses objects from before a context was lost. */
  abandon(): void {
    for (const library of this.#libraries.values()) library.abandon();
  }

  /** Deletes everything. What is needed afterwards is made again. */
  free(): void {
    this.targets.free();
    for (const library of this.#libraries.values()) library.free();
    for (const geometry of this.#geometries.values()) geometry.free();
    for (const sampler of this.#samplers.values()) this.gl.deleteSampler(sampler);
    for (const texture of this.#scratch.values()) this.gl.deleteTexture(texture);
    for (const all of [this.#libraries, this.#geometries, this.#samplers, this.#scratch]) all.clear();
  }
}
