import { refuse } from "./arguments.js";
import type { Effect } from "./effect.js";
import type { Module } from "./module.js";
import type { Vec3 } from "./types.js";

/** What happened. `finish` comes once, when the effect has finished. */
export type EventKind = "birth" | "death" | "collision" | "finish";

/** Something that happened in an effect, in world space. It is a copy, and may be kept. */
export interface EffectEvent {
  kind: EventKind;
  /** The artist's name for it, or "" if it was only listened for. */
  name: string;
  /** The particle's emitter, or "" for `finish`. */
  emitter: string;
  /** The particle's id in its emitter. */
  id: bigint;
  /** By the effect's clock. It may lie within a step. */
  time: number;
  position: Vec3;
  /** In a collision, that after the bounce. */
  velocity: Vec3;
  /** In a collision, it points out of the surface. */
  normal: Vec3;
}

/** The values of player.EventKind. */
const kindBits = new Map<EventKind, number>([["birth", 1], ["death", 2], ["collision", 4], ["finish", 128]]);
const kindsByBit = new Map(Array.from(kindBits, ([kind, bit]) => [bit, kind]));

/** The layout of flat.Event. */
const layout = { member: 0, id: 8, time: 16, kind: 24, name: 28, emitter: 32, position: 36, velocity: 48, normal: 60, size: 72 };

/** Combines kinds into a player.EventKind. */
export function packKinds(kinds: readonly EventKind[]): number {
  return kinds.reduce((bits, kind) => bits | (kindBits.get(kind) ?? refuse("a kind of event", `one of ${[...kindBits.keys()].join(", ")}`, kind)), 0);
}

/** Reads the events of an instance or a world. `convert` gets each one's member, and a function that reads the rest. */
export function readEvents<T>(module: Module, id: number, convert: (member: number, read: (effect: Effect) => EffectEvent) => T): T[] {
  let at = module.call.events(id) >>> 0;
  const { view } = module;
  const vec3 = (from: number): Vec3 => ({ x: view.getFloat32(from, true), y: view.getFloat32(from + 4, true), z: view.getFloat32(from + 8, true) });
  const read = (effect: Effect): EffectEvent => ({
    kind: kindsByBit.get(view.getUint32(at + layout.kind, true)) ?? "finish",
    name: effect.eventNames[view.getInt32(at + layout.name, true)] ?? "",
    emitter: effect.emitters[view.getInt32(at + layout.emitter, true)] ?? "",
    id: view.getBigUint64(at + layout.id, true),
    time: view.getFloat64(at + layout.time, true),
    position: vec3(at + layout.position),
    velocity: vec3(at + layout.velocity),
    normal: vec3(at + layout.normal),
  });
  const events: T[] = [];
  for (let left = module.numbers[0] ?? 0; left > 0; left--, at += layout.size) {
    events.push(convert(Number(view.getBigUint64(at + layout.member, true)), read));
  }
  return events;
}
