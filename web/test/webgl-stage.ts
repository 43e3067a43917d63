// What the WebGL renderer's tests draw with. All of makeStage runs in the page.
import type { Frame, Runtime } from "fxeditor";
import type { DrawOptions } from "fxeditor/webgl";

/** One of the pictures of the Go program in pictures/. */
export interface Picture {
  name: string;
  file: string;
  effect?: string;
  scene: number;
  depth?: { width: number; height: number; distances: number[] };
}

export interface Pictures {
  time: number;
  wall: number;
  presets: Picture[];
  scenes: Picture[];
  special: Record<"everyPass" | "hidden" | "soft" | "glowing" | "faded", Picture>;
}

/** How two pictures differ, as in internal/draw/opengl/agreement_test.go. */
export interface Difference {
  drawn: number;
  mean: number;
  percentFar: number;
}

/** What is drawn in. Without a format it is the canvas. */
export interface Setup {
  attributes?: WebGLContextAttributes;
  format?: "RGBA8" | "SRGB8_ALPHA8" | "RGBA16F";
  depth?: "DEPTH_COMPONENT16" | "DEPTH_COMPONENT24" | "DEPTH24_STENCIL8";
  samples?: number;
  /** How far the viewport is from each side. */
  margin?: number;
  /** Hides the extensions for float targets. */
  noFloats?: boolean;
  flipY?: boolean;
}

export type Stage = Awaited<ReturnType<typeof makeStage>>;

