// The viewer, copied alone to an empty folder and opened from disk.
import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "playwright-core";
import { launch, open, repository, type Opened } from "./browser.js";
import { exported, rendered } from "./page/native.js";
import { assertAlike, assertColour, difference, screenshot, settle, squares, type Picture } from "./page/pixels.js";

const folder = mkdtempSync(join(tmpdir(), "fxeditor-"));
let browser: Browser;
let opened: Opened;
let page: Page;

before(async () => {
  copyFileSync(join(repository, "web/dist/viewer.html"), join(folder, "viewer.html"));
  browser = await launch();
  opened = await open(browser, pathToFileURL(join(folder, "viewer.html")).href, { width: 720, height: 340 });
  page = opened.page;
  // Effects then open paused.
  await page.emulateMedia({ reducedMotion: "reduce" });
});
afterEach(() => {
  assert.deepEqual(opened.errors.splice(0), []);
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

async function choose(name: string, content: Buffer | string, title: string): Promise<void> {
  await page.setInputFiles("#file", { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
  await page.getByRole("heading", { name: title, exact: true }).waitFor();
  await settle(page);
}

async function picture(): Promise<Picture> {
  await page.locator("#canvas").blur();
  await settle(page);
  return screenshot(page.locator("#canvas"));
}

async function scrub(time: string): Promise<void> {
  await page.getByRole("slider", { name: "Time" }).fill(time);
  await settle(page);
}

async function assertShows(preset: string, ...flags: string[]): Promise<void> {
  const shown = await picture();
  assertAlike(shown, rendered(preset, ...flags, "--size", `${shown.width}x${shown.height}`, "--background", "#16171b"), 0.3);
}

test("scrubbing each way shows the editor's particles, with a parameter set from the start", async () => {
  await choose("fire.fxpack", exported("campfire"), "Campfire");
  for (const time of ["3", "0.5"]) {
    await scrub(time);
    await assertShows("campfire", "--time", time);
  }
  await choose("coins.fxpack", exported("coin-burst"), "Coin burst");
  await scrub("0.5");
  await page.getByRole("slider", { name: "coins" }).fill("50");
  await assertShows("coin-burst", "--time", "0.5", "--set", "coins=50");
  await page.getByRole("button", { name: "Reset parameters" }).click();
  await assertShows("coin-burst", "--time", "0.5");
});

test("a trigger and a release happen again under the playhead", async () => {
  for (const [preset, title, button, flags] of [
    ["shield", "Shield", "hit", ["--trigger", "hit@1"]],
    ["magic-projectile", "Magic projectile", "Release the hold", ["--release", "1"]],
  ] as const) {
    await choose("effect.fxpack", exported(preset), title);
    await scrub("1");
    // In one task, so that a slow machine cannot play to the end in between.
    await page.getByRole("button", { name: button }).evaluate((element: HTMLElement) => {
      element.click();
      document.getElementById("play")?.click();
    });
    await scrub("0.5");
    await scrub("1.2");
    await assertShows(preset, "--time", "1.2", ...flags);
  }
});

test("the keyboard plays, steps, orbits, zooms and resets the view", async () => {
  await choose("fire.fxpack", exported("campfire"), "Campfire");
  await scrub("1");
  for (let i = 0; i < 5; i++) {
    await page.keyboard.press("ArrowRight");
    await settle(page);
  }
  assert.equal(await page.textContent("#clock"), "1.05 / 4.00 s");
  const home = await picture();
  for (const key of ["ArrowLeft", "+"]) {
    await page.press("#canvas", key);
    assert.ok(difference(home, await picture()) > 0.1, key);
    await page.keyboard.press("f");
    assert.equal(difference(home, await picture()), 0);
  }
  await page.press("#canvas", "Space");
  await page.waitForFunction(() => !document.getElementById("clock")?.textContent.startsWith("1.05"));
});

test("a dropped file plays, its names stay text, and the background can be changed", async () => {
  const name = "<img src=x onerror=alert(1)>";
  const effect = squares(['tint: {param: "<b>"}'], 'dimensions: 2\ncamera: {height: 4}\nparameters: [{name: "<b>", type: color, color: "#ff0000"}]');
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "odd.fx.yaml"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, effect.replace("Squares", JSON.stringify(name)));
  await page.getByRole("heading", { name }).waitFor();
  await page.getByLabel("<b>").fill("#00ff00");
  await page.getByRole("radio", { name: "Light" }).check();
  const shown = await picture();
  assertColour(shown, shown.width >> 1, shown.height >> 1, [0, 255, 0]);
  assertColour(shown, 5, 5, [0xec, 0xee, 0xf2]);
  assert.equal(await page.locator("img, b").count(), 0);
  await page.getByRole("radio", { name: "Dark" }).check();
});

test("a broken file is explained, and the last one stays", async () => {
  await choose("fire.fxpack", exported("campfire"), "Campfire");
  await choose("cut.fxpack", exported("campfire").subarray(0, 200), "Campfire");
  await page.getByRole("alert").getByText("Cannot open cut.fxpack").waitFor();
  await page.keyboard.press("Escape");
  await scrub("1");
  await assertShows("campfire", "--time", "1");
});

test("a saved page opens with its effect, and fits a phone", async () => {
  await choose("coins.fxpack", exported("coin-reward"), "Coin reward");
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Save as page" }).click()]);
  assert.equal(download.suggestedFilename(), "coins.html");
  await download.saveAs(join(folder, "coins.html"));
  await page.goto(pathToFileURL(join(folder, "coins.html")).href);
  await page.getByRole("heading", { name: "Coin reward" }).waitFor();
  await scrub("0.5");
  await assertShows("coin-reward", "--time", "0.5");

  await page.setViewportSize({ width: 360, height: 700 });
  const { width, height } = await picture();
  assert.ok(width === 360 && height > 300, `the view is ${width}×${height}`);
  assert.deepEqual(await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]), [360, 700]);
});
