import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { openPage, repository } from "./browser.js";
import { playScenarios, type Traces } from "./scenarios.js";

mkdirSync(join(repository, "web/build"), { recursive: true });
const folder = mkdtempSync(join(repository, "web/build/bundles-"));
after(() => {
  rmSync(folder, { recursive: true });
});

const printed = execFileSync("go", ["run", "./web/test/native", folder], {
  cwd: repository,
  env: { ...process.env, CGO_ENABLED: "0" },
  encoding: "utf8",
  maxBuffer: Infinity,
});
const native = JSON.parse(printed) as Record<string, Traces>;
const presets = readdirSync(join(repository, "presets")).flatMap((file) => /^(.*)\.fx\.yaml$/.exec(file)?.[1] ?? []);
assert.notEqual(presets.length, 0);

test("every preset plays in Node as it does natively", async () => {
  for (const name of presets) {
    assert.deepEqual({ [name]: await playScenarios(join(folder, `${name}.fxpack`)) }, { [name]: native[name] });
  }
});

test("every preset plays in Chromium as it does natively", async (t) => {
  const { page, errors, close } = await openPage();
  t.after(close);
  for (const name of presets) {
    const traces = await page.evaluate(playScenarios, `/web/build/${basename(folder)}/${name}.fxpack`);
    assert.deepEqual({ [name]: traces }, { [name]: native[name] });
  }
  assert.deepEqual(errors, []);
});
