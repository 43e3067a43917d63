import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { repository } from "./browser.js";

/** Gives a preset as the bundle that `fxeditor export` makes of it. */
export function bundleOf(preset: string): Buffer {
  return exportBundle(`preset:${preset}`);
}

/** The same for anything that the command takes, such as the path of an effect file. */
export function exportBundle(source: string): Buffer {
  const folder = mkdtempSync(join(tmpdir(), "fxeditor-"));
  try {
    const path = join(folder, "effect.fxpack");
    execFileSync("go", ["run", "./cmd/fxeditor", "export", source, "-o", path], {
      cwd: repository,
      env: { ...process.env, CGO_ENABLED: "0" },
      stdio: "pipe",
    });
    return readFileSync(path);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
