import { integer, number } from "./arguments.js";
import type { Effect } from "./effect.js";
import { Playing } from "./playing.js";
import type { Transform } from "./types.js";
import type { World } from "./world.js";

/**
 * Steers one effect that a world plays. It needs no freeing. Once the effect has ended the handle is stale for good:
 * its calls do nothing, and give zero or false.
 */
export class Handle extends Playing {
  /** The world that plays it. */
  readonly world: World;

  /** @internal */
  constructor(world: World, effect: Effect, id: number) {
    super(effect, id);
    this.world = world;
  }

  /** Whether the effect has not ended. It ends at `kill`, or in the `advance` after its `finish` event. */
  alive(): boolean {
    return this.module.call.alive(this.id) !== 0;
  }

  /** Whether the effect has stopped stepping, off screen. */
  asleep(): boolean {
    return this.module.call.asleep(this.id) !== 0;
  }

  /** Exempts the effect from the world's `setSleep`. */
  keepAwake(keep: boolean): void {
    this.module.call.keepAwake(this.id, keep);
  }

  /** Puts the effect at a transform of the game's, and has every `advance` move it to where that now is. Null lets go. */
  attach(to: Transform | null): void {
    if (to === null || !this.alive()) {
      this.world.anchors.delete(this);
      return;
    }
    this.teleport(to);
    this.world.anchors.set(this, to);
  }

  /** Draws the effect over those of lower layers, whatever their depth. It starts on layer 0. */
  setLayer(layer: number): void {
    this.module.call.setLayer(this.id, integer(layer, "layer"));
  }

  /** The world's `setTimeScale` for one effect. The two multiply. */
  setTimeScale(scale: number): void {
    this.module.call.setTimeScale(this.id, number(scale, "scale"));
  }
}
