/** A point or a direction. +Y is up. */
export interface Vec3 {
  x: number;
  y: number;
  z: number;
}

/** A rotation. */
export interface Quaternion {
  x: number;
  y: number;
  z: number;
  w: number;
}

/** Where an effect is, how it is turned and how large it is. What is left out stays as it is. */
export interface Transform {
  position?: Readonly<Vec3>;
  orientation?: Readonly<Quaternion>;
  scale?: number;
}

/** How an effect starts. */
export interface PlayOptions extends Transform {
  /** Picks other random choices than the file's. A whole number. */
  seed?: number | bigint;
  /** Mirrors the effect, as `setFlip` does. */
  flipped?: boolean;
}

/** From where a frame is seen. With nothing set, it looks at the origin in perspective from five units along +Z. */
export interface Camera {
  position?: Readonly<Vec3>;
  /** The point in the middle of the picture. */
  target?: Readonly<Vec3>;
  /** The direction that appears upright. The default is +Y. */
  up?: Readonly<Vec3>;
  /** The angle from the picture's bottom to its top, in radians. */
  fieldOfView?: number;
  /** Makes the camera orthographic: the world units from the picture's bottom to its top. */
  height?: number;
  /** A matrix in column-major order, which replaces `position`, `target` and `up`. */
  view?: ArrayLike<number>;
  /** A matrix in column-major order, which replaces `fieldOfView` and `height`. */
  projection?: ArrayLike<number>;
}
