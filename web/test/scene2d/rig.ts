// What the tests ask of a 2D engine. This folder's code runs in the page.
import { init, type Effect, type Instance, type Runtime, type Vec3, type World } from "fxeditor";

/** The side of the canvas, in the game's pixels. */
export const side = 128;

/** What the objects of both engines have alike. */
export interface Thing {
  x: number;
  y: number;
  rotation: number;
  alpha: number;
  visible: boolean;
  destroy(): void;
}

export interface EffectThing extends Thing {
  playing: Instance | World;
  autoUpdate: boolean;
  tint: number;
  advance(seconds: number): void;
  toUnits(pixel: { x: number; y: number }): Vec3;
  toPixels(point: Vec3): { x: number; y: number };
}

/** Gives a thing back as the engine's own object. */
export function narrow<T>(thing: unknown, type: abstract new (...args: never[]) => T): T {
  if (!(thing instanceof type)) throw new Error(`Expected a ${type.name}.`);
  return thing;
}

/** The pixels of one colour: their centre, the size of their box, and their greatest value. */
export interface Patch {
  x: number;
  y: number;
  width: number;
  height: number;
  peak: number;
}

export type Picture = Partial<Record<"red" | "green" | "blue" | "white", Patch>>;

export interface Assets {
  runtime: Runtime;
  markers: Effect;
  glow: Effect;
}

export async function loadAssets(): Promise<Assets> {
  const runtime = await init();
  return { runtime, markers: await runtime.load("/markers.fxpack"), glow: await runtime.load("/glow.fxpack") };
}

/** A game with a level that scrolls, and a clock that only `step` moves. Objects with no parent go in the level. */
export interface Rig extends Assets {
  gl: WebGL2RenderingContext;
  /** Empties the game. */
  reset(): void;
  group(x: number, y: number, parent?: Thing): Thing;
  /** A white sprite, by its centre. */
  sprite(x: number, y: number, size: number, parent?: Thing): Thing;
  effect(source: Effect | Instance | World, x: number, y: number, parent?: Thing): EffectThing;
  scale(thing: Thing, x: number, y: number): void;
  setSpace(effect: EffectThing, space: Thing): void;
  /** Puts a point of the level in the middle of the canvas. */
  lookAt(x: number, y: number, zoom: number, rotation?: number): void;
  /** Shows only what is above a line. */
  mask(thing: Thing, bottom: number): void;
  /** Gives a group a filter that changes no colour. */
  filter(group: Thing): void;
  /** Draws a thing into a texture of 96 pixels a side, and shows that at (10, 10) in its place. */
  bake(thing: Thing): void;
  resize(width: number, height: number): void;
  /** Runs this in the game's own update. */
  onUpdate(update: () => void): void;
  /** Runs the game for some frames of 1/60 s, and gives the last. */
  step(frames?: number): Picture;
  destroy(): void;
}

/** Reads the canvas, with Y down. */
export function look(gl: WebGL2RenderingContext): Picture {
  if (gl.isContextLost()) return {};
  const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
  const copy = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!copy) throw new Error("No 2D context.");
  copy.drawImage(gl.canvas, 0, 0);
  const { data } = copy.getImageData(0, 0, width, height);
  const picture: Picture = {};
  const colours = { red: "100", green: "010", blue: "001", white: "111" };
  const found = new Map<string, { xs: number[]; ys: number[]; peak: number }>();
  for (let i = 0; i < width * height; i++) {
    const channels = [...data.subarray(4 * i, 4 * i + 3)];
    const key = channels.map((value) => (value > 24 ? 1 : 0)).join("");
    if (key === "000") continue;
    const patch = found.get(key) ?? { xs: [], ys: [], peak: 0 };
    found.set(key, patch);
    patch.xs.push(i % width);
    patch.ys.push(Math.floor(i / width));
    patch.peak = Math.max(patch.peak, ...channels);
  }
  for (const name of ["red", "green", "blue", "white"] as const) {
    const patch = found.get(colours[name]);
    if (!patch) continue;
    const [left, right] = [Math.min(...patch.xs), Math.max(...patch.xs) + 1];
    const [top, bottom] = [Math.min(...patch.ys), Math.max(...patch.ys) + 1];
    picture[name] = { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top, peak: patch.peak };
  }
  return picture;
}
