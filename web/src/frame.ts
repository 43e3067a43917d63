import { batchSize, readBatch, type Batch } from "./batch.js";
import { FxError } from "./error.js";
import type { Reference } from "./resource.js";
import type { Camera, Vec3 } from "./types.js";

/** What can be drawn: an instance or a world. */
export interface Drawable {
  /** Works out what a camera sees. Each call updates and returns the same `Frame`. */
  frame(camera: Camera): Frame;
}

/** The glow round a frame's brightest light. */
export interface Bloom {
  /** The brightness above which light glows. White is 1. */
  threshold: number;
  /** How much of that light is spread. */
  strength: number;
  /** About how far the glow reaches, in world units as they appear at `centre`. */
  radius: number;
  centre: Vec3;
}

/**
 * All there is to draw of an instance or a world, as one camera saw it. Hand it to a `Renderer`, or read its batches
 * for a renderer of your own. It changes with its owner's next `frame`, and throws once that owner is freed.
 */
export class Frame {
  /** @internal Holding it keeps it from being collected. */
  readonly owner: Reference;
  #batches: readonly Batch[] = [];
  #isRead = false;

  /** @internal */
  constructor(owner: Reference) {
    this.owner = owner;
  }

  /** @internal */
  build(camera: Camera): this {
    writeCamera(this.owner.module.numbers, camera);
    this.#isRead = false;
    this.owner.module.call.buildFrame(this.owner.id);
    return this;
  }

  /** The draw calls, in order. */
  get batches(): readonly Batch[] {
    // Called even if they have been read, so that a freed owner throws.
    this.owner.module.call.frameBatches(this.owner.id);
    if (!this.#isRead) {
      const [address = 0, length = 0] = this.owner.module.numbers;
      const batches = Array.from({ length }, (_, i): Batch => readBatch(this.owner.module, address + i * batchSize, () => this.#check(batches)));
      this.#batches = batches;
      this.#isRead = true;
    }
    return this.#batches;
  }

  /** The glow to add after the batches, if there is any. */
  get bloom(): Bloom | undefined {
    this.owner.module.call.frameInfo(this.owner.id, 1);
    const [threshold = 0, strength = 0, radius = 0, x = 0, y = 0, z = 0] = this.owner.module.numbers.subarray(32);
    return strength > 0 && radius > 0 ? { threshold, strength, radius, centre: { x, y, z } } : undefined;
  }

  /** The camera's column-major matrices. `aspect` is the picture's width over its height, for a camera with no `projection`. */
  matrices(aspect: number): { view: Float32Array; projection: Float32Array } {
    this.owner.module.call.frameInfo(this.owner.id, aspect);
    const { numbers } = this.owner.module;
    return { view: new Float32Array(numbers.subarray(0, 16)), projection: new Float32Array(numbers.subarray(16, 32)) };
  }

  /** Gives the engine's memory, if some batches still lie in it. */
  #check(batches: readonly Batch[]): ArrayBuffer {
    this.owner.module.call.frameInfo(this.owner.id, 1);
    if (!this.#isRead || batches !== this.#batches) throw new FxError("argument", "this batch belongs to an earlier frame");
    return this.owner.module.bytes.buffer;
  }
}

function writeCamera(numbers: Float64Array, camera: Camera | undefined): void {
  if (!camera) throw new FxError("argument", "a frame needs a camera; {} is the default one");
  writePoint(numbers, 0, camera.position, "position");
  writePoint(numbers, 3, camera.target, "target");
  writePoint(numbers, 6, camera.up, "up");
  numbers[9] = finite(camera.fieldOfView ?? 0, "fieldOfView");
  numbers[10] = finite(camera.height ?? 0, "height");
  writeMatrix(numbers, 11, camera.view, "view");
  writeMatrix(numbers, 27, camera.projection, "projection");
}

function finite(value: number | undefined, name: string): number {
  if (typeof value === "number" && Number.isFinite(Math.fround(value))) return value;
  throw new FxError("argument", `the camera's ${name} must be finite, but has ${String(value)}`);
}

function writePoint(numbers: Float64Array, at: number, point: Readonly<Vec3> | undefined, name: string): void {
  numbers[at] = point ? finite(point.x, name) : 0;
  numbers[at + 1] = point ? finite(point.y, name) : 0;
  numbers[at + 2] = point ? finite(point.z, name) : 0;
}

function writeMatrix(numbers: Float64Array, at: number, matrix: ArrayLike<number> | undefined, name: string): void {
  if (matrix && matrix.length !== 16) throw new FxError("argument", `the camera's ${name} must be an array of 16 numbers`);
  for (let i = 0; i < 16; i++) numbers[at + i] = matrix ? finite(matrix[i], name) : 0;
}
