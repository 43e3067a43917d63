import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";
import type { Page } from "playwright-core";
import type * as Entry from "../src/element.js";
import { openPage } from "./browser.js";
import { dumped, exported, rendered } from "./page/native.js";
import { assertAlike, assertColour, difference, screenshot, settle, shareOf, squares } from "./page/pixels.js";

declare global {
  /** The element with the id `fx`. */
  const fx: Entry.EffectElement;
  /** The types of the elements' events so far, with their names and messages. */
  var heard: string[];
  var contexts: WebGL2RenderingContext[];
}

const files: Partial<Record<string, string>> = {
  red: squares(['tint: "#ff0000"'], "dimensions: 2\ncamera: {height: 2}"),
  green: squares(['tint: "#00ff00"'], "dimensions: 2\ncamera: {height: 2}"),
  light: squares(['tint: "#800000", blend: additive'], "dimensions: 2\ncamera: {height: 2}"),
  far: squares(['tint: "#ff0000", position: {x: 50, y: 9}', 'tint: "#00ff00", position: {x: 53, y: 9}'], "dimensions: 2"),
  team: squares(["tint: {param: team}"], 'dimensions: 2\ncamera: {height: 2}\nparameters: [{name: team, type: color, color: "#ff0000"}]'),
  brief: "version: 1\nname: Brief\nduration: 0.1\nemitters:\n  - {name: a, rate: 0, lifetime: 0.1, bursts: [{time: 0, count: 1}, {count: 1, trigger: again}], events: [{name: gone, event: death}]}\n",
  broken: "PK not a bundle",
};

let opened: Awaited<ReturnType<typeof openPage>>;
let page: Page;
let fetched: string[] = [];

/** Replaces the page's content, and waits for every element to load or fail. */
async function show(html: string, background = "#000"): Promise<void> {
  await page.evaluate(([html, background]) => {
    document.body.style.background = background;
    document.body.innerHTML = `<style>fx-effect { display: block; width: 80px }</style>${html}`;
  }, [html, background] as const);
  await page.waitForFunction(() => [...document.querySelectorAll("fx-effect")].every((element) => element.effect ?? element.error));
  await settle(page);
}

const picture = () => screenshot(page.locator("#fx"));
const time = () => page.evaluate(() => fx.instance?.time());
const hear = (what: string, times = 1) => page.waitForFunction(([what, times]) => heard.filter((type) => type === what).length >= times, [what, times] as const);

