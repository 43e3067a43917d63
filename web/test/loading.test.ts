// The package must find its own files wherever it is put.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { init } from "fxeditor";
import { build, createServer } from "vite";
import { launch, open, repository, serve } from "./browser.js";
import { bundleOf } from "./bundles.js";

const bundle = bundleOf("campfire");
const fire = (await (await init()).load(bundle)).play();
fire.advance(0.1);

const root = mkdtempSync(join(tmpdir(), "fxeditor-"));
// A copy, since Vite does not prebundle a linked package.
for (const name of ["package.json", "dist"]) cpSync(join(repository, "web", name), join(root, "node_modules/fxeditor", name), { recursive: true });
mkdirSync(join(root, "public"));
writeFileSync(join(root, "public/campfire.fxpack"), bundle);
const page = (from: string, effect: string): string => `<!doctype html><link rel="icon" href="data:,"><script type="module">
import { init } from "${from}";
const fire = (await (await init()).load("${effect}")).play();
fire.advance(0.1);
document.body.innerHTML = "<output>" + fire.checksum() + "</output>";
</script>`;
writeFileSync(join(root, "index.html"), page("fxeditor", "campfire.fxpack"));
writeFileSync(join(root, "plain.html"), page("./node_modules/fxeditor/dist/index.js", "public/campfire.fxpack"));

const browser = await launch();
after(async () => {
  await browser.close();
  rmSync(root, { recursive: true });
});

async function expectPlays(url: string): Promise<void> {
  const { page, errors } = await open(browser, url);
  const shown = await page.textContent("output").catch(String);
  await page.close();
  assert.deepEqual(errors, []);
  assert.equal(shown, fire.checksum());
}

async function expectFolderPlays(path: string): Promise<void> {
  const server = await serve(root);
  await expectPlays(server.url + path).finally(() => {
    server.close();
  });
}

test("it plays from a script tag", () => expectFolderPlays("/plain.html"));

test("it plays under Vite's development server", async (t) => {
  const server = await createServer({ root, configFile: false, logLevel: "warn", optimizeDeps: { entries: ["index.html"] }, server: { host: "127.0.0.1", port: 0 } });
  t.after(() => server.close());
  await server.listen();
  await expectPlays(server.resolvedUrls?.local[0] ?? "");
});

test("it plays as Vite builds it, in a subfolder", async () => {
  await build({ root, base: "./", configFile: false, logLevel: "warn" });
  await expectFolderPlays("/dist/index.html");
});
