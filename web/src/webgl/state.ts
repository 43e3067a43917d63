import type { Settings, Tracker } from "./tracked.js";

export function setSwitch(gl: WebGL2RenderingContext, name: GLenum, on: boolean): void {
  if (on) gl.enable(name);
  else gl.disable(name);
}

/** What a game had set when a draw began. Bindings and switches are known to the page, so asking for them does not wait. */
export class GameState {
  readonly settings: Readonly<Settings>;
  readonly framebuffer: WebGLFramebuffer | null;
  readonly scissorTest: boolean;
  readonly depthTest: boolean;
  readonly stencilTest: boolean;

  readonly #gl: WebGL2RenderingContext;
  readonly #tracker: Tracker;
  /** What puts back each change, in the order that they were made. */
  readonly #undo: (() => void)[] = [];
  /** Has a bit for each texture unit that is saved. */
  #savedUnits = 0;
  #savedPixelStore = false;

  constructor(gl: WebGL2RenderingContext, tracker: Tracker) {
    this.#gl = gl;
    this.#tracker = tracker;
    this.settings = { ...tracker.settings };
    this.framebuffer = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING) as WebGLFramebuffer | null;
    this.scissorTest = gl.isEnabled(gl.SCISSOR_TEST);
    this.depthTest = gl.isEnabled(gl.DEPTH_TEST);
    this.stencilTest = gl.isEnabled(gl.STENCIL_TEST);
  }

  /** Saves what every draw may change, and turns off what none uses. Call it before any change. */
  begin(): void {
    const gl = this.#gl;
    const current = gl.getParameter(gl.CURRENT_PROGRAM) as WebGLProgram | null;
    // A program that was deleted while in use goes when another takes its place.
    const program = current && !gl.getProgramParameter(current, gl.DELETE_STATUS) ? current : null;
    const vertexArray = gl.getParameter(gl.VERTEX_ARRAY_BINDING) as WebGLVertexArrayObject | null;
    const buffer = gl.getParameter(gl.ARRAY_BUFFER_BINDING) as WebGLBuffer | null;
    const source = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING) as WebGLFramebuffer | null;
    const unit = gl.getParameter(gl.ACTIVE_TEXTURE) as GLenum;
    const blends = gl.isEnabled(gl.BLEND);
    const turnedOff = [gl.CULL_FACE, gl.SAMPLE_ALPHA_TO_COVERAGE, gl.POLYGON_OFFSET_FILL].filter((name) => gl.isEnabled(name));
    for (const name of turnedOff) gl.disable(name);
    if (this.stencilTest) gl.stencilMask(0);
    this.#undo.push(() => {
      const s = this.settings;
      this.useFramebuffer();
      gl.bindFramebuffer(gl.READ_FRAMEBUFFER, source);
      gl.useProgram(program);
      gl.bindVertexArray(vertexArray);
      gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
      gl.activeTexture(unit);
      gl.viewport(...s.viewport);
      gl.blendFuncSeparate(...s.blendFunc);
      gl.blendEquationSeparate(...s.blendEquation);
      gl.depthMask(s.depthMask);
      gl.depthFunc(s.depthFunc);
      setSwitch(gl, gl.BLEND, blends);
      setSwitch(gl, gl.DEPTH_TEST, this.depthTest);
      for (const name of turnedOff) gl.enable(name);
      if (!this.stencilTest) return;
      gl.stencilMaskSeparate(gl.FRONT, s.frontStencilMask);
      gl.stencilMaskSeparate(gl.BACK, s.backStencilMask);
    });
  }

  /** Returns to the game's framebuffer, scissor and colour mask. */
  useFramebuffer(): void {
    const gl = this.#gl;
    const now = this.#tracker.settings;
    // Binding a framebuffer may end a render pass, even if it is the same one.
    if (gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING) !== this.framebuffer) gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, this.framebuffer);
    setSwitch(gl, gl.SCISSOR_TEST, this.scissorTest);
    if (now.scissor !== this.settings.scissor) gl.scissor(...this.settings.scissor);
    if (now.colorMask !== this.settings.colorMask) gl.colorMask(...this.settings.colorMask);
  }

  /** Makes a texture unit the active one, and free to be changed. */
  activate(unit: number): void {
    const gl = this.#gl;
    gl.activeTexture(gl.TEXTURE0 + unit);
    if (this.#savedUnits & (1 << unit)) return;
    this.#savedUnits |= 1 << unit;
    const texture = gl.getParameter(gl.TEXTURE_BINDING_2D) as WebGLTexture | null;
    const sampler = gl.getParameter(gl.SAMPLER_BINDING) as WebGLSampler | null;
    this.#undo.push(() => {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.bindSampler(unit, sampler);
    });
  }

  /** Has textures uploaded from packed rows, just as they are. */
  unpackPlainly(): void {
    if (this.#savedPixelStore) return;
    this.#savedPixelStore = true;
    const gl = this.#gl;
    const names = [gl.UNPACK_ALIGNMENT, gl.UNPACK_FLIP_Y_WEBGL, gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, gl.UNPACK_ROW_LENGTH, gl.UNPACK_SKIP_ROWS, gl.UNPACK_SKIP_PIXELS];
    for (const name of names) {
      const value = this.#tracker.pixelStore(name);
      const plain = name === gl.UNPACK_ALIGNMENT ? 4 : 0;
      if (Number(value) === plain) continue;
      gl.pixelStorei(name, plain);
      this.#undo.push(() => {
        gl.pixelStorei(name, value);
      });
    }
    const buffer = gl.getParameter(gl.PIXEL_UNPACK_BUFFER_BINDING) as WebGLBuffer | null;
    if (!buffer) return;
    gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, null);
    this.#undo.push(() => {
      gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, buffer);
    });
  }

  /** Puts everything back. */
  restore(): void {
    for (const undo of this.#undo.reverse()) undo();
  }
}
