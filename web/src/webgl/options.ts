/** A part of a framebuffer, in pixels from its bottom left. */
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** What a game has drawn so far. Its textures must not be attached to the bound framebuffer. */
export interface Scene {
  /**
   * A depth texture, made with the frame's own camera. It hides particles, and soft ones fade before it. With `"target"`
   * they fade before the bound framebuffer's own depth, which is copied when a frame has any.
   * Without either, they fade before their emitter's plane colliders.
   */
  depth?: WebGLTexture | "target";
  /** Says that `depth` holds distances along the camera's axis in its red channel, and not a depth buffer's values. */
  holdsDistances?: boolean;
  /** What distortion bends, once, before the particles are drawn. Without it, the viewport is copied for each batch that distorts. */
  color?: { texture: WebGLTexture; width: number; height: number };
  /** The part of the framebuffer that the textures are stretched over. The default is the viewport. */
  area?: Area;
}

/** How a frame is drawn. */
export interface DrawOptions {
  /** Fades the whole frame, from 0 to 1. The default is 1. */
  opacity?: number;
  /** Multiplies the whole frame's colour, as 0xRRGGBB. The default is white. */
  tint?: number;
  /** Set it to false if the game has a bloom of its own. */
  bloom?: boolean;
  /** Puts the picture's top in the framebuffer's first row, as for a texture that is shown upside down. */
  flipY?: boolean;
  /**
   * Turns the test against the framebuffer's depth buffer on, with `LEQUAL`, or off. The default keeps WebGL's test and
   * function as they are. Depth is never written.
   */
  depthTest?: boolean;
  /**
   * What the framebuffer's values are to a shader. Effects are blended as `"srgb"` values. For `"linear"` ones they are drawn
   * on a converted copy, so they look the same. The default is `"linear"` only for a framebuffer with an sRGB format.
   */
  colorSpace?: "srgb" | "linear";
  /** The game's own depth and colour. */
  scene?: Scene;
}
