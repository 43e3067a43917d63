/// <reference lib="esnext.disposable" preserve="true" />
import { refuse } from "./arguments.js";
import { FxError } from "./error.js";
import type { Module } from "./module.js";

const unfreed = new FinalizationRegistry<{ module: Module; id: number }>(({ module, id }) => {
  if (!module.stopped) module.call.free(id);
});

const freed = new WeakSet<Reference>();

/** Says whether `free` has been called on an object. */
export function isFreed(reference: Reference): boolean {
  return freed.has(reference);
}

/** Something that the engine holds. */
export abstract class Reference {
  /** @internal */
  readonly module: Module;
  /** @internal */
  readonly id: number;

  /** @internal */
  constructor(module: Module, id: number) {
    this.module = module;
    this.id = id;
  }
}

/** Has an object's memory freed when it is collected, unless `free` comes first. */
export function own(reference: Reference): void {
  unfreed.register(reference, { module: reference.module, id: reference.id }, reference);
}

/** Frees an object that is owned, once. */
export function free(reference: Reference): void {
  freed.add(reference);
  if (unfreed.unregister(reference) && !reference.module.stopped) reference.module.call.free(reference.id);
}

/** Gives the handle of an argument. Another runtime has the same numbers for other objects. */
export function idOf(module: Module, value: unknown, what: string, wanted: string): number {
  if (!(value instanceof Reference)) return refuse(what, wanted, value);
  if (value.module !== module) throw new FxError("argument", `${what} belongs to another runtime: call init once, and share what it gives`);
  return value.id;
}

/** Something that takes memory in the engine until it is freed, or else until it is collected. */
export abstract class Resource extends Reference {
  /** @internal */
  constructor(module: Module, id: number) {
    super(module, id);
    own(this);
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
