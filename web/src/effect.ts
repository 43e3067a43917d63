import { Instance } from "./instance.js";
import type { Module } from "./module.js";

/** A loaded effect. */
export class Effect {
  /** @internal */
  readonly module: Module;
  /** @internal */
  readonly id: number;

  /** @internal */
  constructor(module: Module, id: number) {
    this.module = module;
    this.id = id;
  }

  /** Starts an instance. */
  play(): Instance {
    return new Instance(this.module, this.module.call.play(this.id));
  }
}
