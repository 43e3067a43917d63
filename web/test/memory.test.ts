import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { init } from "fxeditor";
import { bundleOf } from "./bundles.js";
import { churn } from "./churn.js";

const bundle = bundleOf("hit-sparks");

test("loading, playing and freeing leaves memory level", async () => {
  const fx = await init();
  using world = fx.createWorld();
  await churn(fx, world, bundle, 100);
  const warm = fx.memory().bytes;
  await churn(fx, world, bundle, 400);
  const { bytes, objects } = fx.memory();
  assert.equal(objects, 1);
  // Go's heap grows in steps of 4 MB at most.
  assert.ok(bytes <= warm + 4 * 2 ** 20, `memory grew from ${warm} to ${bytes} bytes`);
});

test("what is dropped without free is freed once it is collected", async () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc") as () => void;
  const fx = await init();
  const kept = (await fx.load(bundle)).play();
  await (async () => {
    const effect = await fx.load(bundle);
    effect.play().save();
    fx.createWorld().play(effect);
    assert.equal(fx.memory().objects, 7);
  })();
  for (let tries = 0; tries < 100 && fx.memory().objects > 2; tries++) {
    collect();
    await setTimeout(10);
  }
  assert.equal(fx.memory().objects, 2);
  kept.advance(0.05);
  assert.ok(kept.count() > 0);
});

test("calls go on working after memory has grown", async () => {
  const fx = await init();
  const sparks = (await fx.load(bundle)).play({ position: { x: 1, y: 2, z: 3 } });
  const before = fx.memory().bytes;
  fx.createHeightField({ spacing: 1, columns: 1, heights: new Float32Array(before / 4) });
  assert.ok(fx.memory().bytes > before);
  sparks.setScale(2);
  sparks.trigger("hit");
  assert.deepEqual(sparks.transform(), { position: { x: 1, y: 2, z: 3 }, orientation: { x: 0, y: 0, z: 0, w: 1 }, scale: 2 });
});
