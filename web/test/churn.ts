// Loads, plays and frees an effect over and over. Run by itself, it does so 10,000 times and prints the memory.
import { fileURLToPath } from "node:url";
import { init, type Runtime, type World } from "fxeditor";
import { bundleOf } from "./bundles.js";

/** Plays each load by itself and in a world that outlives it. */
export async function churn(fx: Runtime, world: World, bundle: Uint8Array, times: number): Promise<void> {
  while (times-- > 0) {
    using effect = await fx.load(bundle);
    using instance = effect.play();
    const handle = world.play(effect);
    instance.advance(0.1);
    world.advance(0.1);
    instance.frame({});
    world.frame({});
    instance.save().free();
    handle.kill();
  }
  world.advance(0);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const fx = await init();
  const world = fx.createWorld();
  const bundle = bundleOf("hit-sparks");
  const megabytes = (bytes: number): string => `${(bytes / 2 ** 20).toFixed(1)} MB`;
  for (let done = 1000; done <= 10_000; done += 1000) {
    await churn(fx, world, bundle, 1000);
    const { bytes, objects } = fx.memory();
    console.log(`${done} loads: engine ${megabytes(bytes)}, objects ${objects}, JavaScript ${megabytes(process.memoryUsage().heapUsed)}`);
  }
}
