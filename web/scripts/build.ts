// Builds the package into dist/. With the argument "wasm" or "js" it builds only that part.
import { execFileSync } from "node:child_process";
import { copyFileSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const only = process.argv[2];

function run(program: string, args: string[], env: Record<string, string> = {}): void {
  execFileSync(program, args, { stdio: "inherit", env: { ...process.env, ...env } });
}

if (only === undefined) rmSync("dist", { recursive: true, force: true });
if (only !== "js") {
  const flags = ["-buildmode=c-shared", "-trimpath", "-buildvcs=false", "-ldflags=-s -w"];
  run("go", ["build", ...flags, "-o", "dist/fxeditor.wasm", "./wasm"], { GOOS: "wasip1", GOARCH: "wasm", CGO_ENABLED: "0" });
}
if (only !== "wasm") {
  run(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.build.json"]);
  copyFileSync("../LICENSE", "dist/LICENSE");
}
