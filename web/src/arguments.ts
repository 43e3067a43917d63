// Checks what callers give, and puts it as the module takes it. JavaScript would turn a wrong type into NaN, which
// the engine ignores without a word.
import { FxError } from "./error.js";
import type { Module } from "./module.js";
import type { Color, PlayOptions, Transform, Vec3 } from "./types.js";

/** The values of flat.Parts. */
const parts = { position: 1, orientation: 2, scale: 4, seed: 8, flipped: 16 };

/** Throws for an argument that is not what it should be. */
export function refuse(what: string, wanted: string, value: unknown): never {
  throw new FxError("argument", `${what} must be ${wanted}, not ${describe(value)}`);
}

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Promise) return "a promise; was it awaited?";
  if (Array.isArray(value)) return "an array";
  const keys = Object.keys(value);
  return keys.length > 0 && keys.length <= 4 && Object.getPrototypeOf(value) === Object.prototype ? `{${keys.join(", ")}}` : "this object";
}

/** Checks a number. */
export function number(value: unknown, what: string): number {
  return typeof value === "number" ? value : refuse(what, "a number", value);
}

/** Checks a whole number, and holds it to 32 bits. */
export function integer(value: number, what: string): number {
  if (Math.floor(number(value, what)) !== value) refuse(what, "a whole number", value);
  return Math.min(Math.max(value, -(2 ** 31)), 2 ** 31 - 1);
}

/** Checks that a value is an object. */
export function object<T>(value: T, what: string): T {
  return typeof value === "object" && value !== null ? value : refuse(what, "an object", value);
}

/** Checks a point. */
export function point(value: Readonly<Vec3>, what: string): Readonly<Vec3> {
  const { x, y, z } = object(value, what) as Record<keyof Vec3, unknown>;
  return typeof x === "number" && typeof y === "number" && typeof z === "number" ? value : refuse(what, "{x, y, z} of numbers", value);
}

/** Gives a colour as 0xrrggbbaa. */
export function packColor(color: Color): number {
  if (typeof color === "string") {
    // As in an effect's file, "#f80" stands for "#ff8800".
    const whole = color.length <= 5 ? color.replace(/[\da-f]/gi, "$&$&") : color;
    if (/^#([\da-f]{6}|[\da-f]{8})$/i.test(whole)) return parseInt(whole.slice(1).padEnd(8, "f"), 16);
  } else if (typeof color === "number") {
    if (color === (color & 0xffffff)) return color * 256 + 255;
  } else {
    const { r, g, b, a } = object(color, "a colour");
    if ([r, g, b, a].every((part) => part === (part & 255))) return ((r * 256 + g) * 256 + b) * 256 + a;
  }
  return refuse("a colour", `"#rrggbb", "#rrggbbaa", 0xrrggbb or {r, g, b, a} of whole numbers to 255`, color);
}

/** Gives the next call a name. */
export function writeName(module: Module, name: unknown): void {
  module.write(typeof name === "string" ? name : refuse("a name", "a string", name));
}

/** Gives the next call a transform, and returns which parts it has. */
export function writeTransform(module: Module, transform: Transform): number {
  if ("x" in object(transform, "a transform") && !transform.position) refuse("a transform", "{position, orientation, scale}", transform);
  const { position, orientation, scale } = transform;
  const { numbers } = module;
  let given = 0;
  if (position !== undefined) {
    numbers[0] = point(position, "position").x;
    numbers[1] = position.y;
    numbers[2] = position.z;
    given |= parts.position;
  }
  if (orientation !== undefined) {
    numbers[3] = point(orientation, "orientation").x;
    numbers[4] = orientation.y;
    numbers[5] = orientation.z;
    numbers[6] = number(orientation.w, "orientation.w");
    given |= parts.orientation;
  }
  if (scale !== undefined) {
    numbers[7] = number(scale, "scale");
    given |= parts.scale;
  }
  return given;
}

/** Gives the next call the transform of some options, and returns its other arguments. */
export function writeOptions(module: Module, options: PlayOptions): [given: number, seed: bigint] {
  const given = writeTransform(module, options) | (options.flipped ? parts.flipped : 0);
  const { seed } = options;
  if (seed === undefined) return [given, 0n];
  if (typeof seed !== "bigint" && !Number.isInteger(seed)) refuse("seed", "a whole number", seed);
  return [given | parts.seed, BigInt(seed)];
}

/** Reads three results of the last call. */
export function readVec3(module: Module, at: number): Vec3 {
  const [x = 0, y = 0, z = 0] = module.numbers.subarray(at, at + 3);
  return { x, y, z };
}
