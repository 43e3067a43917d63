import { Target, type Box } from "./commands.js";
import type { Formats } from "./framebuffers.js";
import type { DrawOptions } from "./options.js";
import type { Resources } from "./resources.js";
import { setSwitch, type GameState } from "./state.js";
import type { RenderTarget } from "./targets.js";

/** Roles from this on hold a multisampled buffer on its way to a copy. */
const resolved = 64;

/** Where one draw's pixels go: the game's framebuffer, or a target of the renderer's own. */
export class Output {
  readonly #gl: WebGL2RenderingContext;
  readonly #resources: Resources;
  readonly #state: GameState;
  readonly #formats: Formats;
  readonly #options: DrawOptions;
  /** The targets that this draw has filled, by their role. */
  readonly #filled: (RenderTarget | undefined)[] = [];

  constructor(resources: Resources, state: GameState, formats: Formats, options: DrawOptions) {
    this.#gl = resources.gl;
    this.#resources = resources;
    this.#state = state;
    this.#formats = formats;
    this.#options = options;
  }

  /** Draws in the game's framebuffer. */
  usePicture(viewport: Box, testsDepth: boolean): void {
    this.#state.useFramebuffer();
    this.#gl.viewport(...viewport);
    this.#testDepth(testsDepth);
  }

  /** Draws in a part of a target, whatever masks the game has set. */
  useTarget(role: number, width: number, height: number, area: Box, clears: boolean, testsDepth: boolean): void {
    const gl = this.#gl;
    const depth = testsDepth ? this.#filled[Target.depthCopy] : undefined;
    const target = this.#target(role, width, height);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, target.framebuffer);
    this.#resources.targets.attachDepth(target, depth);
    gl.viewport(0, 0, width, height);
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(...area);
    gl.colorMask(true, true, true, true);
    if (role === Target.solids) {
      gl.enable(gl.DEPTH_TEST);
      gl.depthFunc(gl.LESS);
      gl.depthMask(true);
      gl.clearBufferfv(gl.DEPTH, 0, [1]);
      return;
    }
    this.#testDepth(testsDepth);
    if (clears) gl.clearBufferfv(gl.COLOR, 0, [0, 0, 0, 0]);
  }

  /** Fills a part of a target from the same part of the viewport, or of another target. */
  copy(role: number, from: number, [x, y, width, height]: Box): void {
    const gl = this.#gl;
    const [left, bottom, ...size] = this.#state.settings.viewport;
    const target = this.#target(role, ...size);
    const isColor = target.attachment === gl.COLOR_ATTACHMENT0;
    const buffers = isColor ? gl.COLOR_BUFFER_BIT : gl.DEPTH_BUFFER_BIT | (this.#state.stencilTest ? gl.STENCIL_BUFFER_BIT : 0);
    const blit = (source: WebGLFramebuffer | null, sourceX: number, sourceY: number, to: RenderTarget, toX: number, toY: number): void => {
      gl.bindFramebuffer(gl.READ_FRAMEBUFFER, source);
      gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, to.framebuffer);
      gl.blitFramebuffer(sourceX, sourceY, sourceX + width, sourceY + height, toX, toY, toX + width, toY + height, buffers, gl.NEAREST);
    };
    gl.disable(gl.SCISSOR_TEST);
    const game = this.#state.framebuffer;
    const other = this.#filled[from];
    if (other) {
      blit(other.framebuffer, x, y, target, x, y);
    } else if (isColor && !game) {
      // A canvas's own format cannot be known for sure, and this call converts.
      gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
      this.#state.activate(0);
      gl.bindTexture(gl.TEXTURE_2D, target.texture);
      gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, x, y, left + x, bottom + y, width, height);
    } else if (this.#formats.multisampled && (left !== 0 || bottom !== 0)) {
      // Samples can be resolved only to the same place.
      const between = this.#resources.targets.get(this.#state, resolved, this.#formatOf(role), Math.max(left + size[0], 1), Math.max(bottom + size[1], 1));
      blit(game, left + x, bottom + y, between, left + x, bottom + y);
      blit(between.framebuffer, left + x, bottom + y, target, x, y);
    } else {
      blit(game, left + x, bottom + y, target, x, y);
    }
  }

  /** Gives the texture of a target that has been filled, or one of the scene's. */
  texture(role: number): WebGLTexture | null {
    const { depth, color } = this.#options.scene ?? {};
    if (role === Target.sceneDepth) return depth ?? null;
    return (role === Target.sceneColor ? color : this.#filled[role])?.texture ?? null;
  }

  /** Reports whether a target's texture can only be read by whole texels. */
  needsNearest(role: number): boolean {
    return role === Target.colorCopy && this.#formats.color === this.#gl.RGBA32F && !this.#resources.filtersFloats;
  }

  #testDepth(wanted: boolean): void {
    const gl = this.#gl;
    const { depthTest } = this.#options;
    setSwitch(gl, gl.DEPTH_TEST, wanted && (depthTest ?? this.#state.depthTest));
    gl.depthFunc(depthTest ? gl.LEQUAL : this.#state.settings.depthFunc);
    gl.depthMask(false);
  }

  #target(role: number, width: number, height: number): RenderTarget {
    const { targets } = this.#resources;
    const size = role > Target.light ? ([width, height] as const) : targets.pictureSize(width, height);
    return (this.#filled[role] = targets.get(this.#state, role, this.#formatOf(role), ...size));
  }

  #formatOf(role: number): GLenum {
    const gl = this.#gl;
    switch (role) {
      case Target.colorCopy:
        return this.#formats.color;
      case Target.depthCopy:
      case Target.depthToRead:
        return this.#formats.depth;
      case Target.encoded:
      case Target.encodedCopy:
        return this.#formats.holdsFloats ? gl.RGBA16F : gl.RGBA8;
      case Target.solids:
        return gl.DEPTH_COMPONENT32F;
      case Target.shifts:
        return this.#resources.floatTargets ? gl.RGBA16F : gl.RGBA8;
      default:
        // Bytes in sRGB have their finest steps where a glow is faint.
        return this.#resources.floatTargets ? gl.RGBA16F : gl.SRGB8_ALPHA8;
    }
  }
}
