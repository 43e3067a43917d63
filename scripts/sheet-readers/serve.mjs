// Serves the current folder on loopback, opens play.html in Chromium, and exits by the page's verdict.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile, readdir } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { json } from "node:stream/consumers";

const types = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".png": "image/png" };
const server = createServer(async (request, response) => {
  if (request.method === "POST") {
    server.emit("verdict", await json(request));
    return response.end();
  }
  try {
    const path = join(".", join("/", decodeURIComponent(request.url)));
    const body = path.endsWith("/") ? JSON.stringify((await readdir(path)).sort()) : await readFile(path);
    response.writeHead(200, { "content-type": types[extname(path)] ?? "text/plain" }).end(body);
  } catch {
    response.writeHead(404).end();
  }
});
await once(server.listen(0, "127.0.0.1"), "listening");

const browser = spawn("chromium", [
  "--headless", "--user-data-dir=profile", "--use-angle=swiftshader", "--enable-unsafe-swiftshader",
  "--disable-background-networking", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  ...(process.getuid() === 0 ? ["--no-sandbox"] : []), // Chromium will not start as root otherwise.
  `http://127.0.0.1:${server.address().port}/play.html`,
], { stdio: "ignore" });
const closed = once(browser, "close");
setTimeout(() => server.emit("verdict", ["Chromium gave no answer in two minutes"]), 120_000);

const [lines] = await once(server, "verdict");
console.log(lines.join("\n"));
browser.kill();
await closed;
process.exit(lines.every((line) => line.includes(": ok")) ? 0 : 1);
