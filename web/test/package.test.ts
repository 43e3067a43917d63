// What a user gets: the tarball of `npm pack`, installed in an empty folder, with the examples copied beside it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import type { Browser } from "playwright-core";
import { build, createServer } from "vite";
import { listExamples } from "../scripts/build-examples.js";
import { launch, open, repository, serve } from "./browser.js";
import { screenshot, shareOf } from "./page/pixels.js";

const web = join(repository, "web");
const project = realpathSync(mkdtempSync(join(tmpdir(), "fxeditor-")));
const examples = listExamples(join(web, "examples"));
let browser: Browser;

function npm(cwd: string, ...args: string[]): string {
  return execFileSync("npm", [...args, "--silent", "--ignore-scripts"], { cwd, encoding: "utf8", shell: process.platform === "win32" });
}

before(async () => {
  const tarball = npm(web, "pack", "--pack-destination", project).trim();
  writeFileSync(join(project, "package.json"), '{ "private": true, "type": "module" }');
  npm(project, "install", "--offline", "--no-audit", `./${tarball}`);
  // The engines are the checkout's own copies, so that the test needs no network.
  for (const engine of ["three", "pixi.js", "phaser"]) {
    assert.ok(!existsSync(join(project, "node_modules", engine)), `${engine} is optional, but was installed`);
    symlinkSync(realpathSync(join(web, "node_modules", engine)), join(project, "node_modules", engine), "junction");
  }
  cpSync(join(web, "examples"), project, { recursive: true });
  browser = await launch();
});
after(async () => {
  await browser.close();
  rmSync(project, { recursive: true });
});

/** Every example has a campfire, and nothing else in them is as bright and as orange as its flames. */
async function assertPlays(url: string, name: string): Promise<void> {
  const { page, errors } = await open(browser, "about:blank", { width: 480, height: 360 });
  try {
    page.setDefaultTimeout(120_000);
    // WebGL is drawn in software. At its full rate, a screenshot waits behind many frames.
    await page.addInitScript(() => {
      const request = requestAnimationFrame;
      globalThis.requestAnimationFrame = (callback) => window.setTimeout(() => request(callback), 400);
    });
    await page.goto(url);
    await page.evaluate(() => document.querySelector("fx-effect")?.scrollIntoView());
    const isFlame = (r: number, g: number, b: number): boolean => r > 250 && g > 100 && g < 220 && b < 110;
    const deadline = Date.now() + 90_000;
    let flames = 0;
    while (flames < 0.001 && errors.length === 0 && Date.now() < deadline) flames = shareOf(await screenshot(page, name), isFlame);
    await page.mouse.click(240, 300);
    await screenshot(page, name);
    assert.deepEqual(errors, []);
    assert.ok(flames >= 0.001, "no flames were drawn");
  } finally {
    await page.close();
  }
}

test("the package has the viewer, and Node can import it with no DOM", () => {
  const script = `
    await import("fxeditor/element");
    const fx = await (await import("fxeditor")).init();
    console.log((await fx.load("three/effects/campfire.fxpack")).name);`;
  assert.equal(execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd: project, encoding: "utf8" }), "Campfire\n");
  assert.ok(existsSync(join(project, "node_modules/fxeditor/dist/viewer.html")));
});

for (const example of examples) {
  test(`the ${example} example plays from a plain server`, async (context) => {
    const server = await serve(project);
    context.after(() => {
      server.close();
    });
    await assertPlays(`${server.url}/${example}/`, example);
  });
}

test("the three example plays after vite build", async (context) => {
  const outDir = join(project, "built");
  await build({ root: join(project, "three"), configFile: false, logLevel: "error", build: { outDir, reportCompressedSize: false } });
  const server = await serve(outDir);
  context.after(() => {
    server.close();
  });
  await assertPlays(`${server.url}/`, "three-built");
});

test("the three example plays from Vite's dev server", async (context) => {
  const server = await createServer({ root: join(project, "three"), configFile: false, logLevel: "error", server: { host: "127.0.0.1", port: 0 } });
  context.after(() => server.close());
  await server.listen();
  await assertPlays(server.resolvedUrls?.local[0] ?? "", "three-dev");
});
