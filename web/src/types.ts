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

/** A colour in sRGB. Each part is a whole number from 0 to 255. */
export interface Rgba {
  r: number;
  g: number;
  b: number;
  a: number;
}

/** A colour: `"#rrggbb"` or `"#rrggbbaa"`, or their short forms, a number such as `0xff8800`, or its parts. */
export type Color = string | number | Readonly<Rgba>;

/** A box whose sides follow the axes. */
export interface Bounds {
  low: Vec3;
  high: Vec3;
}

/** How much of its effects a game can afford to play. */
export type Quality = "low" | "medium" | "high";

/** A value that the artist left for the game to set. `value` is what it has until then. */
export type Parameter =
  | { readonly name: string; readonly type: "number"; readonly value: number; readonly min: number; readonly max: number }
  | { readonly name: string; readonly type: "color"; readonly value: Readonly<Rgba> }
  | { readonly name: string; readonly type: "point"; readonly value: Readonly<Vec3> };
