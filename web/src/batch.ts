// The comments on the Go types render.Batch, render.Material and render.Layers are the full rules of drawing.
import { Mesh, Texture } from "./batch-assets.js";
import type { Module } from "./module.js";
import type { Vec3 } from "./types.js";

// In the order of the Go constants.
const shapes = ["quads", "meshes", "strip2D", "strip3D"] as const;
const blends = ["alpha", "additive", "multiply", "screen", "subtract", "opaque"] as const;
const channels = ["alpha", "brightness", "red", "green", "blue", "redGreen"] as const;
const wraps = ["clamp", "repeat", "mirror"] as const;
const detailBlends = ["multiply", "add", "mix"] as const;
const strides = { quads: 40, meshes: 40, strip2D: 20, strip3D: 24 };

/** How a premultiplied colour meets what is already drawn. */
export type Blend = (typeof blends)[number];
/** A part of a premultiplied colour. */
export type Channel = (typeof channels)[number];
/** What lies beyond a texture's edge. */
export type Wrap = (typeof wraps)[number];

/** A texture, and where a pixel reads it. */
export interface Layer {
  readonly texture: Texture;
  readonly channel: Channel;
  /** The last level that may be sampled. */
  readonly maxLevel: number;
  readonly wrapU: Wrap;
  readonly wrapV: Wrap;
  readonly tilingU: number;
  readonly tilingV: number;
  readonly rotates: boolean;
  readonly polar: boolean;
}

/** The stages of a material beyond one tinted texture. A layer that is off is undefined. */
export interface Layers {
  readonly flow: Layer | undefined;
  readonly detail: Layer | undefined;
  readonly mask: Layer | undefined;
  readonly erosion: Layer | undefined;
  readonly displace: Layer | undefined;
  readonly distortion: Layer | undefined;
  readonly gradientMap: Texture | undefined;
  readonly alphaFrom: Channel;
  readonly detailBlend: (typeof detailBlends)[number];
  readonly edgeWidth: number;
  readonly fresnelPower: number;
  readonly distortionOpacity: number;
  readonly cutout: number;
  readonly soft: boolean;
}

/**
 * One draw call. Its arrays are views of the engine's memory, with no copy. Any call to the engine may grow that memory,
 * which empties them, so read each just before it is used.
 */
export interface Batch {
  /** The emitter's place in its effect's `emitters`. */
  readonly emitter: number;
  /** A unit square or a mesh for each instance, or one triangle strip in world space. */
  readonly shape: (typeof shapes)[number];
  /** How many instances or vertices `data` has. */
  readonly count: number;
  /** The bytes in each of them. */
  readonly stride: number;
  /**
   * An instance has float position (3) at byte 0, size (2) at 12 and rotation at 20; byte colour (4) at 24; 16-bit frame and
   * next frame at 28, and axis (2) at 32; and byte frame mix, erosion and glow at 36. A vertex has float position (2 or 3) and UV,
   * then byte colour. Colours are not premultiplied.
   */
  readonly data: Uint8Array;
  /** The left, top, right and bottom of each of the texture's frames, from 0 to 1. */
  readonly regions: Float32Array;
  readonly mesh: Mesh | undefined;
  /** The point of the shape that lies at an instance's position. */
  readonly pivot: Readonly<Vec3>;
  /** Turns an instance about its own axis. Else it faces the camera. */
  readonly oriented: boolean;
  /** Takes an instance's depth from its rows. Else that is its width. */
  readonly hasDepth: boolean;
  /** Has each instance's rows shape the mesh. */
  readonly ring: boolean;

  /** The material's own texture. */
  readonly main: Layer;
  readonly blend: Blend;
  /** Samples whole texels. */
  readonly nearest: boolean;
  readonly erodes: boolean;
  readonly erosionSoftness: number;
  readonly cullsBackFaces: boolean;
  /** How much darker a mesh is where it is seen edge on. */
  readonly shading: number;
  /** Hides it behind the frame's solids. With the opaque blend it is one. */
  readonly depthTested: boolean;
  readonly skipsBloom: boolean;
  /** Undefined for a plain material. */
  readonly layers: Layers | undefined;
  /** 256 premultiplied colours that stand in for the gradient map in this frame. */
  readonly gradientTexels: Uint8Array | undefined;

  /** Four floats for each of the rows that `render.Rows` holds. */
  readonly sharedRows: Float32Array;
  /** Has bit n set if row n is in `records` instead. */
  readonly varyingRows: number;
  /** The varying rows of each instance, or of each pair of vertices. */
  readonly records: Float32Array;
}

/** @internal The bytes in a flat.Batch. */
export const batchSize = 376;

/** @internal Reads a flat.Batch. `memory` throws once the batch's frame is gone. */
export function readBatch(module: Module, address: number, memory: () => ArrayBuffer): Batch {
  const { view } = module;
  const word = (offset: number): number => view.getUint32(address + offset, true);
  const float = (offset: number): number => view.getFloat32(address + offset, true);
  const choice = <T>(choices: readonly [T, ...T[]], offset: number): T => choices[word(offset)] ?? choices[0];
  const span = (offset: number, scale: number): [number, number] => [word(offset), scale * word(offset + 8)];
  const flag = (bit: number): boolean => ((word(88) >> bit) & 1) === 1;
  const layer = (at: number): Layer => ({
    texture: new Texture(module, word(at)),
    channel: choice(channels, at + 4),
    maxLevel: word(at + 8),
    wrapU: choice(wraps, at + 12),
    wrapV: choice(wraps, at + 16),
    rotates: (word(at + 20) & 1) !== 0,
    polar: (word(at + 20) & 2) !== 0,
    tilingU: float(at + 24),
    tilingV: float(at + 28),
  });
  const [flow, detail, mask, erosion, displace, distortion] = [184, 216, 248, 280, 312, 344].map((at) => (word(at) ? layer(at) : undefined));
  const layers = (): Layers => ({
    ...{ flow, detail, mask, erosion, displace, distortion },
    gradientMap: word(104) ? new Texture(module, word(104)) : undefined,
    alphaFrom: choice(channels, 108),
    detailBlend: choice(detailBlends, 112),
    edgeWidth: float(136),
    fresnelPower: float(140),
    distortionOpacity: float(144),
    cutout: float(148),
    soft: flag(10),
  });
  const shape = choice(shapes, 80);
  const spans = { data: span(0, strides[shape]), regions: span(16, 4), shared: span(32, 4), records: span(48, 4), gradient: span(64, 1) };
  return {
    emitter: word(84),
    shape,
    count: word(8),
    stride: strides[shape],
    mesh: word(100) ? new Mesh(module, word(100)) : undefined,
    pivot: { x: float(116), y: float(120), z: float(124) },
    oriented: flag(0),
    hasDepth: flag(1),
    ring: flag(2),
    skipsBloom: flag(3),
    nearest: flag(4),
    erodes: flag(6),
    cullsBackFaces: flag(7),
    depthTested: flag(8),
    main: layer(152),
    blend: choice(blends, 92),
    erosionSoftness: float(128),
    shading: float(132),
    layers: flag(9) ? layers() : undefined,
    varyingRows: word(96),
    get data() {
      return new Uint8Array(memory(), ...spans.data);
    },
    get regions() {
      return new Float32Array(memory(), ...spans.regions);
    },
    get sharedRows() {
      return new Float32Array(memory(), ...spans.shared);
    },
    get records() {
      return new Float32Array(memory(), ...spans.records);
    },
    get gradientTexels() {
      return spans.gradient[1] > 0 ? new Uint8Array(memory(), ...spans.gradient) : undefined;
    },
  };
}
