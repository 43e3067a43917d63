// Builds the viewer as one HTML file that holds all that it needs, since a page opened from disk can fetch nothing.
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { build, type Plugin } from "vite";

/** Points each URL that the package makes for a file of its own at the copy in the page, and notes the file. */
function embedFiles(paths: Set<string>): Plugin {
  return {
    name: "embed-files",
    enforce: "pre",
    transform: (code, id) =>
      code.replace(/new URL\("(\.[^"?]+)[^"]*", import\.meta\.url\)/g, (_, file: string) => {
        const path = relative("src", join(dirname(id), file)).replaceAll("\\", "/");
        paths.add(path);
        return `new URL(embeddedFiles.get(${JSON.stringify(path)}))`;
      }),
  };
}

/** Writes dist/viewer.html, from the modules and textures that are already in dist. */
export async function buildViewer(): Promise<void> {
  const paths = new Set<string>();
  const built = await build({
    configFile: false,
    logLevel: "warn",
    plugins: [embedFiles(paths)],
    build: { write: false, lib: { entry: "viewer/main.ts", formats: ["iife"], name: "viewer" } },
  });
  const [result] = [built].flat();
  if (!result || !("output" in result)) throw new Error("Vite gave no script for the viewer.");
  const script = result.output[0].code;
  if (/<\/script|<!--/i.test(script)) throw new Error("The viewer's script has text that would end its tag.");

  const files = [...paths].sort().map((path) => {
    const packed = gzipSync(readFileSync(join("dist", path))).toString("base64");
    return `<script type="application/gzip" data-path="${path}">${packed}</script>\n`;
  });
  const page = readFileSync("viewer/index.html", "utf8")
    .replace("<!-- The build puts the style sheet here. -->", () => `<style>${readFileSync("viewer/style.css", "utf8")}</style>`)
    .replace("<!-- The build puts the scripts here. -->", () => `${files.join("")}<script type="module">${script}</script>`);
  writeFileSync("dist/viewer.html", page);
}
