// The plays of native/scenarios.go, through the package. They run in Node and in a page.
import type { Effect, EffectEvent, Runtime, Vec3 } from "fxeditor";

export type Traces = Record<"described" | "plain" | "steered" | "world", unknown[]>;

/** Plays a bundle in each way. It refers to nothing outside itself, so that it can be sent to a page. */
export async function playScenarios(bundle: string): Promise<Traces> {
  const shared = globalThis as { runtime?: Runtime };
  const fx = (shared.runtime ??= await (await import("fxeditor")).init());
  const dt = 1 / 30;
  const flatten = (...vectors: (Vec3 | undefined)[]): number[] => vectors.flatMap((v) => (v ? [v.x, v.y, v.z] : []));
  const flattenEvent = (e: EffectEvent): unknown[] => [e.kind, e.name, e.emitter, String(e.id), e.time, ...flatten(e.position, e.velocity, e.normal)];

  function described(e: Effect): unknown[] {
    const trace: unknown[] = [e.name, e.pixelsPerUnit, e.dimensions, e.duration, e.loops, ...e.triggers, ...e.eventNames, ...e.emitters];
    for (const p of e.parameters) {
      trace.push(p.name, p.type);
      if (p.type === "number") trace.push(p.value, p.min, p.max);
      if (p.type === "color") trace.push(p.value.r, p.value.g, p.value.b, p.value.a);
      if (p.type === "point") trace.push(...flatten(p.value));
    }
    if (e.camera) trace.push(...flatten(e.camera.position, e.camera.target), e.camera.height ?? e.camera.fieldOfView);
    return trace;
  }

  function plain(e: Effect): unknown[] {
    const instance = e.play();
    return Array.from({ length: 45 }, () => {
      instance.advance(dt);
      return instance.checksum();
    });
  }

  function steered(e: Effect): unknown[] {
    const trace: unknown[] = [];
    const position = { x: 0.1, y: 0.2, z: 0.3 };
    const instance = e.play({ seed: 2 ** 40 + 7, flipped: true, position, orientation: { ...position, w: 0.9 }, scale: 1.5 });
    const ground = fx.createHeightField({ origin: { x: -4, y: 0.1, z: -2 }, spacing: 4, columns: 3, heights: [0, 1, 0.5, 1, 0, 0] });
    ground.setHeight(1, 1, 2);
    instance.setCollision(ground);
    instance.listen("death", "collision");
    const play = (frames: number): void => {
      while (frames-- > 0) instance.advance(dt);
      const events = instance.events();
      trace.push(instance.checksum(), instance.time(), instance.count(), instance.countOf(e.emitters[0] ?? ""));
      trace.push(instance.finished(), instance.flipped(), events.length, ...events.slice(-1).flatMap(flattenEvent));
      trace.push(...flatten(instance.bounds()?.low, instance.bounds()?.high));
    };
    play(3);
    for (const p of e.parameters) {
      if (p.type === "number") instance.setNumber(p.name, (p.min + 3 * p.max) / 4);
      if (p.type === "color") instance.setColor(p.name, "#fa781ec8");
      if (p.type === "point") instance.setPoint(p.name, { x: 1, y: 2, z: 0.5 });
    }
    for (const name of e.triggers) instance.trigger(name);
    instance.moveTo(1, 0.5, -1);
    play(6);
    const saved = instance.save();
    instance.setFlip(false);
    instance.setScale(0.7);
    instance.setDensity(0.5);
    instance.setQuality("low");
    instance.shift(3, 2, 1);
    play(6);
    instance.stop();
    play(3);
    instance.resume();
    instance.teleportTo(-1, 0, 2);
    play(3);
    instance.restore(saved);
    trace.push(instance.seek(1.1));
    instance.release();
    play(6);
    instance.kill();
    play(1);
    instance.restart();
    play(3);
    const placed = instance.transform();
    return [...trace, ...flatten(placed.position, placed.orientation), placed.orientation.w, placed.scale];
  }

  function inWorld(e: Effect): unknown[] {
    const trace: unknown[] = [];
    const world = fx.createWorld();
    world.setPixelsPerUnit(50);
    world.setBudget(60);
    world.setTimeScale(1.5);
    world.setQuality("medium");
    const tiles = fx.createTileMap({ origin: { x: -4, y: 6, z: 0 }, tileSize: 3, columns: 3, solid: [1, 0, 1, 1, 1, 0] });
    world.setCollision(tiles);
    const first = world.play(e);
    const second = world.play(e, { position: { x: 1, y: 2, z: 0 } });
    const position = { x: 0, y: 0, z: 0 };
    first.attach({ position });
    second.setTimeScale(0.5);
    second.listen("birth");
    for (let frame = 0; frame < 16; frame++) {
      position.x = frame / 8;
      if (frame === 6) {
        tiles.setSolid(1, 0, true);
        world.shift(1, 0, 0);
        tiles.setOrigin({ x: -3, y: 6, z: 0 });
      }
      if (frame === 12) second.kill();
      world.advance(dt);
      const events = world.events();
      trace.push(first.checksum(), second.checksum(), second.alive(), world.count(), world.particles(), events.length);
      if (events[0]) trace.push([first, second].indexOf(events[0].handle), ...flattenEvent(events[0]));
    }
    return trace;
  }

  const effect = await fx.load(bundle);
  return { described: described(effect), plain: plain(effect), steered: steered(effect), world: inWorld(effect) };
}
