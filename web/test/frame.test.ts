import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "fxeditor";

const fx = await init();
const load = (text: string) => fx.load(new TextEncoder().encode(text));

const still = "rate: 0, bursts: [{count: 3}], speed: 0, lifetime: 9";
const text = `version: 1
dimensions: 3
bloom: {threshold: 0.75, strength: 0.5, radius: 2}
emitters:
  - {name: quads, ${still}, position: {x: 1, y: 2, z: 3}, size: 0.5, tint: "#102030", blend: screen, texture: builtin:flame,
     frames: {columns: 2, rows: 1}, render: {pivot: {x: 0.25, y: -0.5}, filter: nearest}}
  - {name: cubes, ${still}, blend: opaque, render: {mode: mesh, mesh: builtin:cube, shading: 0.75, backFaces: false, facing: emitter},
     material: {mask: {uv: {tiling: {x: 2, y: 3}}}, intensity: [2, 4]}}
  - {name: trails, rate: 20, speed: 2, render: {mode: trail}}
`;

async function play() {
  const playing = (await load(text)).play();
  playing.seek(0.5);
  return playing;
}

test("a frame's batches say what the effect's file does", async () => {
  const frame = (await play()).frame({ height: 4 });
  const [quads, cubes, trails] = [0, 1, 2].map((emitter) => frame.batches.find((batch) => batch.emitter === emitter));
  assert.ok(quads && cubes?.mesh && trails);
  assert.deepEqual([quads.shape, quads.count, quads.blend, quads.nearest, quads.layers], ["quads", 3, "screen", true, undefined]);
  assert.deepEqual(quads.pivot, { x: 0.25, y: -0.5, z: 0 });
  assert.deepEqual([...quads.regions], [0, 0, 0.5, 1, 0.5, 0, 1, 1]);
  const last = quads.data.slice(2 * quads.stride);
  assert.deepEqual([...new Float32Array(last.buffer, 0, 5), ...last.subarray(24, 27)], [1, 2, 3, 0.5, 0.5, 0x10, 0x20, 0x30]);

  assert.deepEqual([cubes.shape, cubes.blend, cubes.shading, cubes.cullsBackFaces, cubes.oriented], ["meshes", "opaque", 0.75, true, true]);
  assert.deepEqual([cubes.layers?.mask?.tilingU, cubes.layers?.mask?.tilingV, cubes.layers?.flow], [2, 3, undefined]);
  // Row 8 has the intensity as its third number.
  assert.equal(cubes.varyingRows, 1 << 8);
  assert.deepEqual([2, 6, 10].map((at) => Math.abs((cubes.records[at] ?? 0) - 3) <= 1), [true, true, true]);
  const { vertices, indices } = cubes.mesh.data();
  assert.equal(Math.max(...indices), vertices.length / 8 - 1);
  assert.deepEqual([Math.min(...vertices.filter((_, i) => i % 8 < 3)), indices.length % 3], [-0.5, 0]);

  assert.deepEqual([trails.shape, trails.data.length], ["strip3D", 24 * trails.count]);
  assert.deepEqual([frame.bloom?.threshold, frame.bloom?.strength, frame.bloom?.radius], [0.75, 0.5, 2]);
  const { projection } = frame.matrices(2);
  assert.deepEqual([projection[0], projection[5]], [0.25, 0.5]);
});

test("a texture's levels halve down to one pixel", async () => {
  const texture = (await play()).frame({}).batches[0]?.main.texture;
  assert.ok(texture);
  const { width, height, pixels } = texture.level();
  assert.equal(pixels.length, 4 * width * height);
  assert.equal(texture.level(1).width, width >> 1);
  assert.equal(texture.level(texture.levels - 1).pixels.length, 4);
  assert.throws(() => texture.level(texture.levels), { code: "argument" });
});

test("a batch is a view of the engine's memory, which outlasts growth but not its frame", async () => {
  const playing = await play();
  const frame = playing.frame({});
  const [batch] = frame.batches;
  assert.ok(batch);
  const before = batch.data.slice();
  const size = fx.memory().bytes;
  assert.equal(batch.data.buffer.byteLength, size);
  const large = await load("version: 1\nemitters: [{name: many, rate: 0, bursts: [{count: 900}]}]");
  const others = [];
  while (fx.memory().bytes === size) others.push(large.play().frame({}));
  assert.deepEqual(batch.data.slice(), before);

  assert.equal(playing.frame({}), frame);
  assert.throws(() => batch.data, /earlier frame/);
  playing.free();
  assert.throws(() => frame.batches, { code: "freed" });
});

test("a bad camera is refused", async () => {
  const playing = await play();
  assert.throws(() => playing.frame(undefined as never), /needs a camera/);
  assert.throws(() => playing.frame({ position: { x: NaN, y: 0, z: 0 } }), /position must be finite/);
  assert.throws(() => playing.frame({ view: [1, 0, 0] }), /16 numbers/);
});
