// The command that the build leaves in build/, as the reference for pictures and particles.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PNG } from "pngjs";
import { repository } from "../browser.js";

const program = join(repository, "web/build", process.platform === "win32" ? "fxeditor.exe" : "fxeditor");

function written(name: string, args: string[]): Buffer {
  const folder = mkdtempSync(join(tmpdir(), "fxeditor-"));
  try {
    execFileSync(program, [...args, "-o", join(folder, name)], { stdio: "pipe" });
    return readFileSync(join(folder, name));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Gives a preset's bundle. */
export function exported(preset: string): Buffer {
  return written("effect.fxpack", ["export", `preset:${preset}`]);
}

/** Gives the software renderer's picture of a preset. */
export function rendered(preset: string, ...flags: string[]): PNG {
  return PNG.sync.read(written("picture.png", ["render", `preset:${preset}`, ...flags]));
}

/** Gives a preset's checksum. */
export function dumped(preset: string, ...flags: string[]): string {
  return (JSON.parse(execFileSync(program, ["dump", `preset:${preset}`, "--summary", ...flags], { encoding: "utf8" })) as { checksum: string }).checksum;
}
