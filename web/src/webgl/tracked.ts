// Browsers answer getParameter for most numbers by waiting for the GPU process, which would stall each draw.
// So those that a renderer changes are asked for once, and then followed by wrapping the context's own setters.
import type { Box } from "./commands.js";

/** A context's present settings. */
export interface Settings {
  blendFunc: [sourceColor: GLenum, targetColor: GLenum, sourceAlpha: GLenum, targetAlpha: GLenum];
  blendEquation: [color: GLenum, alpha: GLenum];
  colorMask: [red: boolean, green: boolean, blue: boolean, alpha: boolean];
  viewport: Box;
  scissor: Box;
  depthMask: boolean;
  depthFunc: GLenum;
  frontFace: GLenum;
  frontStencilMask: number;
  backStencilMask: number;
}

type Setter =
  | `blend${"Func" | "Equation"}${"" | "Separate"}`
  | `stencilMask${"" | "Separate"}`
  | "colorMask"
  | "viewport"
  | "scissor"
  | "depthMask"
  | "depthFunc"
  | "frontFace"
  | "pixelStorei";

const trackers = new WeakMap<WebGL2RenderingContext, Tracker>();

/** Follows one context's settings, for all its renderers and for as long as it lives. */
export class Tracker {
  readonly #gl: WebGL2RenderingContext;
  #settings: Settings | undefined;
  readonly #pixelStore = new Map<GLenum, number | boolean>();

  static of(gl: WebGL2RenderingContext): Tracker {
    const tracker = trackers.get(gl) ?? new Tracker(gl);
    trackers.set(gl, tracker);
    return tracker;
  }

  private constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    gl.canvas.addEventListener("webglcontextlost", () => {
      this.#settings = undefined;
      this.#pixelStore.clear();
    });
    // An array is replaced and never changed, so a shallow copy keeps the settings.
    this.#follow("blendFunc", (s, [source, target]) => (s.blendFunc = [source, target, source, target]));
    this.#follow("blendFuncSeparate", (s, factors) => (s.blendFunc = factors));
    this.#follow("blendEquation", (s, [mode]) => (s.blendEquation = [mode, mode]));
    this.#follow("blendEquationSeparate", (s, modes) => (s.blendEquation = modes));
    this.#follow("colorMask", (s, mask) => (s.colorMask = mask));
    this.#follow("viewport", (s, box) => (s.viewport = accepted(box) ?? s.viewport));
    this.#follow("scissor", (s, box) => (s.scissor = accepted(box) ?? s.scissor));
    this.#follow("depthMask", (s, [writes]) => (s.depthMask = writes));
    this.#follow("depthFunc", (s, [test]) => (s.depthFunc = test));
    this.#follow("frontFace", (s, [winding]) => (s.frontFace = winding));
    this.#follow("stencilMask", (s, [mask]) => (s.frontStencilMask = s.backStencilMask = mask));
    this.#follow("stencilMaskSeparate", (s, [face, mask]) => {
      if (face !== gl.BACK) s.frontStencilMask = mask;
      if (face !== gl.FRONT) s.backStencilMask = mask;
    });
    this.#follow("pixelStorei", (_, [name, value]) => this.#pixelStore.set(name, value));
  }

  /** The settings as they are now. The context must not be lost. */
  get settings(): Readonly<Settings> {
    return (this.#settings ??= ask(this.#gl));
  }

  /** One value of `pixelStorei`. Ask for `settings` first. */
  pixelStore(name: GLenum): number | boolean {
    const value = this.#pixelStore.get(name) ?? (this.#gl.getParameter(name) as number | boolean);
    this.#pixelStore.set(name, value);
    return value;
  }

  #follow<Name extends Setter>(name: Name, note: (settings: Settings, args: Parameters<WebGL2RenderingContext[Name]>) => unknown): void {
    type Args = Parameters<WebGL2RenderingContext[Name]>;
    const gl = this.#gl;
    const original = gl[name] as (...args: Args) => void;
    const value = (...args: Args): void => {
      original.apply(gl, args);
      if (this.#settings) note(this.#settings, args);
    };
    Object.defineProperty(gl, name, { value, writable: true, configurable: true });
  }
}

/** WebGL drops a box's fractions, and refuses a negative size. */
function accepted([x, y, width, height]: Box): Box | undefined {
  return (width | 0) < 0 || (height | 0) < 0 ? undefined : [x | 0, y | 0, width | 0, height | 0];
}

function ask(gl: WebGL2RenderingContext): Settings {
  const number = (name: GLenum): number => gl.getParameter(name) as number;
  const box = (name: GLenum): Box => [...(gl.getParameter(name) as Int32Array)] as Box;
  return {
    blendFunc: [number(gl.BLEND_SRC_RGB), number(gl.BLEND_DST_RGB), number(gl.BLEND_SRC_ALPHA), number(gl.BLEND_DST_ALPHA)],
    blendEquation: [number(gl.BLEND_EQUATION_RGB), number(gl.BLEND_EQUATION_ALPHA)],
    colorMask: gl.getParameter(gl.COLOR_WRITEMASK) as Settings["colorMask"],
    viewport: box(gl.VIEWPORT),
    scissor: box(gl.SCISSOR_BOX),
    depthMask: gl.getParameter(gl.DEPTH_WRITEMASK) as boolean,
    depthFunc: number(gl.DEPTH_FUNC),
    frontFace: number(gl.FRONT_FACE),
    frontStencilMask: number(gl.STENCIL_WRITEMASK),
    backStencilMask: number(gl.STENCIL_BACK_WRITEMASK),
  };
}
