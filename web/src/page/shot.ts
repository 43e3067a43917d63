import type { Bounds, Camera, Effect, Vec3 } from "../index.js";
import { survey } from "./survey.js";
import { add, dot } from "./vector.js";

/** A camera as a place on a sphere round its target, which can be orbited, and fitted to a box of any shape. */
export interface Shot {
  target: Vec3;
  /** The eye's angles, in radians: about +Y from +Z, and above the level. */
  yaw: number;
  pitch: number;
  distance: number;
  /** The world units that must show, across and up, at the target. */
  width: number;
  height: number;
  orthographic: boolean;
}

const origin = { x: 0, y: 0, z: 0 };
/** As in render.Camera. */
const defaultFieldOfView = Math.PI / 4;
const defaultDistance = 5;
/** The room round a fitted effect. */
const margin = 1.06;

/** Gives the artist's camera, or else one that holds the whole effect. */
export function shotOf(effect: Effect): Shot {
  if (effect.camera) return fromCamera(effect.camera);
  const { box } = survey(effect);
  return box ? fromBox(box, effect.dimensions === 2) : fromCamera(effect.dimensions === 2 ? { height: 4 } : {});
}

/** An artist's camera has no width. It is taken to be square, so that a narrow box does not cut the effect's sides off. */
function fromCamera({ target = origin, position = origin, fieldOfView = 0, height = 0 }: Camera): Shot {
  const back = add(position, target, -1);
  const distance = Math.hypot(back.x, back.y, back.z) || defaultDistance;
  const side = height || 2 * distance * Math.tan((fieldOfView || defaultFieldOfView) / 2);
  return { target, yaw: Math.atan2(back.x, back.z), pitch: Math.asin(back.y / distance), distance, width: side, height: side, orthographic: height > 0 };
}

/** A 2D effect is seen flat, and a 3D one from a little above and aside, as the editor first shows it. */
function fromBox({ low, high }: Bounds, flat: boolean): Shot {
  const size = add(high, low, -1);
  const shot: Shot = {
    target: add(low, size, 0.5),
    yaw: flat ? 0 : 0.45,
    pitch: flat ? 0 : 0.26,
    distance: Math.hypot(size.x, size.y, size.z) / 2 / Math.sin(defaultFieldOfView / 2) || defaultDistance,
    width: 1e-6,
    height: 1e-6,
    orthographic: flat,
  };
  const { right, up, back } = axesOf(shot);
  for (let i = 0; i < 8; i++) {
    const corner = add({ x: (i & 1 ? high : low).x, y: (i & 2 ? high : low).y, z: (i & 4 ? high : low).z }, shot.target, -1);
    const enlarged = flat ? 1 : shot.distance / (shot.distance - dot(corner, back));
    shot.width = Math.max(shot.width, 2 * margin * enlarged * Math.abs(dot(corner, right)));
    shot.height = Math.max(shot.height, 2 * margin * enlarged * Math.abs(dot(corner, up)));
  }
  return shot;
}

/** Gives the camera's own directions. */
export function axesOf({ yaw, pitch }: Shot): { right: Vec3; up: Vec3; back: Vec3 } {
  const { sin, cos } = Math;
  return {
    right: { x: cos(yaw), y: 0, z: -sin(yaw) },
    up: { x: -sin(pitch) * sin(yaw), y: cos(pitch), z: -sin(pitch) * cos(yaw) },
    back: { x: cos(pitch) * sin(yaw), y: sin(pitch), z: cos(pitch) * cos(yaw) },
  };
}

/** Gives the world units from bottom to top, at the target, of a picture `aspect` times as wide as it is high. */
export function visibleHeight(shot: Shot, aspect: number): number {
  return Math.max(shot.height, shot.width / aspect);
}

/** Gives the camera for such a picture. */
export function cameraOf(shot: Shot, aspect: number): Camera {
  const { up, back } = axesOf(shot);
  const height = visibleHeight(shot, aspect);
  const lens = shot.orthographic ? { height } : { fieldOfView: 2 * Math.atan(height / 2 / shot.distance) };
  return { position: add(shot.target, back, shot.distance), target: shot.target, up, ...lens };
}
