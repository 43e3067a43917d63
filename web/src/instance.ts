import type { Module } from "./module.js";

/** One playing of an effect. */
export class Instance {
  /** @internal */
  readonly module: Module;
  /** @internal */
  readonly id: number;

  /** @internal */
  constructor(module: Module, id: number) {
    this.module = module;
    this.id = id;
  }

  /** Plays on by `dt` seconds. */
  advance(dt: number): void {
    this.module.call.advance(this.id, dt);
  }

  /** Identifies the particles at the last step. */
  checksum(): string {
    this.module.call.checksum(this.id);
    return this.module.text;
  }
}
