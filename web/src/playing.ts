import { number, packColor, point, readVec3, writeName, writeTransform } from "./arguments.js";
import type { Effect } from "./effect.js";
import { packKinds, type EventKind } from "./event.js";
import { Reference } from "./resource.js";
import type { Bounds, Color, Transform, Vec3 } from "./types.js";

/** What an `Instance` and a world's `Handle` have in common. A name that the effect does not have throws. */
export abstract class Playing extends Reference {
  /** The effect that is playing. */
  readonly effect: Effect;

  /** @internal */
  constructor(effect: Effect, id: number) {
    super(effect.module, id);
    this.effect = effect;
  }

  /** Puts the effect somewhere. It travels there evenly through the next `advance`, leaving particles on the way. */
  move(to: Transform): void {
    this.module.call.move(this.id, writeTransform(this.module, to));
  }

  /** `move` without the journey. */
  teleport(to: Transform): void {
    this.module.call.teleport(this.id, writeTransform(this.module, to));
  }

  /** `move` for the position alone. */
  moveTo(x: number, y: number, z = 0): void {
    this.move({ position: { x: number(x, "x"), y: number(y, "y"), z } });
  }

  /** `teleport` for the position alone. */
  teleportTo(x: number, y: number, z = 0): void {
    this.teleport({ position: { x: number(x, "x"), y: number(y, "y"), z } });
  }

  /** Makes the whole effect larger or smaller. At 0 or less it plays on, too small to see. */
  setScale(scale: number): void {
    this.move({ scale: number(scale, "scale") });
  }

  /** Mirrors the effect's motion and pictures, as for a hero who faces left. */
  setFlip(flipped: boolean): void {
    this.module.call.setFlip(this.id, flipped);
  }

  /** Multiplies the colour of every particle, alive or to come. */
  setTint(tint: Color): void {
    this.module.call.setTint(this.id, packColor(tint));
  }

  /** Multiplies the number of births. */
  setDensity(density: number): void {
    this.module.call.setDensity(this.id, number(density, "density"));
  }

  /** Sets a number parameter, held within its bounds. */
  setNumber(name: string, value: number): void {
    writeName(this.module, name);
    this.module.call.setNumber(this.id, number(value, name));
  }

  /** Sets a colour parameter. */
  setColor(name: string, value: Color): void {
    const packed = packColor(value);
    writeName(this.module, name);
    this.module.call.setColor(this.id, packed);
  }

  /** Sets a point parameter. */
  setPoint(name: string, value: Readonly<Vec3>): void {
    const { x, y, z } = point(value, name);
    writeName(this.module, name);
    this.module.call.setPoint(this.id, x, y, z);
  }

  /** Fires the bursts that wait for a name. */
  trigger(name: string): void {
    writeName(this.module, name);
    this.module.call.trigger(this.id);
  }

  /** Asks for every event of some kinds, beside `finish` and those that the artist named. Each call replaces the last. */
  listen(...kinds: EventKind[]): void {
    this.module.call.listen(this.id, packKinds(kinds));
  }

  /** Ends births, and lets the living particles finish. */
  stop(): void {
    this.module.call.stop(this.id);
  }

  /** Undoes `stop`. */
  resume(): void {
    this.module.call.resume(this.id);
  }

  /** Ends births and removes every particle. A handle goes stale. */
  kill(): void {
    this.module.call.kill(this.id);
  }

  /** Plays again from time 0, as the effect is now placed and set. */
  restart(): void {
    this.module.call.restart(this.id);
  }

  /** Lets an effect with a hold go on to its outro. */
  release(): void {
    this.module.call.release(this.id);
  }

  /** Gives the position, orientation and scale. */
  transform(): Required<Transform> {
    this.module.call.transform(this.id);
    const [x = 0, y = 0, z = 0, w = 0, scale = 0] = this.module.numbers.subarray(3);
    // To Go, a quaternion of zeros is no turn.
    return { position: readVec3(this.module, 0), orientation: { x, y, z, w: x || y || z || w ? w : 1 }, scale };
  }

  /** Whether the effect is mirrored. */
  flipped(): boolean {
    return this.module.call.flipped(this.id) !== 0;
  }

  /** Gives the time of the last step, in seconds. */
  time(): number {
    return this.module.call.elapsed(this.id);
  }

  /** Gives the number of live particles. */
  count(): number {
    return this.module.call.count(this.id);
  }

  /** Gives the live particles of one emitter, or of all in a group. */
  countOf(emitter: string): number {
    writeName(this.module, emitter);
    return this.module.call.countOf(this.id);
  }

  /** Gives a box round the particles as drawn, if there are any. */
  bounds(): Bounds | undefined {
    return this.module.call.bounds(this.id) ? { low: readVec3(this.module, 0), high: readVec3(this.module, 3) } : undefined;
  }

  /** Identifies the particles at the last step. It is the one that `fxeditor dump` prints. */
  checksum(): string {
    this.module.call.checksum(this.id);
    return this.module.text;
  }
}
