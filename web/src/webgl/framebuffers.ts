/** What must be known of a game's framebuffer to copy from it. */
export interface Formats {
  /** Sized internal formats, or 0 if there is no such buffer or it cannot be copied. */
  color: GLenum;
  depth: GLenum;
  multisampled: boolean;
  holdsFloats: boolean;
}

interface Known extends Formats {
  /** What was attached, to tell when the rest is out of date. */
  attached: unknown[];
}

/** Describes framebuffers. Asking waits for the GPU process, so each is asked again only when its attachments change. */
export class Framebuffers {
  readonly #gl: WebGL2RenderingContext;
  readonly #known = new WeakMap<object, Known>();

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
  }

  /** Describes the one that is bound for drawing. */
  formats(framebuffer: WebGLFramebuffer | null): Formats {
    const gl = this.#gl;
    const attached = framebuffer
      ? [gl.COLOR_ATTACHMENT0, gl.DEPTH_ATTACHMENT, gl.STENCIL_ATTACHMENT].map((at): unknown =>
          gl.getFramebufferAttachmentParameter(gl.DRAW_FRAMEBUFFER, at, gl.FRAMEBUFFER_ATTACHMENT_OBJECT_NAME),
        )
      : [(gl as { drawingBufferFormat?: GLenum }).drawingBufferFormat];
    let known = this.#known.get(framebuffer ?? gl);
    if (!known?.attached.every((object, i) => object === attached[i])) {
      const { color, depth } = framebuffer ? ownFormats(gl, attached) : canvasFormats(gl, attached[0] as GLenum | undefined);
      const holdsFloats = color === gl.RGBA16F || color === gl.RGBA32F || color === gl.R11F_G11F_B10F;
      known = { attached, color, depth, holdsFloats, multisampled: (gl.getParameter(gl.SAMPLES) as number) > 0 };
      this.#known.set(framebuffer ?? gl, known);
    }
    return known;
  }
}

function canvasFormats(gl: WebGL2RenderingContext, format: GLenum | undefined): Pick<Formats, "color" | "depth"> {
  const { alpha, depth, stencil } = gl.getContextAttributes() ?? {};
  // Browsers give a canvas both depth and stencil if it asks for either.
  return { color: format ?? (alpha ? gl.RGBA8 : gl.RGB8), depth: depth || stencil ? gl.DEPTH24_STENCIL8 : 0 };
}

function ownFormats(gl: WebGL2RenderingContext, [color, depth, stencil]: unknown[]): Pick<Formats, "color" | "depth"> {
  return { color: color ? colorFormat(gl) : 0, depth: depth || stencil ? depthFormat(gl, Boolean(depth), Boolean(stencil)) : 0 };
}

function ask(gl: WebGL2RenderingContext, attachment: GLenum, name: GLenum): number {
  return gl.getFramebufferAttachmentParameter(gl.DRAW_FRAMEBUFFER, attachment, name) as number;
}

function colorFormat(gl: WebGL2RenderingContext): GLenum {
  const at = gl.COLOR_ATTACHMENT0;
  if (ask(gl, at, gl.FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING) === gl.SRGB) return gl.SRGB8_ALPHA8;
  const byBits: Record<string, GLenum> =
    ask(gl, at, gl.FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE) === gl.FLOAT
      ? { "16 16": gl.RGBA16F, "32 32": gl.RGBA32F, "10 0": gl.R11F_G11F_B10F }
      : { "8 8": gl.RGBA8, "8 0": gl.RGB8, "10 2": gl.RGB10_A2, "5 0": gl.RGB565, "5 1": gl.RGB5_A1, "4 4": gl.RGBA4 };
  return byBits[`${ask(gl, at, gl.FRAMEBUFFER_ATTACHMENT_BLUE_SIZE)} ${ask(gl, at, gl.FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE)}`] ?? 0;
}

function depthFormat(gl: WebGL2RenderingContext, hasDepth: boolean, hasStencil: boolean): GLenum {
  const at = hasDepth ? gl.DEPTH_ATTACHMENT : gl.STENCIL_ATTACHMENT;
  const bits = ask(gl, at, gl.FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE);
  if (bits === 0) return 0;
  if (hasStencil || ask(gl, at, gl.FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE) > 0) return bits > 24 ? gl.DEPTH32F_STENCIL8 : gl.DEPTH24_STENCIL8;
  if (bits > 24) return gl.DEPTH_COMPONENT32F;
  return bits > 16 ? gl.DEPTH_COMPONENT24 : gl.DEPTH_COMPONENT16;
}
