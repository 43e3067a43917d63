import { FxError, type Camera, type Instance } from "../index.js";
import { Renderer } from "../webgl/index.js";
import { ClearLayer } from "./clear-layer.js";

/** Red, green and blue, from 0 to 1. */
export type Backdrop = readonly [number, number, number];

/** Draws whole pictures of an effect in a canvas, with a WebGL context of its own. */
export class Painter {
  readonly canvas: HTMLCanvasElement;
  readonly #gl: WebGL2RenderingContext;
  readonly #renderer: Renderer;
  readonly #largestSide: number;
  #layer: ClearLayer | undefined;

  /** `onRestored` is called when a lost context is back, and pictures have to be painted again. */
  constructor(canvas: HTMLCanvasElement, onRestored: () => void) {
    const gl = canvas.getContext("webgl2", { antialias: false, depth: false });
    if (!gl) throw new FxError("internal", "cannot draw effects: this browser has no WebGL 2, or has it turned off");
    this.canvas = canvas;
    this.#gl = gl;
    this.#renderer = new Renderer(gl);
    this.#largestSide = Math.min(4096, (gl.getParameter(gl.MAX_TEXTURE_SIZE) as number | null) ?? 2048);
    canvas.addEventListener("webglcontextlost", (event) => {
      // Without this the browser never restores it.
      event.preventDefault();
      this.#layer = undefined;
    });
    canvas.addEventListener("webglcontextrestored", onRestored);
  }

  /** Gives the size in the device's pixels of a box in CSS pixels. A huge box gets fewer. */
  pixelsFor(width: number, height: number): [width: number, height: number] {
    const ratio = Math.min(devicePixelRatio, this.#largestSide / Math.max(width, height));
    return [Math.max(1, Math.round(width * ratio)), Math.max(1, Math.round(height * ratio))];
  }

  /** Paints at the canvas's bottom left, over a colour or else over nothing. Returns false while the context is lost. */
  paint(instance: Instance, camera: Camera, width: number, height: number, backdrop?: Backdrop): boolean {
    const gl = this.#gl;
    if (gl.isContextLost()) return false;
    const layer = backdrop ? undefined : (this.#layer ??= new ClearLayer(gl));
    if (layer) layer.bind();
    else gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, 0, width, height);
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(0, 0, width, height);
    if (backdrop) gl.clearColor(...backdrop, 1);
    else gl.clearColor(0, 0, 0, 0);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.disable(gl.SCISSOR_TEST);
    this.#renderer.draw(instance.frame(camera));
    layer?.copyToCanvas();
    return true;
  }
}
