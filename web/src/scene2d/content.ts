import { Effect, FxError, Instance, World, type Camera, type PlayOptions, type Vec3 } from "../index.js";
import type { Renderer } from "../webgl/index.js";
import { determinant, invert, isInvertible, multiply, scaling, type Affine, type Pixel } from "./affine.js";

/** What an object can show. It plays an effect, and owns that instance. An instance or a world stays yours to free. */
export type Playable = Effect | Instance | World;

/** What plays, in an object that was given a `T`. */
export type Playing<T extends Playable> = T extends World ? World : Instance;

/** The options that both 2D engines share. */
export interface ContentOptions extends Pick<PlayOptions, "seed"> {
  /** Whether it advances with the engine's clock. The default is true. If not, call its `advance`. */
  autoUpdate?: boolean;
}

/** How far before and behind the plane of the picture a 3D effect is drawn, in its own units. */
const depthRange = 1000;

/**
 * The instance or world that an object of a 2D engine shows. Three systems of coordinates meet here: the object's own
 * pixels; the pixels of its space, in which particles are left behind; and the effect's units, which have Y up.
 */
export class Content<T extends Playable> {
  readonly playing: Playing<T>;
  readonly #playing: Instance | World;
  readonly #owned: boolean;
  /** Takes the space to the object's pixels, as of the last advance. A world's space is the object itself. */
  #spaceToObject = scaling(1, 1);
  #jumps = true;
  /** The bloom's radius in the last frame that was built. */
  #glow: number | undefined;

  constructor(source: T, { seed }: ContentOptions) {
    if (source instanceof Effect) this.#playing = source.play({ seed });
    else if (source instanceof Instance || source instanceof World) this.#playing = source;
    else throw new FxError("argument", "Expected an effect, an instance or a world. Was the result of load awaited?");
    this.playing = this.#playing as Playing<T>;
    this.#owned = source instanceof Effect;
  }

  /** Makes the next advance jump to the object's place. */
  teleport(): void {
    this.#jumps = true;
  }

  /** Moves an instance to where the object now is, and plays on. */
  advance(seconds: number, objectToSpace: Affine): void {
    const playing = this.#playing;
    if (playing.freed) return;
    if (playing instanceof Instance) this.#place(playing, objectToSpace, seconds);
    playing.advance(seconds);
  }

  #place(instance: Instance, to: Affine, seconds: number): void {
    // A scale of 0, as at the start of a tween, has no direction. Nothing is drawn meanwhile.
    if (!isInvertible(to)) {
      instance.setScale(0);
      this.#jumps = true;
      return;
    }
    // An instance has one scale, and a flip of its X axis. So its angle is that of the object's Y axis.
    const flipped = determinant(to) < 0;
    const scale = Math.sqrt(Math.abs(determinant(to)));
    const angle = Math.atan2(-to.c, to.d);
    const transform = {
      position: this.toUnits({ x: to.tx, y: to.ty }),
      orientation: { x: 0, y: 0, z: -Math.sin(angle / 2), w: Math.cos(angle / 2) },
      scale,
    };
    instance.setFlip(flipped);
    if (this.#jumps || seconds === 0) instance.teleport(transform);
    else instance.move(transform);
    this.#jumps = false;

    // Drawing undoes this and applies the object's whole matrix, so a stretch or a skew still reaches the picture.
    const cos = Math.cos(angle) * scale;
    const sin = Math.sin(angle) * scale;
    const side = flipped ? -1 : 1;
    this.#spaceToObject = invert({ a: side * cos, b: side * sin, c: -sin, d: cos, tx: to.tx, ty: to.ty });
  }

  toUnits({ x, y }: Readonly<Pixel>): Vec3 {
    const size = this.#playing.pixelsPerUnit();
    return { x: x / size, y: -y / size, z: 0 };
  }

  toPixels({ x, y }: Readonly<Vec3>): Pixel {
    const size = this.#playing.pixelsPerUnit();
    return { x: x * size, y: -y * size };
  }

  #unitsToObject(): Affine {
    const size = this.#playing.pixelsPerUnit();
    return multiply(this.#spaceToObject, scaling(size, -size));
  }

  /** Gives a box round an instance's particles and their glow, and the matrix that takes it to the object's pixels. */
  bounds(): { low: Pixel; high: Pixel; toObject: Affine } | undefined {
    const playing = this.#playing;
    const box = playing instanceof Instance && !playing.freed ? playing.bounds() : undefined;
    if (!box) return undefined;
    const glow = (this.#glow ??= playing.frame({ height: 1 }).bloom?.radius ?? 0);
    return {
      low: { x: box.low.x - glow, y: box.low.y - glow },
      high: { x: box.high.x + glow, y: box.high.y + glow },
      toObject: this.#unitsToObject(),
    };
  }

  /** Draws into the bound framebuffer. The tint is 0xRRGGBB. */
  draw(renderer: Renderer, objectToClip: Affine, opacity: number, tint: number): void {
    if (this.#playing.freed || !(opacity > 0)) return;
    const toClip = multiply(objectToClip, this.#unitsToObject());
    if (!isInvertible(toClip)) return;
    // The renderer does the mirroring, so that it knows which side of a mesh is the front.
    const flipY = determinant(toClip) < 0;
    const frame = this.#playing.frame(cameraFor(flipY ? multiply(scaling(1, -1), toClip) : toClip));
    this.#glow = frame.bloom?.radius ?? 0;
    renderer.draw(frame, { flipY, opacity, tint });
  }

  /** Frees the instance, if it was played here. */
  destroy(): void {
    if (this.#owned && !this.#playing.freed) this.#playing.free();
  }
}

/** The turn goes in the projection: particles face the view's axes, and have to turn with the picture. */
function cameraFor(toClip: Affine): Camera {
  const { a, b, c, d } = toClip;
  const centre = invert(toClip);
  return {
    view: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -centre.tx, -centre.ty, 0, 1],
    projection: [a, b, 0, 0, c, d, 0, 0, 0, 0, -1 / depthRange, 0, 0, 0, 0, 1],
  };
}
