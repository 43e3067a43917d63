import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { shrink } from "../scripts/shrink.ts";
import { knownGo } from "../scripts/strip.ts";
import { wasiImports } from "../src/wasi.ts";
import { repository } from "./browser.ts";

const goVersion = execFileSync("go", ["env", "GOVERSION"], { cwd: repository, encoding: "utf8" }).trim();

test("a shrunk module grows stacks, collects garbage and recovers from panics", { skip: !knownGo.test(goVersion) }, async (t) => {
  const path = join(repository, "web/build/unwind.wasm");
  execFileSync("go", ["build", "-buildmode=c-shared", "-trimpath", "-buildvcs=false", "-o", path, "./web/test/testdata/unwind"], {
    cwd: repository,
    env: { ...process.env, GOOS: "wasip1", GOARCH: "wasm", CGO_ENABLED: "0" },
  });
  const compiled = await WebAssembly.compile(new Uint8Array(shrink(readFileSync(path), goVersion)));
  const printed: string[] = [];
  t.mock.method(console, "error", (text: string) => printed.push(text));
  const { exports } = await WebAssembly.instantiate(compiled, { wasi_snapshot_preview1: wasiImports(compiled, () => new DataView(go.memory.buffer)) });
  const go: { memory: WebAssembly.Memory; _initialize(): void; run(): void } = exports as never;
  go._initialize();
  go.run();

  assert.deepEqual(printed.slice(0, 4), [
    String((2000 * 2001) / 2),
    "runtime error: index out of range [2] with length 0",
    "runtime error: invalid memory address or nil pointer dereference",
    "value method main.catcher.catch called using nil *catcher pointer",
  ]);
  assert.match(printed[4] ?? "", /^goroutine \d+ /);
  assert.doesNotMatch(printed[4] ?? "", /main\.go/);
});
