// Builds the package into dist/. With the argument "wasm" or "js" it builds only that part.
import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { buildExamples } from "./build-examples.ts";
import { buildViewer } from "./build-viewer.ts";
import { shrink } from "./shrink.ts";
import { knownGo } from "./strip.ts";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const only = process.argv[2];

function run(program: string, args: string[], env: Record<string, string> = {}): void {
  execFileSync(program, args, { stdio: "inherit", env: { ...process.env, ...env } });
}

// These run only while an effect loads, so they are compiled without inlining, which is smaller.
const loadOnly = ["../internal/format/...", "../internal/assets", "../internal/assets/source", "gopkg.in/yaml.v3", "regexp/...", "archive/zip"];

/** Builds a Go program as dist/NAME.wasm. build/NAME.wasm does the same, and has whole stack traces. */
function buildModule(name: string, folder: string, tags = ""): void {
  const flags = ["-buildmode=c-shared", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", `-tags=${tags}`, ...loadOnly.map((packages) => `-gcflags=${packages}=-l`)];
  // Go would take a module that is already there for up to date, though its kernels have been linked.
  rmSync(`build/${name}.wasm`, { force: true });
  run("go", ["build", ...flags, "-o", `build/${name}.wasm`, folder], { GOOS: "wasip1", GOARCH: "wasm", CGO_ENABLED: "0" });
  if (tags.includes("wasmsimd")) run("go", ["run", "-C", "../internal/base/kernel/gen", ".", "-link", resolve(`build/${name}.wasm`)]);
  const go = execFileSync("go", ["env", "GOVERSION"], { encoding: "utf8" }).trim();
  if (!knownGo.test(go)) console.warn(`scripts/strip.ts does not know ${go}, so ${name}.wasm keeps its line numbers and is larger.`);
  writeFileSync(`dist/${name}.wasm`, shrink(readFileSync(`build/${name}.wasm`), go));
}

if (only === undefined) rmSync("dist", { recursive: true, force: true });
if (only !== "js") {
  cpSync("../internal/assets/builtin/textures", "dist/textures", { recursive: true });
  buildModule("fxeditor", "./wasm", "hostassets,wasmsimd");
  buildModule("decoders", "./decoders");
}
if (only !== "wasm") {
  // The types keep their comments, for editors. The scripts lose theirs, since a page with no bundler downloads them.
  const compile = ["node_modules/typescript/bin/tsc", "-p", "tsconfig.build.json"];
  run(process.execPath, [...compile, "--emitDeclarationOnly"]);
  run(process.execPath, [...compile, "--declaration", "false", "--removeComments"]);
  copyFileSync("../LICENSE", "dist/LICENSE");
}
if (only === undefined) {
  await buildViewer();
  buildExamples();
}
