import { number, writeName } from "./arguments.js";
import { collisionId, type Collision } from "./collision.js";
import type { Effect } from "./effect.js";
import { readEvents, type EffectEvent } from "./event.js";
import { Frame, type Drawable } from "./frame.js";
import { Playing } from "./playing.js";
import { free, idOf, isFreed, own, Resource } from "./resource.js";
import type { Camera, Quality } from "./types.js";

/** The whole state of an instance, with all that the game has set. */
export class Snapshot extends Resource {
  /** Keeps other resources from passing for one. */
  declare private readonly snapshot: never;
}

/** One playing of an effect, with a clock of its own. */
export class Instance extends Playing implements Drawable {
  #frame: Frame | undefined;

  /** @internal */
  constructor(effect: Effect, id: number) {
    super(effect, id);
    own(this);
  }

  /** Plays on by `dt` seconds. One call runs only a few steps and drops the rest: to skip ahead, use `seek`. */
  advance(dt: number): void {
    this.module.call.advance(this.id, number(dt, "dt"));
  }

  /**
   * Goes to the last step at or before a time, with no events, and says whether it arrived.
   * Going back replays from the start, without the triggers, release or stop that there were.
   */
  seek(time: number): boolean {
    return this.module.call.seek(this.id, number(time, "time")) !== 0;
  }

  /** Works out what a camera sees. Each call updates and returns the same `Frame`. */
  frame(camera: Camera): Frame {
    return (this.#frame ??= new Frame(this)).build(camera);
  }

  /** Gives what happened in the last `advance`. */
  events(): EffectEvent[] {
    return readEvents(this.module, this.id, (_, read) => read(this.effect));
  }

  /** Whether there are no particles, and no birth is still to come. */
  finished(): boolean {
    return this.module.call.finished(this.id) !== 0;
  }

  /** That of the effect. */
  pixelsPerUnit(): number {
    return this.effect.pixelsPerUnit;
  }

  /** Adds an offset to every position that the instance has, as when a game moves its origin. */
  shift(x: number, y: number, z = 0): void {
    this.module.call.shift(this.id, number(x, "x"), number(y, "y"), number(z, "z"));
  }

  /** Stops the births of the emitters that need a higher quality, and resumes the others'. */
  setQuality(quality: Quality): void {
    writeName(this.module, quality);
    this.module.call.setQuality(this.id);
  }

  /** Has the colliders that the artist marked `game` stand for the game's own ground, or with null no longer. */
  setCollision(collision: Collision | null): void {
    this.module.call.setCollision(this.id, collisionId(this.module, collision));
  }

  /** Copies the state into a snapshot, or into a new one. */
  save(into?: Snapshot): Snapshot {
    const id = this.module.call.save(this.id, into === undefined ? 0 : idOf(this.module, into, "the snapshot", "what save gave"));
    return into ?? new Snapshot(this.module, id);
  }

  /** Puts back a snapshot of any instance of the same effect. The same inputs then give the same particles. */
  restore(from: Snapshot): void {
    this.module.call.restore(this.id, idOf(this.module, from, "the snapshot", "what save gave"));
  }

  /** Whether it has been freed. */
  get freed(): boolean {
    return isFreed(this);
  }

  /** Frees its memory. Using it afterwards throws, but freeing it again does nothing. */
  free(): void {
    free(this);
  }

  /** `free`, for a `using` declaration. */
  [Symbol.dispose](): void {
    this.free();
  }
}
