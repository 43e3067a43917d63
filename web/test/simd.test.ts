import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "../src/index.js";
import { requireSimd } from "../src/simd.js";

test("an engine with SIMD passes the check", () => {
  assert.doesNotThrow(requireSimd);
});

test("without SIMD, init says what is missing", async (t) => {
  t.mock.method(WebAssembly, "validate", () => false);
  await assert.rejects(init(), { name: "FxError", message: /needs WebAssembly with SIMD/ });
});
