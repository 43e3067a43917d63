import { integer, number, writeName, writeOptions } from "./arguments.js";
import { collisionId, type Collision } from "./collision.js";
import type { Effect } from "./effect.js";
import { FxError } from "./error.js";
import { readEvents, type EffectEvent } from "./event.js";
import { Frame, type Drawable } from "./frame.js";
import { Handle } from "./handle.js";
import { idOf, Resource } from "./resource.js";
import type { Camera, PlayOptions, Quality, Transform } from "./types.js";

/** An event that says whose it is. */
export interface WorldEvent extends EffectEvent {
  /** The very object that `play` gave. */
  handle: Handle;
  effect: Effect;
}

/** Plays any number of any effects, with one `advance`, one frame and one list of events. It reuses the instances that end. */
export class World extends Resource implements Drawable {
  /** @internal */
  readonly anchors = new Map<Handle, Transform>();
  readonly #handles = new Map<number, Handle>();
  #frame: Frame | undefined;

  /** Starts an effect. Seeds count up from the file's. The handle may be dropped: what has finished ends by itself. */
  play(effect: Effect, options: PlayOptions = {}): Handle {
    const of = idOf(this.module, effect, "the effect", "what load gave");
    const handle = new Handle(this, effect, this.module.call.playIn(this.id, of, ...writeOptions(this.module, options)));
    this.#handles.set(handle.id, handle);
    return handle;
  }

  /** Plays everything on by `dt` seconds, times the time scales. */
  advance(dt: number): void {
    for (const [handle, to] of this.anchors) handle.move(to);
    this.module.call.advance(this.id, number(dt, "dt"));
    if (this.#handles.size > this.count()) this.#dropStale();
  }

  /** Works out what a camera sees. Each call updates and returns the same `Frame`. */
  frame(camera: Camera): Frame {
    return (this.#frame ??= new Frame(this)).build(camera);
  }

  /** Gives what happened in the last `advance`, in order of play. */
  events(): WorldEvent[] {
    return readEvents(this.module, this.id, (member, read) => {
      const handle = this.#handles.get(member);
      if (!handle) throw new FxError("internal", "an event came from an effect that the world does not play");
      return Object.assign(read(handle.effect), { handle, effect: handle.effect });
    });
  }

  /** Kills everything. */
  clear(): void {
    this.module.call.clear(this.id);
  }

  /** Gives the number of handles that are alive. */
  count(): number {
    return this.module.call.members(this.id);
  }

  /** Gives the live particles of all that is playing. */
  particles(): number {
    return this.module.call.particles(this.id);
  }

  /** Gives the size of one of the world's units in a 2D game. It is 100 until it is set. */
  pixelsPerUnit(): number {
    return this.module.call.pixelsPerUnit(this.id);
  }

  /** For a 2D game. Each effect is then scaled to be as large in pixels as its artist made it. */
  setPixelsPerUnit(pixels: number): void {
    this.module.call.setPixelsPerUnit(this.id, number(pixels, "pixels"));
  }

  /** Gives the picture's width over its height, so that a camera with no projection can cull to its left and right. */
  setAspect(aspect: number): void {
    this.module.call.setAspect(this.id, number(aspect, "aspect"));
  }

  /** Keeps to about a number of live particles, by thinning the births of the lowest priority first. 0 lifts it. */
  setBudget(particles: number): void {
    this.module.call.setBudget(this.id, integer(Math.ceil(number(particles, "the budget")), "the budget"));
  }

  /** Lets loops that are off screen stop stepping. It is off at first, because particles then depend on the camera. */
  setSleep(allowed: boolean): void {
    this.module.call.setSleep(this.id, allowed);
  }

  /** Multiplies the time of every `advance`: 0 pauses, and 0.25 is slow motion. */
  setTimeScale(scale: number): void {
    this.module.call.setTimeScale(this.id, number(scale, "scale"));
  }

  /** An instance's `setQuality` for all that the world plays, now and later. */
  setQuality(quality: Quality): void {
    writeName(this.module, quality);
    this.module.call.setQuality(this.id);
  }

  /** An instance's `setCollision` for all that the world plays, now and later. */
  setCollision(collision: Collision | null): void {
    this.module.call.setCollision(this.id, collisionId(this.module, collision));
  }

  /** An instance's `shift` for all that the world plays. Shift the transforms given to `attach` too. */
  shift(x: number, y: number, z = 0): void {
    this.module.call.shift(this.id, number(x, "x"), number(y, "y"), number(z, "z"));
  }

  /** Frees the world and all that it plays, whose handles go stale. */
  override free(): void {
    super.free();
    this.#handles.clear();
    this.anchors.clear();
  }

  #dropStale(): void {
    let stale = this.#handles.size - this.count();
    for (const handle of this.#handles.values()) {
      if (handle.alive()) continue;
      this.#handles.delete(handle.id);
      this.anchors.delete(handle);
      if (--stale === 0) return;
    }
  }
}
