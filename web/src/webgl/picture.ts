import { FxError } from "../error.js";
import type { Formats } from "./framebuffers.js";
import type { DrawOptions } from "./options.js";
import type { Resources } from "./resources.js";
import type { GameState } from "./state.js";

/** Throws if some options cannot be drawn with. */
export function checkOptions({ opacity = 1, colorSpace = "srgb", scene }: DrawOptions): void {
  if (!Number.isFinite(opacity)) throw new FxError("argument", `opacity must be a number from 0 to 1, not ${opacity}`);
  if (!["srgb", "linear"].includes(colorSpace)) throw new FxError("argument", `colorSpace must be "srgb" or "linear", not "${colorSpace}"`);
  for (const size of [scene?.color, scene?.area]) {
    if (size && !(size.width >= 1 && size.height >= 1)) throw new FxError("argument", "the scene's color and area need a width and a height, in pixels");
  }
}

/** Gives the numbers of a webgl.Picture, as frameCommands in web/wasm reads them. */
export function describePicture({ gl, floatTargets }: Resources, state: GameState, formats: Formats, options: DrawOptions): number[] {
  const { depth, holdsDistances, color, area } = options.scene ?? {};
  const depthSource = depth === "target" ? 3 : Number(Boolean(depth)) * (holdsDistances ? 2 : 1);
  const flags = [
    options.flipY ?? false,
    state.settings.frontFace === gl.CW,
    options.bloom === false,
    options.colorSpace ? options.colorSpace === "linear" : formats.color === gl.SRGB8_ALPHA8,
    formats.holdsFloats,
    formats.multisampled,
    formats.color !== 0,
    formats.depth !== 0,
    (options.depthTest ?? state.depthTest) || state.stencilTest,
    floatTargets,
  ];
  return [
    ...state.settings.viewport,
    ...(area ? [area.x, area.y, area.width, area.height] : [0, 0, 0, 0]),
    color?.width ?? 0,
    color?.height ?? 0,
    options.opacity ?? 1,
    depthSource,
    ...flags.map(Number),
    ...[16, 8, 0].map((shift) => 1 - (((options.tint ?? 0xffffff) >> shift) & 255) / 255),
  ];
}
