import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { repository } from "./browser.js";
import { bundleOf } from "./bundles.js";

test("the manual's blocks that need no page run in Node, one after another", (t) => {
  const manual = readFileSync(join(repository, "docs/web.md"), "utf8");
  const blocks = Array.from(manual.matchAll(/manual\.test\.ts runs it -->\n```js\n(.*?)```/gs), (match) => match[1]);
  // Inside the package, so that its name can be imported.
  mkdirSync(join(repository, "web/build"), { recursive: true });
  const cwd = mkdtempSync(join(repository, "web/build/manual-"));
  t.after(() => {
    rmSync(cwd, { recursive: true });
  });
  writeFileSync(join(cwd, "hit.fxpack"), bundleOf("hit-sparks"));
  writeFileSync(join(cwd, "manual.js"), blocks.join("\n"));
  assert.match(execFileSync(process.execPath, ["manual.js"], { cwd, encoding: "utf8" }), /^[1-9]\d* [\da-f]{16}\n.*objects: /s);
});
