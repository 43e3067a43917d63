import { FxError } from "../error.js";
import type { Frame } from "../frame.js";
import type { DrawOptions } from "./options.js";
import { Output } from "./output.js";
import { checkOptions, describePicture } from "./picture.js";
import { Resources } from "./resources.js";
import { Runner } from "./runner.js";
import { GameState } from "./state.js";
import { Tracker } from "./tracked.js";

/** Draws frames with WebGL 2. One is enough for a context, whatever the number of effects. */
export class Renderer {
  readonly #gl: WebGL2RenderingContext;
  readonly #tracker: Tracker;
  /** Undefined until the first draw, and again once the context is lost. */
  #resources: Resources | undefined;
  #isDisposed = false;

  constructor(gl: WebGL2RenderingContext) {
    if (!(gl as Partial<WebGL2RenderingContext> | null)?.createSampler) {
      throw new FxError("argument", 'a Renderer needs a WebGL 2 context, as canvas.getContext("webgl2") gives');
    }
    this.#gl = gl;
    this.#tracker = Tracker.of(gl);
    gl.canvas.addEventListener("webglcontextlost", this.#onLost);
  }

  /**
   * Draws a frame over what the bound framebuffer holds, in its viewport, with premultiplied colour. It obeys the depth, stencil
   * and scissor tests and the colour mask, writes no depth or stencil, and leaves all WebGL state as it found it.
   * While the context is lost it draws nothing.
   */
  draw(frame: Frame, options: DrawOptions = {}): void {
    if (this.#isDisposed) throw new FxError("freed", "this renderer has been disposed of");
    if (!(frame as Partial<Frame> | undefined)?.build) throw new FxError("argument", "draw needs a frame, as instance.frame(camera) gives");
    checkOptions(options);
    const gl = this.#gl;
    if (gl.isContextLost()) return;
    try {
      this.#draw(frame, options);
    } catch (error) {
      // A context that is lost part way answers null to every question.
      if (!gl.isContextLost()) throw error;
    }
  }

  /** Deletes all that it holds in the context. Disposing of it again does nothing. */
  dispose(): void {
    this.#isDisposed = true;
    this.#gl.canvas.removeEventListener("webglcontextlost", this.#onLost);
    this.#resources?.free();
    this.#resources = undefined;
  }

  #draw(frame: Frame, options: DrawOptions): void {
    const resources = (this.#resources ??= new Resources(this.#gl));
    const state = new GameState(this.#gl, this.#tracker);
    const formats = resources.framebuffers.formats(state.framebuffer);
    const { module, id } = frame.owner;
    module.numbers.set(describePicture(resources, state, formats, options));
    module.call.frameCommands(id);
    const [address = 0, words = 0] = module.numbers;
    resources.targets.age();
    if (words === 0) return;
    state.begin();
    try {
      new Runner(resources, state, new Output(resources, state, formats, options), module).run(address, words);
    } finally {
      state.restore();
    }
  }

  readonly #onLost = (event: Event): void => {
    // Or the browser would never restore it.
    event.preventDefault();
    this.#resources?.abandon();
    this.#resources = undefined;
  };
}
