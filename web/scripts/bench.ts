// The package's side of `make bench-web`. It plays an effect file with LIVE particles, or with the argument "world", LIVE presets.
// For each line of input it times a round, and prints the nanoseconds for each particle or preset.
import { readdirSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { init, type Effect, type Handle } from "fxeditor";

// As in bench/workload.go.
const step = 1 / 60;
const roundMilliseconds = 25;
const leastSteps = 16;
/** The engine's hot functions are compiled again in the background, which takes time and not steps. */
const warmUpMilliseconds = 1500;

const live = Number(process.env.LIVE);
const runtime = await init();

interface Workload {
  /** Steps, and builds the frame. */
  play(dt: number): void;
  /** Counts what the time is shared among. It throws if the intended work is not being done. */
  units(): number;
}

async function steady(file: string): Promise<Workload> {
  const instance = (await runtime.load(readFileSync(file))).play();
  return {
    play(dt) {
      instance.advance(dt);
      instance.frame({});
    },
    units() {
      const drawn = instance.frame({}).batches.reduce((sum, batch) => sum + batch.count, 0);
      if (Math.abs(drawn - live) > live * 0.03) throw new Error(`${drawn} particles are drawn, not about ${live}`);
      return drawn;
    },
  };
}

/** The level of bench/world.go, all on screen. */
async function level(): Promise<Workload> {
  const rows = 10;
  const gap = 8;
  const farAway = 100;
  const fillingSeconds = 4;
  const folder = new URL("../../presets/", import.meta.url);
  const effects: Effect[] = [];
  for (const name of readdirSync(folder).sort()) {
    if (name.endsWith(".fx.yaml")) effects.push(await runtime.load(readFileSync(new URL(name, folder))));
  }
  const perRow = live / rows;
  const width = perRow * gap;
  const camera = { position: { x: width / 2, y: 0, z: 10 }, target: { x: width / 2, y: 0, z: 0 }, height: 2 * rows * farAway };
  const world = runtime.createWorld();
  world.setAspect((width + gap) / camera.height);
  world.setSleep(true);
  const handles: Handle[] = [];
  function play(dt: number): void {
    for (let i = 0; i < live; i++) {
      const effect = effects[i % effects.length];
      if (effect && !handles[i]?.alive()) {
        handles[i] = world.play(effect, { position: { x: (i % perRow) * gap, y: Math.floor(i / perRow) * farAway, z: 0 } });
      }
    }
    world.advance(dt);
    world.frame(camera);
  }
  for (let i = 0; i < 10 * fillingSeconds; i++) play(0.1);
  return {
    play,
    units() {
      if (world.frame(camera).batches.length === 0) throw new Error("the world draws nothing");
      return live;
    },
  };
}

const [, , subject = ""] = process.argv;
const workload = await (subject === "world" ? level() : steady(subject));

function round(milliseconds: number): number {
  workload.play(step); // The other side has had the cache.
  const start = performance.now();
  let steps = 0;
  for (; steps < leastSteps || performance.now() - start < milliseconds; steps++) workload.play(step);
  return ((performance.now() - start) * 1e6) / (steps * workload.units());
}

round(warmUpMilliseconds);
createInterface({ input: process.stdin }).on("line", () => {
  console.log(round(roundMilliseconds));
});
