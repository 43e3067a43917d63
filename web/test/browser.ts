// Serves a folder on this machine, and opens its pages in Chromium.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium, type Browser, type Page } from "playwright-core";
import sirv from "sirv";
import manifest from "../package.json" with { type: "json" };

/** The root of the repository. */
export const repository = fileURLToPath(new URL("../..", import.meta.url));

const imports = {
  ...Object.fromEntries(
    Object.entries(manifest.exports).flatMap(([name, to]) => (typeof to === "string" ? [] : [[`fxeditor${name.slice(1)}`, `/web${to.default.slice(1)}`] as const])),
  ),
  three: "/web/node_modules/three/build/three.module.js",
  "three/addons/": "/web/node_modules/three/examples/jsm/",
  "pixi.js": "/web/node_modules/pixi.js/dist/pixi.mjs",
  phaser: "/web/node_modules/phaser/dist/phaser.esm.js",
};
const blankPage = `<!doctype html><meta charset="utf-8"><script type="importmap">${JSON.stringify({ imports })}</script><body style="margin:0">`;

/** A running server. Its URL has no slash at the end. */
export interface Server {
  url: string;
  close(): void;
}

/** Serves a folder. `/blank` is an empty page that can import the built package and the engines by name, if the folder is the repository. */
export async function serve(folder = repository): Promise<Server> {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (request.url === "/blank") response.setHeader("content-type", "text/html").end(blankPage);
    else if (request.url === "/favicon.ico") response.writeHead(204).end();
    else files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close() {
      server.close().closeAllConnections();
    },
  };
}

/** Starts the Chromium that is named in $CHROMIUM or found on the PATH. It draws WebGL in software. */
export async function launch(): Promise<Browser> {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (executablePath === undefined) throw new Error("The browser tests need Chromium: put it on the PATH, or name it in $CHROMIUM.");
  const quiet = ["--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
  return chromium.launch({ executablePath, args: [...quiet, "--use-angle=swiftshader", "--enable-unsafe-swiftshader"] });
}

/** An open page, with the console errors and uncaught exceptions that it has had. */
export interface Opened {
  page: Page;
  errors: string[];
}

/** Opens a URL in a new page. */
export async function open(browser: Browser, url: string, viewport = { width: 640, height: 480 }): Promise<Opened> {
  const page = await browser.newPage({ viewport });
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => {
    if (message.type() === "error") errors.push(message.text());
  });
  // tsx wraps named functions in this call, even those that are sent to the page.
  await page.addInitScript("globalThis.__name = (value) => value");
  await page.goto(url);
  return { page, errors };
}

/** Serves the repository and opens one of its pages, in a browser of its own. Close it when done. */
export async function openPage(path = "/blank"): Promise<Opened & { url: string; close: () => Promise<void> }> {
  const browser = await launch();
  const server = await serve();
  const close = async (): Promise<void> => {
    server.close();
    await browser.close();
  };
  try {
    return { ...(await open(browser, server.url + path)), url: server.url, close };
  } catch (error) {
    await close();
    throw error;
  }
}
