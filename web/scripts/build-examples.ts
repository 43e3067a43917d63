// Exports the presets that the examples name, each into its example's effects folder.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";

/** Lists the examples, which are the folders that have a page. */
export function listExamples(folder: string): string[] {
  return readdirSync(folder).filter((name) => existsSync(join(folder, name, "index.html")));
}

/** Writes examples/NAME/effects/PRESET.fxpack for each such path in an example's text. */
export function buildExamples(): void {
  const program = resolve("build", process.platform === "win32" ? "fxeditor.exe" : "fxeditor");
  execFileSync("go", ["build", "-o", program, "../cmd/fxeditor"], { stdio: "inherit", env: { ...process.env, CGO_ENABLED: "0" } });
  for (const example of listExamples("examples")) {
    const folder = join("examples", example);
    const text = readdirSync(folder).flatMap((name) => (/\.(html|js)$/.test(name) ? [readFileSync(join(folder, name), "utf8")] : []));
    rmSync(join(folder, "effects"), { recursive: true, force: true });
    mkdirSync(join(folder, "effects"));
    for (const preset of new Set(text.join("\n").match(/(?<=effects\/)[\w-]+(?=\.fxpack)/g))) {
      execFileSync(program, ["export", `preset:${preset}`, "-o", join(folder, "effects", `${preset}.fxpack`)], { stdio: "pipe" });
    }
  }
}
