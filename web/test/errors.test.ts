import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import { init, type ErrorCode } from "fxeditor";
import { serve } from "./browser.js";
import { bundleOf } from "./bundles.js";

const bundle = bundleOf("hit-sparks");
const text = (yaml: string): Uint8Array => new TextEncoder().encode(yaml);
const fault = (code: ErrorCode, message: RegExp): object => ({ name: "FxError", code, message });

const fx = await init();
const other = await init();
const sparks = await fx.load(bundle);
const server = await serve();
after(() => {
  server.close();
});

// After each fault, an instance must be in step with one in a runtime that has had none.
const bystander = sparks.play();
const control = (await other.load(bundle)).play();
afterEach(() => {
  for (const instance of [bystander, control]) {
    instance.trigger("hit");
    instance.advance(0.05);
  }
  assert.ok(bystander.count() > 0);
  assert.equal(bystander.checksum(), control.checksum());
});

const badLoads: [name: string, source: () => unknown, code: ErrorCode, message: RegExp][] = [
  ["half a bundle", () => new File([new Uint8Array(bundle.subarray(0, bundle.length >> 1))], "half.fxpack"), "load", /half\.fxpack.*(zip|bundle)/],
  ["no bytes", () => new Uint8Array(0), "load", /empty/],
  ["a misspelt key", () => text("version: 1\nemitters: [{name: a, raet: 1}]"), "load", /2:22.*did you mean "rate"/],
  ["a file that names another", () => text("version: 1\nemitters: [{name: a, texture: a.png}]"), "load", /a\.png.*only a bundle/],
  ["a missing URL", () => `${server.url}/gone.fxpack`, "load", /gone\.fxpack: the server answered 404/],
  ["a page in a bundle's place", () => `${server.url}/blank`, "load", /blank: it is an HTML page/],
  ["a missing path", () => "gone.fxpack", "load", /gone\.fxpack.*no such file/],
  ["nothing", () => undefined, "argument", /must be a URL, bytes/],
];
for (const [name, source, code, message] of badLoads) {
  test(`loading ${name} is refused`, () => assert.rejects(fx.load(source() as string), fault(code, message)));
}

test("load takes bytes, a Blob and a Response", async () => {
  const bytes = new Uint8Array(bundle);
  for (const source of [bytes.buffer, new Blob([bytes]), new Response(bytes)]) assert.equal((await fx.load(source)).name, sparks.name);
});

