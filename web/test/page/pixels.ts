import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import { PNG } from "pngjs";

/** RGBA, from the top left. */
export interface Picture {
  width: number;
  height: number;
  data: ArrayLike<number>;
}

/** Takes a screenshot. With $FXEDITOR_SCREENSHOTS set to a folder, one that has a name is kept there. */
export async function screenshot(of: Page | Locator, name?: string): Promise<Picture> {
  const folder = process.env.FXEDITOR_SCREENSHOTS;
  return PNG.sync.read(await of.screenshot(folder && name ? { path: `${folder}/${name}.png` } : {}));
}

export function colourAt({ width, data }: Picture, x: number, y: number): number[] {
  return [0, 1, 2].map((part) => data[4 * (y * width + x) + part] ?? NaN);
}

export function assertColour(picture: Picture, x: number, y: number, expected: number[], within = 2): void {
  const actual = colourAt(picture, x, y);
  assert.ok(actual.every((part, i) => Math.abs(part - (expected[i] ?? NaN)) <= within), `(${x}, ${y}) is ${actual.join()}, not ${expected.join()}`);
}

/** Gives the share of pixels whose colour passes a test. */
export function shareOf(picture: Picture, passes: (r: number, g: number, b: number) => boolean): number {
  const { data } = picture;
  let count = 0;
  for (let i = 0; i < data.length; i += 4) if (passes(data[i] ?? 0, data[i + 1] ?? 0, data[i + 2] ?? 0)) count++;
  return (4 * count) / data.length;
}

/** Gives the mean difference of colour, in 255ths. */
export function difference(a: Picture, b: Picture): number {
  assert.deepEqual([a.width, a.height], [b.width, b.height]);
  let sum = 0;
  for (let i = 0; i < a.data.length; i++) if (i % 4 < 3) sum += Math.abs((a.data[i] ?? 0) - (b.data[i] ?? 0));
  return sum / (3 * a.width * a.height);
}

export function assertAlike(a: Picture, b: Picture, within: number): void {
  const mean = difference(a, b);
  assert.ok(mean <= within, `the pictures differ by ${mean.toFixed(2)} in 255`);
}

/** Waits until the page has drawn what was due. */
export async function settle(page: Page): Promise<void> {
  await page.evaluate(async () => {
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  });
}

/** Writes an effect of still squares, one unit wide, with an emitter for each set of extra keys. */
export function squares(emitters: string[], rest = ""): string {
  const square = "rate: 0, bursts: [{time: 0, count: 1}], speed: 0, lifetime: 100, size: 1, texture: builtin:square";
  return `version: 1\nname: Squares\nduration: 100\n${rest}\nemitters:\n${emitters.map((keys, i) => `  - {name: e${i}, ${square}, ${keys}}\n`).join("")}`;
}
