import { init, type Effect, type Runtime } from "../index.js";

/** One element's use of an effect. */
export interface Lease {
  effect: Promise<Effect>;
  /** Call it once. The effect is freed when its last user lets go. */
  release(): void;
}

let runtime: Promise<Runtime> | undefined;
const loaded = new Map<string, { effect: Promise<Effect>; users: number }>();

/** Gives the runtime that all elements share. It starts when first needed, and again if that failed. */
export function sharedRuntime(): Promise<Runtime> {
  return (runtime ??= init().catch((error: unknown) => {
    runtime = undefined;
    throw error;
  }));
}

/** Has elements use a runtime that the page has started, from the next effect that is loaded. */
export function useRuntime(own: Runtime | Promise<Runtime>): void {
  runtime = Promise.resolve(own);
}

/** Loads an effect, or shares the one that is loaded from the same URL. */
export function lease(url: string): Lease {
  const forget = (): void => {
    if (loaded.get(url) === entry) loaded.delete(url);
  };
  const entry = loaded.get(url) ?? { effect: sharedRuntime().then((fx) => fx.load(url)), users: 0 };
  loaded.set(url, entry);
  entry.users++;
  entry.effect.catch(forget);
  return {
    effect: entry.effect,
    release() {
      if (--entry.users > 0) return;
      forget();
      entry.effect.then((effect) => {
        effect.free();
      }, forget);
    },
  };
}
