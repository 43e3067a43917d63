import type { Bounds, Effect } from "../index.js";

/** What playing an effect through has shown. */
export interface Survey {
  /** Holds its particles at every moment. An effect that shows nothing has none. */
  box: Bounds | undefined;
  /** When it finishes, if it does so by itself. */
  end: number | undefined;
  /** A time that makes a good still picture. */
  poster: number;
}

/** How long particles are given to die after the duration, or to fill a loop, in seconds. */
const aftermath = { once: 20, loop: 4 };
const longest = 60;
const interval = 1 / 15;
/** A heavy effect is judged by its start, and not left to freeze the page. This is in particles, summed over the moments. */
const workLimit = 3e6;

const surveys = new WeakMap<Effect, Survey>();

/** Plays an effect through, the first time that it is asked about. */
export function survey(effect: Effect): Survey {
  let found = surveys.get(effect);
  if (!found) {
    found = play(effect, []);
    // Bursts that wait for a trigger need room too.
    if (effect.triggers.length > 0) found.box = union(found.box, play(effect, effect.triggers).box);
    surveys.set(effect, found);
  }
  return found;
}

function play(effect: Effect, triggers: readonly string[]): Survey {
  const found: Survey = { box: undefined, end: undefined, poster: 0 };
  const seconds = Math.min(effect.duration + (effect.loops ? aftermath.loop : aftermath.once), longest);
  const instance = effect.play();
  try {
    for (const name of triggers) instance.trigger(name);
    const counts: number[] = [];
    for (let time = 0, work = 0; time <= seconds && work < workLimit; time += interval) {
      if (!instance.seek(time)) break;
      const count = instance.count();
      counts.push(count);
      work += count;
      found.box = union(found.box, instance.bounds());
      if (time > 0 && !effect.loops && instance.finished()) {
        found.end = instance.time();
        break;
      }
    }
    // The middle of the busy stretch: a burst has most particles at its start, before they have spread.
    const most = Math.max(...counts);
    const busy = counts.flatMap((count, moment) => (count >= most * 0.8 ? [moment] : []));
    found.poster = (busy[busy.length >> 1] ?? 0) * interval;
    return found;
  } finally {
    instance.free();
  }
}

function union(a: Bounds | undefined, b: Bounds | undefined): Bounds | undefined {
  if (!a || !b) return a ?? b;
  return {
    low: { x: Math.min(a.low.x, b.low.x), y: Math.min(a.low.y, b.low.y), z: Math.min(a.low.z, b.low.z) },
    high: { x: Math.max(a.high.x, b.high.x), y: Math.max(a.high.y, b.high.y), z: Math.max(a.high.z, b.high.z) },
  };
}
