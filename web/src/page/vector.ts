import type { Vec3 } from "../index.js";

/** Gives a + b × factor. */
export function add(a: Vec3, b: Vec3, factor = 1): Vec3 {
  return { x: a.x + b.x * factor, y: a.y + b.y * factor, z: a.z + b.z * factor };
}

/** Gives the dot product. */
export function dot(a: Vec3, b: Vec3): number {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}