before(async () => {
  opened = await openPage();
  page = opened.page;
  await page.route("**/fx/*", (route) => {
    const name = route.request().url().replace(/.*\//, "");
    fetched.push(name);
    return route.fulfill({ body: files[name] ?? exported(name) });
  });
  await page.evaluate(() => {
    globalThis.heard = [];
    globalThis.contexts = [];
    for (const type of ["load", "error", "finish", "effectevent"]) {
      document.addEventListener(type, (event) => {
        if ((event.target as Element).localName !== "fx-effect") return;
        event.preventDefault();
        heard.push(event instanceof ErrorEvent ? event.message : event instanceof CustomEvent ? (event.detail as { name: string }).name : type);
      }, true);
    }
    const { prototype } = HTMLCanvasElement;
    const getContext = Reflect.get(prototype, "getContext") as (...args: unknown[]) => unknown;
    Reflect.set(prototype, "getContext", function (this: HTMLCanvasElement, ...args: unknown[]) {
      const context = getContext.apply(this, args);
      if (context instanceof WebGL2RenderingContext) contexts.push(context);
      return context;
    });
  });
  await page.addScriptTag({ type: "module", url: "/web/dist/element.js" });
});
afterEach(async () => {
  await page.evaluate(() => {
    document.body.replaceChildren();
    heard.length = 0;
  });
  await page.emulateMedia({ reducedMotion: null });
  fetched = [];
  assert.deepEqual(opened.errors.splice(0), []);
});
after(() => opened.close());

test("over black it is the editor's picture, from the artist's camera", async () => {
  await show('<fx-effect id="fx" src="/fx/campfire" paused seed="5" parameters="embers: 0.25"></fx-effect>');
  await page.evaluate(() => {
    fx.seek(1);
  });
  await settle(page);
  const flags = ["--time", "1", "--seed", "5", "--set", "embers=0.25"];
  assert.equal(await page.evaluate(() => fx.instance?.checksum()), dumped("campfire", ...flags));
  assertAlike(await picture(), rendered("campfire", ...flags, "--size", "80x80", "--background", "#000000"), 1);
  assert.deepEqual(await page.evaluate(() => heard), ["load"]);
});

test("added light shows on a dark page and on a white one, and the rest is clear", async () => {
  await show('<fx-effect id="fx" src="/fx/light"></fx-effect>');
  assertColour(await picture(), 40, 40, [128, 0, 0]);
  await show('<fx-effect id="fx" src="/fx/light"></fx-effect>', "#fff");
  const onWhite = await picture();
  assertColour(onWhite, 40, 40, [255, 127, 127]);
  assertColour(onWhite, 5, 5, [255, 255, 255]);
});

test("without a camera it is fitted to its bounds, in a box of any shape", async () => {
  for (const [width, height] of [[200, 80], [80, 200]] as const) {
    await show(`<fx-effect id="fx" src="/fx/far" style="width: ${width}px; height: ${height}px"></fx-effect>`);
    const fitted = await picture();
    assertColour(fitted, width * 0.2, height / 2, [255, 0, 0]);
    assertColour(fitted, width * 0.8, height / 2, [0, 255, 0]);
    for (const x of [0, width / 2, width - 1]) assertColour(fitted, x, height / 2, [0, 0, 0]);
  }
});

test("it has the device's pixels", async () => {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setDeviceMetricsOverride", { width: 640, height: 480, deviceScaleFactor: 2, mobile: false });
  await show('<fx-effect id="fx" src="/fx/red"></fx-effect>');
  const width = await page.evaluate(() => fx.shadowRoot?.querySelector("canvas")?.width);
  await devtools.send("Emulation.setDeviceMetricsOverride", { width: 640, height: 480, deviceScaleFactor: 1, mobile: false });
  assert.equal(width, 160);
});

test("parameters follow the attribute and the method, and a wrong one is reported", async () => {
  await show('<fx-effect id="fx" src="/fx/team" parameters="taem: 1; team: #00ff00"></fx-effect>');
  assertColour(await picture(), 40, 40, [0, 255, 0]);
  assert.match((await page.evaluate(() => heard)).join(), /no parameter "taem"; it has "team"/);
  await page.evaluate(() => {
    fx.setParameter("team", 0x0000ff);
    fx.restart();
  });
  await settle(page);
  assertColour(await picture(), 40, 40, [0, 0, 255]);
  await page.evaluate(() => {
    fx.parameters = "";
    fx.restart();
  });
  await settle(page);
  assertColour(await picture(), 40, 40, [255, 0, 0]);
});

test("it tells of its events, wakes for a trigger, and loops if asked", async () => {
  await show('<fx-effect id="fx" src="/fx/brief" click-trigger="again"></fx-effect>');
  await hear("finish");
  assert.deepEqual(await page.evaluate(() => heard), ["load", "gone", "finish"]);
  await page.click("#fx");
  await hear("gone", 2);
  await page.evaluate(() => (fx.loop = true));
  await hear("gone", 4);
});

test("its clock stops when it is paused or off screen", async () => {
  await show('<fx-effect id="fx" src="/fx/red"></fx-effect>');
  for (const [attribute, value] of [["paused", ""], ["style", "margin-top: 2000px"]] as const) {
    await page.evaluate(([name, value]) => {
      fx.setAttribute(name, value);
    }, [attribute, value] as const);
    await settle(page);
    const stopped = await time();
    await settle(page);
    assert.equal(await time(), stopped);
    await page.evaluate((name) => {
      fx.removeAttribute(name);
    }, attribute);
    await page.waitForFunction((stopped = 0) => (fx.instance?.time() ?? 0) > stopped, stopped);
  }
});

test("twenty share one context and one download, and removing them frees all", async () => {
  await show(`<div style="display: flex; flex-wrap: wrap; width: 400px">${'<fx-effect src="/fx/red"></fx-effect>'.repeat(20)}</div>`);
  const all = await screenshot(page);
  for (let i = 0; i < 20; i++) assertColour(all, 40 + 80 * (i % 5), 40 + 80 * Math.floor(i / 5), [255, 0, 0]);
  assert.deepEqual(fetched, ["red"]);
  assert.equal(await page.evaluate(() => contexts.length), 1);

  await show("");
  const left = await page.evaluate(async (name) => {
    const { sharedRuntime } = (await import(name)) as typeof Entry;
    const request = requestAnimationFrame;
    let frames = 0;
    globalThis.requestAnimationFrame = () => ++frames;
    await new Promise((resolve) => request(() => request(resolve)));
    globalThis.requestAnimationFrame = request;
    return { frames, objects: (await sharedRuntime()).memory().objects };
  }, "fxeditor/element");
  assert.deepEqual(left, { frames: 0, objects: 0 });
});

test("the latest src wins, though an earlier one arrives after it", async () => {
  await page.evaluate(() => (document.body.innerHTML = '<fx-effect id="fx" style="width: 80px"></fx-effect>'));
  await page.route("**/slow", async (route) => {
    await page.evaluate(() => (fx.src = "/fx/green"));
    await hear("load");
    await route.fulfill({ body: files.red });
  });
  await Promise.all([page.waitForResponse("**/slow"), page.evaluate(() => (fx.src = "/slow"))]);
  await settle(page);
  assertColour(await picture(), 40, 40, [0, 255, 0]);
  assert.deepEqual(await page.evaluate(() => heard), ["load"]);
});

test("a broken bundle gives an error and shows the children, and others play on", async () => {
  await show('<fx-effect src="/fx/broken"><b>no effect</b></fx-effect><fx-effect id="fx" src="/fx/red"><i>no effect</i></fx-effect>');
  assert.match((await page.evaluate(() => heard)).join(), /broken/);
  assert.deepEqual([await page.isVisible("b"), await page.isVisible("i")], [true, false]);
  assertColour(await picture(), 40, 40, [255, 0, 0]);
});

test("with reduced motion a loop is a still picture until play is called, and a one-shot ends at once", async () => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await show('<fx-effect id="fx" src="/fx/campfire"></fx-effect><fx-effect src="/fx/brief"></fx-effect>');
  const still = await picture();
  assert.ok(shareOf(still, (r) => r > 150) > 0.01);
  await settle(page);
  assert.equal(difference(still, await picture()), 0);
  assert.deepEqual(await page.evaluate(() => heard.sort()), ["finish", "load", "load"]);
  await page.evaluate(() => {
    fx.play();
  });
  await settle(page);
  assert.ok(difference(still, await picture()) > 0);
});

test("it survives a lost context", async () => {
  await show('<fx-effect id="fx" src="/fx/red" paused></fx-effect>');
  await page.evaluate(async () => {
    const [gl] = contexts;
    const next = (type: string) => new Promise((resolve) => gl?.canvas.addEventListener(type, () => setTimeout(resolve), { once: true }));
    const control = gl?.getExtension("WEBGL_lose_context");
    control?.loseContext();
    await next("webglcontextlost");
    fx.src = "/fx/green";
    await new Promise((resolve) => {
      fx.addEventListener("load", resolve);
    });
    fx.seek(1);
    await new Promise(requestAnimationFrame);
    control?.restoreContext();
    await next("webglcontextrestored");
  });
  await settle(page);
  assertColour(await picture(), 40, 40, [0, 255, 0]);
});