export async function makeStage(folder: string) {
  const { init } = await import("fxeditor");
  const { Renderer } = await import("fxeditor/webgl");
  const width = 240;
  const height = 180;
  const bytes = async (file: string) => new Uint8Array(await (await fetch(`${folder}/${file}`)).arrayBuffer());
  const backdrop = await bytes("backdrop.rgba");
  const pictures = (await (await fetch(`${folder}/index.json`)).json()) as Pictures;
  const fx = await init();
  const withScenes = await init({ wasm: `${folder}/scenes.wasm` });

  /** The scenes are no effects, so this reaches past the package's types. */
  async function sceneFrame(number: number): Promise<Frame> {
    const { module } = withScenes as Runtime & { module: { call: { testScene(number: number): number } } };
    const path = "/web/dist/frame.js";
    const inner = (await import(path)) as { Frame: new (owner: object) => { build(camera: object): Frame } };
    return new inner.Frame({ module, id: module.call.testScene(number) }).build({});
  }

  async function frameOf(picture: Picture): Promise<Frame> {
    if (picture.effect === undefined) return sceneFrame(picture.scene);
    const effect = await fx.load(new TextEncoder().encode(picture.effect));
    const playing = effect.play();
    playing.seek(pictures.time);
    return playing.frame(effect.camera ?? {});
  }

  function compare(got: Uint8Array, want: Uint8Array): Difference {
    let [drawn, sum, far] = [0, 0, 0];
    for (let i = 0; i < got.length; i += 4) {
      const channels = [i, i + 1, i + 2, i + 3];
      if (channels.every((c) => got[c] === backdrop[c] && want[c] === backdrop[c])) continue;
      const differences = channels.map((c) => Math.abs((got[c] ?? 0) - (want[c] ?? 0)));
      drawn++;
      sum += differences.reduce((a, b) => a + b);
      far += Number(Math.max(...differences) > 8);
    }
    return { drawn, mean: sum / 4 / drawn, percentFar: (100 * far) / (width * height) };
  }

  const flipped = (pixels: Uint8Array) => pixels.map((_, i) => pixels[(height - 1 - Math.floor(i / 4 / width)) * 4 * width + (i % (4 * width))] ?? 0);
  const decode = (v: number) => (v < 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4);
  const encode = (v: number) => (v < 0.0031308 ? 12.92 * v : 1.055 * v ** (1 / 2.4) - 0.055);

  function surface(setup: Setup = {}) {
    const { format, margin = 0, samples = 0 } = setup;
    const size = [width + 2 * margin, height + 2 * margin] as const;
    const context = new OffscreenCanvas(...size).getContext("webgl2", { antialias: false, ...setup.attributes });
    if (!context) throw new Error("no WebGL 2");
    const gl = context;
    if (setup.noFloats) gl.getExtension = new Proxy(gl.getExtension.bind(gl), { apply: (get, _, [name]: [string]): unknown => (name.includes("float") ? null : get(name)) });
    const renderer = new Renderer(gl);

    function framebuffer(count: number, depth?: Setup["depth"]): WebGLFramebuffer | null {
      if (!format) return null;
      gl.getExtension("EXT_color_buffer_float");
      const made = gl.createFramebuffer();
      gl.bindFramebuffer(gl.FRAMEBUFFER, made);
      for (const name of depth ? [format, depth] : [format]) {
        const buffer = gl.createRenderbuffer();
        gl.bindRenderbuffer(gl.RENDERBUFFER, buffer);
        gl.renderbufferStorageMultisample(gl.RENDERBUFFER, count, gl[name], ...size);
        const at = name === "DEPTH24_STENCIL8" ? gl.DEPTH_STENCIL_ATTACHMENT : gl.DEPTH_ATTACHMENT;
        gl.framebufferRenderbuffer(gl.FRAMEBUFFER, name === format ? gl.COLOR_ATTACHMENT0 : at, gl.RENDERBUFFER, buffer);
      }
      return made;
    }
    const resolved = framebuffer(0);
    const target = framebuffer(samples, setup.depth);

    function texture(internal: GLenum, w: number, h: number, data: Float32Array, components: GLenum = gl.RGBA): WebGLTexture {
      const made = gl.createTexture();
      gl.bindTexture(gl.TEXTURE_2D, made);
      gl.texImage2D(gl.TEXTURE_2D, 0, internal, w, h, 0, components, gl.FLOAT, data);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
      return made;
    }

    const isLinear = format === "SRGB8_ALPHA8" || format === "RGBA16F";
    const floats = Float32Array.from(setup.flipY ? backdrop : flipped(backdrop), (byte) => (isLinear ? decode(byte / 255) : byte / 255));
    const backdropTexture = () => texture(gl.RGBA16F, width, height, floats);
    let painter: { program: WebGLProgram; texture: WebGLTexture } | undefined;

    /** Binds the target and fills its viewport with the backdrop. */
    function paint(): void {
      if (!painter || !gl.isProgram(painter.program)) {
        painter = { program: gl.createProgram(), texture: backdropTexture() };
        const vertex = "void main() { gl_Position = vec4((gl_VertexID & 1) * 4 - 1, (gl_VertexID & 2) * 2 - 1, 0, 1); }";
        const fragment = `uniform highp sampler2D t; out highp vec4 c; void main() { c = texelFetch(t, ivec2(gl_FragCoord.xy) - ${margin}, 0); }`;
        for (const [kind, text] of [[gl.VERTEX_SHADER, vertex], [gl.FRAGMENT_SHADER, fragment]] as const) {
          const shader = gl.createShader(kind);
          if (!shader) throw new Error("no shader");
          gl.shaderSource(shader, `#version 300 es\n${text}`);
          gl.compileShader(shader);
          gl.attachShader(painter.program, shader);
        }
        gl.linkProgram(painter.program);
      }
      gl.bindFramebuffer(gl.FRAMEBUFFER, target);
      gl.viewport(margin, margin, width, height);
      gl.useProgram(painter.program);
      gl.bindTexture(gl.TEXTURE_2D, painter.texture);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
    }

    /** Gives the viewport as sRGB bytes from the top left. It throws if WebGL has had an error. */
    function read(): Uint8Array {
      if (format) {
        gl.bindFramebuffer(gl.READ_FRAMEBUFFER, target);
        gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, resolved);
        gl.blitFramebuffer(0, 0, ...size, 0, 0, ...size, gl.COLOR_BUFFER_BIT, gl.NEAREST);
      }
      gl.bindFramebuffer(gl.READ_FRAMEBUFFER, resolved);
      const raw = new (format === "RGBA16F" ? Float32Array : Uint8Array)(4 * width * height);
      gl.readPixels(margin, margin, width, height, gl.RGBA, raw instanceof Uint8Array ? gl.UNSIGNED_BYTE : gl.FLOAT, raw);
      const error = gl.getError();
      if (error !== gl.NO_ERROR) throw new Error(`WebGL error 0x${error.toString(16)}`);
      const pixels = raw instanceof Uint8Array ? raw : Uint8Array.from(raw, (v) => Math.round(255 * encode(Math.min(Math.max(v, 0), 1))));
      return setup.flipY ? pixels : flipped(pixels);
    }

    /** Draws a picture's frame over the backdrop, after `prepare`, and compares the result with it. */
    async function check(picture: Picture, options: DrawOptions = {}, prepare?: (frame: Frame) => DrawOptions): Promise<Difference> {
      const [frame, want] = [await frameOf(picture), await bytes(picture.file)];
      const { depth } = picture;
      const rows = depth?.distances.map((_, i, all) => all[(depth.height - 1 - Math.floor(i / depth.width)) * depth.width + (i % depth.width)] ?? 0);
      const scene = depth && { depth: texture(gl.R32F, depth.width, depth.height, new Float32Array(rows ?? []), gl.RED), holdsDistances: true };
      paint();
      renderer.draw(frame, { scene, flipY: setup.flipY, colorSpace: format === "RGBA16F" ? "linear" : undefined, ...options, ...prepare?.(frame) });
      return compare(read(), want);
    }

    /** Gives the depth buffer's value at the pictures' wall. */
    function wallDepth(frame: Frame): number {
      const { 10: a = 0, 11: c = 0, 14: b = 0, 15: e = 0 } = frame.matrices(width / height).projection;
      return ((b - a * pictures.wall) / (e - c * pictures.wall) + 1) / 2;
    }

    const close = () => gl.getExtension("WEBGL_lose_context")?.loseContext();
    return { gl, renderer, paint, read, check, texture, backdropTexture, wallDepth, close };
  }

  return { fx, Renderer, pictures, width, height, backdrop, bytes, frameOf, compare, surface };
}
