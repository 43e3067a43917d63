import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { test, type TestContext } from "node:test";
import { init } from "../dist/index.js";
import { builtinTextures } from "../src/textures.ts";
import { openPage, repository } from "./browser.ts";

interface Sample {
  name: string;
  bundle: string;
  checksum?: string;
  error?: string;
}

const dist = join(repository, "web/dist");
const samples = JSON.parse(execFileSync("go", ["run", "./web/test/testdata/formats"], { cwd: repository, encoding: "utf8" })) as Sample[];
const bundleOf = (name: string): string => samples.find((sample) => sample.name === name)?.bundle ?? assert.fail(name);
const effectWith = (texture: string): string => `emitters: [{name: a, rate: 10, texture: "builtin:${texture}"}]`;

function emptyFolder(t: TestContext): string {
  const folder = mkdtempSync(join(tmpdir(), "fxeditor-"));
  t.after(() => {
    rmSync(folder, { recursive: true });
  });
  return folder;
}

test("every format gives the native checksum, or the native error", async () => {
  const fx = await init();
  for (const { name, bundle, checksum, error } of samples) {
    assert.equal(error !== undefined, name.startsWith("refused-"), `${name}: ${error ?? "it loads"}`);
    const loading = fx.load(Buffer.from(bundle, "base64"));
    if (error !== undefined) {
      await assert.rejects(loading, { code: "load", message: error });
      continue;
    }
    const instance = (await loading).play();
    instance.advance(0.1);
    assert.equal(instance.checksum(), checksum, name);
  }
});

test("the list of built-in textures is that of the Go package", () => {
  const files = readdirSync(join(repository, "internal/assets/builtin/textures")).sort();
  const listed = Object.entries(builtinTextures());
  assert.deepEqual(listed.map(([name]) => `${name}.png`).sort(), files);
  for (const [name, url] of listed) assert.equal(basename(url.pathname), `${name}.png`);
});

test("a misspelt built-in texture gets a suggestion", async () => {
  await assert.rejects((await init()).load(Buffer.from(effectWith("smok"))), { code: "load", message: /no built-in texture is called "smok".*smoke/ });
});

test("a file that cannot be fetched is named, and is tried again by the next load", async (t) => {
  const folder = emptyFolder(t);
  const fx = await init({ assets: folder });
  const tga = Buffer.from(bundleOf("a.tga"), "base64");
  const star = Buffer.from(effectWith("star"));
  await assert.rejects(fx.load(star), { code: "load", message: /textures.star\.png/ });

  cpSync(join(dist, "textures"), join(folder, "textures"), { recursive: true });
  writeFileSync(join(folder, "textures/star.png"), "wrong");
  writeFileSync(join(folder, "decoders.wasm"), "wrong");
  await assert.rejects(fx.load(star), { code: "load", message: /star\.png: it is not a PNG/ });
  await assert.rejects(fx.load(tga), { code: "load", message: /decoders\.wasm/ });

  for (const file of ["textures/star.png", "decoders.wasm"]) cpSync(join(dist, file), join(folder, file));
  await Promise.all([fx.load(star), fx.load(tga)]);
});

test("a page fetches only what its effects use, and each once", async (t) => {
  const { page, errors, close } = await openPage();
  t.after(close);
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(basename(new URL(request.url()).pathname)));
  const fx = await page.evaluateHandle(async () => (await import("fxeditor")).init());
  const fetchedFor = async (...files: string[]): Promise<string[]> => {
    await page.evaluate(([fx, files]) => Promise.all(files.map(async (file) => (await fx.load(Uint8Array.from(atob(file), (c) => c.charCodeAt(0)))).name)), [fx, files] as const);
    return fetched.splice(0).filter((name) => !name.endsWith(".js"));
  };

  assert.deepEqual((await fetchedFor()).filter((name) => name.endsWith(".png") || name.startsWith("decoders")), []);
  assert.deepEqual(await fetchedFor(btoa(effectWith("star")), btoa(effectWith("star"))), ["star.png"]);
  assert.deepEqual(await fetchedFor(bundleOf("grey-16.png"), bundleOf("a.obj"), btoa(effectWith("star"))), ["dot.png"]);
  assert.deepEqual(await fetchedFor(bundleOf("grey-8.jpg"), bundleOf("a.fbx")), ["decoders.wasm"]);
  assert.deepEqual(await fetchedFor(bundleOf("a.tga")), []);
  assert.deepEqual(errors, []);
});

// layers_test.go has the packages that the module may not import. These are large parts of those that it does.
test("the module links no YAML encoder or scanner", () => {
  const module = readFileSync(join(repository, "web/build/fxeditor.wasm"));
  assert.ok(module.includes("yaml_parser_parse_node"), "the names of functions cannot be found");
  for (const name of ["yaml_emitter_emit", "fmt.(*ss).scanOne"]) {
    assert.ok(!module.includes(name), `it links ${name}`);
  }
});
