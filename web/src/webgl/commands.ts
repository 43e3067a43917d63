// The numbers of the Go package internal/draw/webgl, which says what each means.

export const Op = {
  picture: 0,
  target: 1,
  copy: 2,
  blend: 3,
  shader: 4,
  texture: 5,
  read: 6,
  table: 7,
  gradient: 8,
  quads: 9,
  strip2D: 10,
  strip3D: 11,
  mesh: 12,
  cover: 13,
} as const;

export const Target = {
  framebuffer: 0,
  sceneDepth: 1,
  sceneColor: 2,
  colorCopy: 3,
  depthCopy: 4,
  depthToRead: 5,
  encoded: 6,
  encodedCopy: 7,
  solids: 8,
  shifts: 9,
  light: 10,
} as const;

/** A box as WebGL takes it: x, y, width and height. */
export type Box = [x: number, y: number, width: number, height: number];
