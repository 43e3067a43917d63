// Prints what a page downloads to show its first picture, and how long that takes in Chromium.
// It fails if the download is over the budget.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";
import type { Browser } from "playwright-core";
import { launch, open, repository } from "../test/browser.ts";

/** For the module and the scripts. An effect's bundle and textures are its own. */
const budget = 1_600_000;
const runs = 3;
const bundle = "/examples/glfw/campfire.fxpack";
const networks = [
  { name: "no delay", latency: 0, bitsPerSecond: Infinity },
  { name: "50 Mbit/s, 20 ms", latency: 20, bitsPerSecond: 50e6 },
];
const types: Record<string, string> = { ".js": "text/javascript", ".wasm": "application/wasm" };
const imports = { fxeditor: "/web/dist/index.js", "fxeditor/webgl": "/web/dist/webgl/index.js" };
const blankPage = `<!doctype html><link rel="icon" href="data:,"><script type="importmap">${JSON.stringify({ imports })}</script>`;

interface File {
  size: number;
  compressed: Buffer;
}

function compress(path: string): File {
  const bytes = readFileSync(join(repository, path));
  const params = { [constants.BROTLI_PARAM_QUALITY]: 11, [constants.BROTLI_PARAM_LGWIN]: 24 };
  return { size: bytes.length, compressed: brotliCompressSync(bytes, { params }) };
}

const fetched = new Map(["/web/dist/fxeditor.wasm"].map((path) => [path, compress(path)]));
const server = createServer((request, response) => {
  const path = new URL(request.url ?? "/", "http://127.0.0.1").pathname;
  if (path === "/") {
    response.setHeader("content-type", "text/html").end(blankPage);
    return;
  }
  const file = fetched.get(path) ?? compress(path);
  fetched.set(path, file);
  response.writeHead(200, { "content-type": types[extname(path)] ?? "application/octet-stream", "content-encoding": "br" }).end(file.compressed);
});

/** Runs in the page. Gives the milliseconds from the call of init to the end of each stage. */
async function showFirstPicture(url: string): Promise<number[]> {
  const [{ init }, { Renderer }] = await Promise.all([import("fxeditor"), import("fxeditor/webgl")]);
  const side = 256;
  const gl = Object.assign(document.createElement("canvas"), { width: side, height: side }).getContext("webgl2");
  if (!gl) throw new Error("there is no WebGL 2");
  const pixels = new Uint8Array(4 * side * side);

  const start = performance.now();
  const fx = await init();
  const started = performance.now();
  const effect = await fx.load(url);
  const loaded = performance.now();
  const instance = effect.play();
  instance.seek(0.5);
  new Renderer(gl).draw(instance.frame(effect.camera ?? { height: 6 }));
  gl.readPixels(0, 0, side, side, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  const drawn = performance.now();

  if (pixels.every((value) => value === 0)) throw new Error("nothing was drawn");
  return [started - start, loaded - start, drawn - start];
}

/** Each visit has a browser of its own, so that no file, machine code or shader is cached. */
async function visit(browser: Browser, { latency, bitsPerSecond }: (typeof networks)[number]): Promise<number[]> {
  try {
    const { page, errors } = await open(browser, `http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    const devtools = await page.context().newCDPSession(page);
    const downloadThroughput = Number.isFinite(bitsPerSecond) ? bitsPerSecond / 8 : -1;
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", { offline: false, latency, downloadThroughput, uploadThroughput: -1 });
    const times = await page.evaluate(showFirstPicture, bundle);
    if (errors.length > 0) throw new Error(errors.join("\n"));
    return times;
  } finally {
    await browser.close();
  }
}

function total(files: File[]): { files: number; bytes: number; brotli: number } {
  return {
    files: files.length,
    bytes: files.reduce((sum, file) => sum + file.size, 0),
    brotli: files.reduce((sum, file) => sum + file.compressed.length, 0),
  };
}

await once(server.listen(0, "127.0.0.1"), "listening");
const times: Record<string, Record<string, number>> = {};
try {
  for (const network of networks) {
    // The first visit waits for the scripts and textures to be compressed.
    if (fetched.size === 1) await visit(await launch(), network);
    const visits: number[][] = [];
    for (let run = 0; run < runs; run++) visits.push(await visit(await launch(), network));
    const median = (stage: number): number => Math.round(visits.map((stages) => stages[stage] ?? NaN).sort((a, b) => a - b)[runs >> 1] ?? NaN);
    times[network.name] = { init: median(0), load: median(1), "first picture": median(2) };
  }
} finally {
  server.close().closeAllConnections();
}

const ending = (...endings: string[]): File[] => [...fetched].filter(([path]) => endings.includes(extname(path))).map(([, file]) => file);
const runtime = total(ending(".wasm", ".js"));
console.table({
  WebAssembly: total(ending(".wasm")),
  scripts: total(ending(".js")),
  "the runtime": runtime,
  "the effect's bundle": total(ending(".fxpack")),
  "its built-in textures": total(ending(".png")),
  "all that the page fetched": total([...fetched.values()]),
  "decoders.wasm, not fetched": total([compress("/web/dist/decoders.wasm")]),
});
console.log(`Milliseconds from the call of init, as the median of ${runs} first visits:`);
console.table(times);
if (runtime.brotli > budget) throw new Error(`the runtime is ${runtime.brotli} bytes with Brotli; the budget is ${budget}`);