test("init takes a URL or bytes, and refuses what is not its module", async () => {
  const url = `${server.url}/web/dist/fxeditor.wasm`;
  for (const options of [url, { wasm: readFileSync(new URL("../dist/fxeditor.wasm", import.meta.url)) }]) {
    assert.equal((await (await init(options)).load(bundle)).name, sparks.name);
  }
  await assert.rejects(init(bundle), fault("load", /must be this package's fxeditor\.wasm/));
  await assert.rejects(init(`${server.url}/blank`), fault("load", /HTML page/));
});

const untyped = (value: unknown): never => value as never;
const badCalls: [name: string, call: () => unknown, code: ErrorCode, message: RegExp][] = [
  ["a misspelt parameter", bystander.setNumber.bind(bystander, "powr", 1), "name", /no parameter "powr": did you mean "power"/],
  ["a parameter of another type", bystander.setColor.bind(bystander, "power", 0xff0000), "name", /is a number, not a color/],
  ["an unknown trigger", bystander.trigger.bind(bystander, "explode"), "name", /no trigger "explode": the known ones are hit/],
  ["a misspelt emitter", () => bystander.countOf("sprks"), "name", /did you mean "sparks"/],
  ["an unknown quality", bystander.setQuality.bind(bystander, untyped("best")), "argument", /low, medium, high/],
  ["an unknown kind of event", bystander.listen.bind(bystander, untyped("hit")), "argument", /birth, death/],
  ["no dt", bystander.advance.bind(bystander, untyped(undefined)), "argument", /dt must be a number/],
  ["a point for a transform", bystander.move.bind(bystander, untyped({ x: 1, y: 2, z: 3 })), "argument", /\{position/],
  ["a colour from 0 to 1", bystander.setTint.bind(bystander, { r: 1, g: 0.5, b: 0, a: 1 }), "argument", /whole numbers to 255/],
  ["a point with no z", () => sparks.play({ position: untyped({ x: 1, y: 2 }) }), "argument", /\{x, y, z\} of numbers, not \{x, y\}/],
  ["an array for a point", () => sparks.play({ position: untyped([0, 1, 0]) }), "argument", /not an array/],
  ["a load that was not awaited", () => fx.createWorld().play(untyped(Promise.resolve(sparks))), "argument", /a promise; was it awaited/],
  ["a fractional seed", () => sparks.play({ seed: 0.5 }), "argument", /seed must be a whole number/],
  ["a ragged tile map", () => fx.createTileMap({ tileSize: 1, columns: 2, solid: [1, 0, 1] }), "argument", /whole rows/],
  ["another runtime's effect", () => other.createWorld().play(sparks), "argument", /another runtime/],
];
for (const [name, call, code, message] of badCalls) {
  test(`${name} throws`, () => {
    assert.throws(call, fault(code, message));
  });
}

test("a short colour stands for the long one", async () => {
  const effect = await fx.load(text("version: 1\nparameters: [{name: team, type: color}]\nemitters: [{name: a, rate: 60, tint: {param: team}}]"));
  const [short, long, another] = ["#f80c", "#ff8800cc", "#f08000c0"].map((color) => {
    const instance = effect.play();
    instance.setColor("team", color);
    instance.advance(0.1);
    return instance.checksum();
  });
  assert.equal(short, long);
  assert.notEqual(short, another);
});

test("freed objects throw, and may be freed again", async () => {
  const effect = await fx.load(bundle);
  const instance = effect.play();
  const snapshot = instance.save();
  const world = fx.createWorld();
  const handle = world.play(effect);
  effect.free();
  assert.throws(() => effect.play(), fault("freed", /this effect has been freed/));
  instance.advance(0.05);
  world.advance(0.05);
  assert.ok(handle.count() > 0);
  assert.equal(handle.checksum(), instance.checksum());

  snapshot.free();
  assert.throws(instance.restore.bind(instance, snapshot), fault("freed", /snapshot/));
  for (const object of [instance, world]) {
    object.free();
    object.free();
    assert.throws(object.advance.bind(object, 0.1), fault("freed", /has been freed/));
  }
  assert.equal(handle.alive(), false);
});

test("a handle is stale after its finish event, and does not steer the next effect", () => {
  using world = fx.createWorld();
  const first = world.play(sparks);
  first.stop();
  world.advance(0.05);
  assert.deepEqual(world.events().map(({ kind, handle }) => [kind, handle === first]), [["finish", true]]);
  world.advance(0.05);
  const second = world.play(sparks);
  first.kill();
  first.trigger("no such trigger");
  assert.deepEqual([first.alive(), first.count(), first.checksum(), second.alive()], [false, 0, "", true]);
});

test("a panic ends only the instance that it happened in", async () => {
  const effect = await fx.load(text("version: 1\nemitters: [{name: a, rate: 100, colliders: [{type: plane, game: true}]}]"));
  const victim = effect.play();
  const tileSize = 1.23456789;
  victim.setCollision(fx.createTileMap({ origin: { x: -5, y: 5, z: 0 }, tileSize, columns: 1, solid: [0] }));

  // No input is known to cause a panic, so the map's size is overwritten to be more than its tiles.
  const { buffer } = (fx as unknown as { module: { memory: WebAssembly.Memory } }).module.memory;
  const words = new BigInt64Array(buffer);
  new Float64Array(buffer).forEach((value, at) => {
    if (value === tileSize && words[at + 1] === 1n && words[at + 2] === 1n) words.fill(100n, at + 1, at + 3);
  });
  assert.throws(victim.advance.bind(victim, 0.1), fault("internal", /index out of range/));
  assert.throws(victim.advance.bind(victim, 0.1), fault("internal", /cannot be used/));
  victim.free();
});
