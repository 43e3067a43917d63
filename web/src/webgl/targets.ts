import type { GameState } from "./state.js";

/** A texture to draw in, and its framebuffer. */
export interface RenderTarget {
  texture: WebGLTexture;
  framebuffer: WebGLFramebuffer;
  /** Where the texture is attached. */
  attachment: GLenum;
  /** The depth that is attached beside its colour. */
  depth: RenderTarget | undefined;
  width: number;
  height: number;
  lastDraw: number;
}

/** How many draws a target may go unused before it is freed. A game draws once for each effect, so this is many frames' worth. */
const lifetime = 4096;

/** A renderer's own targets, by their role and format. Each only grows, so viewports of several sizes reallocate nothing. */
export class Targets {
  readonly #gl: WebGL2RenderingContext;
  readonly #all = new Map<number, RenderTarget>();
  #draws = 0;
  #pictureSize: readonly [number, number] = [0, 0];

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
  }

  /** Gives the size for a target that holds a picture. They all have the same, as WebGL asks of two that are attached together. */
  pictureSize(width: number, height: number): readonly [width: number, height: number] {
    return (this.#pictureSize = [Math.max(width, this.#pictureSize[0]), Math.max(height, this.#pictureSize[1])]);
  }

  /** Gives a target of at least a size. A new one changes unit 0 and the framebuffer that is bound for drawing. */
  get(state: GameState, role: number, format: GLenum, width: number, height: number): RenderTarget {
    const key = role * 0x10000 + format;
    let target = this.#all.get(key);
    if (!target || target.width < width || target.height < height) {
      if (target) this.#delete(key, target);
      target = this.#create(state, format, Math.max(width, target?.width ?? 0), Math.max(height, target?.height ?? 0));
      this.#all.set(key, target);
    }
    target.lastDraw = this.#draws;
    return target;
  }

  /** Has the bound target tested against a depth target, or against none. */
  attachDepth(target: RenderTarget, depth: RenderTarget | undefined): void {
    const gl = this.#gl;
    if (target.depth === depth) return;
    if (target.depth) gl.framebufferTexture2D(gl.DRAW_FRAMEBUFFER, target.depth.attachment, gl.TEXTURE_2D, null, 0);
    if (depth) gl.framebufferTexture2D(gl.DRAW_FRAMEBUFFER, depth.attachment, gl.TEXTURE_2D, depth.texture, 0);
    target.depth = depth;
  }

  /** Counts a draw, and now and then frees what has long gone unused. */
  age(): void {
    if (++this.#draws % (lifetime / 4) !== 0) return;
    for (const [key, target] of this.#all) if (this.#draws - target.lastDraw > lifetime) this.#delete(key, target);
    if (this.#all.size === 0) this.free();
  }

  free(): void {
    for (const [key, target] of this.#all) this.#delete(key, target);
    this.#pictureSize = [0, 0];
  }

  #create(state: GameState, format: GLenum, width: number, height: number): RenderTarget {
    const gl = this.#gl;
    const depths: GLenum[] = [gl.DEPTH_COMPONENT16, gl.DEPTH_COMPONENT24, gl.DEPTH_COMPONENT32F];
    let attachment: GLenum = depths.includes(format) ? gl.DEPTH_ATTACHMENT : gl.COLOR_ATTACHMENT0;
    if (format === gl.DEPTH24_STENCIL8 || format === gl.DEPTH32F_STENCIL8) attachment = gl.DEPTH_STENCIL_ATTACHMENT;
    const texture = gl.createTexture();
    const framebuffer = gl.createFramebuffer();
    state.activate(0);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texStorage2D(gl.TEXTURE_2D, 1, format, width, height);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, framebuffer);
    gl.framebufferTexture2D(gl.DRAW_FRAMEBUFFER, attachment, gl.TEXTURE_2D, texture, 0);
    return { texture, framebuffer, attachment, depth: undefined, width, height, lastDraw: 0 };
  }

  #delete(key: number, target: RenderTarget): void {
    this.#gl.deleteFramebuffer(target.framebuffer);
    this.#gl.deleteTexture(target.texture);
    this.#all.delete(key);
  }
}
