// The adapters for PixiJS and Phaser, held to the same pictures. The markers' places follow from scene2d/markers.fx.yaml.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { after, afterEach, before, beforeEach, describe, test } from "node:test";
import type { JSHandle } from "playwright-core";
import typescript from "typescript";
import { openPage, repository } from "./browser.js";
import { exportBundle } from "./bundles.js";
import type { PhaserRig } from "./scene2d/phaser.js";
import type { PixiRig } from "./scene2d/pixi.js";
import type { Picture, Rig } from "./scene2d/rig.js";

const folder = join(repository, "web/test/scene2d");
const bundles = ["markers", "glow"].map((name) => [name, exportBundle(join(folder, `${name}.fx.yaml`))] as const);

type Place = [x: number, y: number];

function near(actual: number | undefined, expected: number, within: number): void {
  assert.ok(actual !== undefined && Math.abs(actual - expected) <= within, `${String(actual)} is not within ${within} of ${expected}`);
}

/** Checks which colours show, and the centre of each. */
function shows(picture: Picture, expected: Partial<Record<keyof Picture, Place>>): void {
  const places = Object.entries(picture).map(([colour, { x, y }]) => {
    const place = expected[colour as keyof Picture];
    return [colour, place && Math.hypot(x - place[0], y - place[1]) <= 1 ? place : [x, y]];
  });
  assert.deepEqual(Object.fromEntries(places), expected);
}

/** The markers of an upright effect of its natural size. */
function markersAt(x: number, y: number): Record<"red" | "green" | "blue", Place> {
  return { red: [x + 20, y], green: [x, y - 20], blue: [x, y + 20] };
}

interface Session<R extends Rig> {
  /** Runs a function in the page, with an empty game. */
  run: <T, A = undefined>(scenario: (rig: R, argument: A) => T | Promise<T>, argument?: A) => Promise<T>;
}

/** Opens a page with one game for a suite. Any error in its console fails a test. */
function useRig<R extends Rig>(module: string, phaser = "phaser"): Session<R> {
  let opened: Awaited<ReturnType<typeof openPage>>;
  let rig: JSHandle<R>;
  before(async () => {
    opened = await openPage();
    const { page } = opened;
    page.on("console", (message) => {
      // After a lost context, Phaser 4 itself deletes framebuffers that are gone.
      if (phaser === "phaser" && module === "phaser" && message.text().includes("delete: object does not belong")) return;
      if (/INVALID_(OPERATION|VALUE|ENUM)/.test(message.text())) opened.errors.push(message.text());
    });
    for (const [name, body] of bundles) await page.route(`**/${name}.fxpack`, (route) => route.fulfill({ body }));
    await page.route("**/test/scene2d/*.js", (route) => {
      const source = readFileSync(join(folder, `${basename(route.request().url(), ".js")}.ts`), "utf8");
      const body = typescript.transpile(source, { target: typescript.ScriptTarget.ES2022, module: typescript.ModuleKind.ES2022 });
      return route.fulfill({ body, contentType: "text/javascript" });
    });
    await page.route("**/phaser.esm.js", (route) => route.fulfill({ path: join(repository, "web/node_modules", phaser, "dist/phaser.esm.min.js") }));
    rig = await page.evaluateHandle(async (url) => ((await import(url)) as { createRig(): Promise<R> }).createRig(), `/web/test/scene2d/${module}.js`);
  });
  beforeEach(() =>
    rig.evaluate((game) => {
      game.reset();
    }),
  );
  afterEach(() => {
    assert.deepEqual(opened.errors.splice(0), []);
  });
  after(() => opened.close());
  return { run: (scenario, argument) => rig.evaluate(scenario as (game: R, argument: unknown) => never, argument) };
}

function testAnyEngine({ run }: Session<Rig>): void {
  test("is drawn at its place, with Y up and its own pixels per unit", async () => {
    const picture = await run((game) => {
      game.effect(game.markers, 50, 40);
      return game.step();
    });
    shows(picture, markersAt(50, 40));
    near(picture.red?.width, 10, 1);
  });

  const transforms: [name: string, rotation: number, scale: Place, red: Place, green: Place, blue: Place][] = [
    ["turns clockwise", Math.PI / 2, [1, 1], [64, 84], [84, 64], [44, 64]],
    ["grows", 0, [2, 2], [104, 64], [64, 24], [64, 104]],
    ["stretches", 0, [2, 0.5], [104, 64], [64, 54], [64, 74]],
    ["flips from left to right", 0, [-1, 1], [44, 64], [64, 44], [64, 84]],
    ["flips from top to bottom", 0, [1, -1], [84, 64], [64, 84], [64, 44]],
    ["flips and turns", Math.PI / 2, [-1, 1], [64, 44], [84, 64], [44, 64]],
  ];
  for (const [name, rotation, scale, red, green, blue] of transforms) {
    test(`${name} with its parent`, async () => {
      const picture = await run(
        (game, to) => {
          const parent = game.group(64, 64);
          parent.rotation = to.rotation;
          game.scale(parent, ...to.scale);
          game.effect(game.markers, 0, 0, parent);
          return game.step();
        },
        { rotation, scale },
      );
      shows(picture, { red, green, blue });
    });
  }

  test("leaves world particles behind as its parent moves, turns round and grows", async () => {
    const picture = await run((game) => {
      const hero = game.group(30, 40);
      game.effect(game.markers, 0, 0, hero);
      game.step(2);
      hero.x = 90;
      hero.y = 70;
      game.scale(hero, -1.5, 1.5);
      return game.step(3);
    });
    shows(picture, { red: [60, 70], green: [90, 40], blue: [30, 60] });
    near(picture.blue?.width, 10, 1);
  });

  test("keeps up with a parent that the game's update moves", async () => {
    const picture = await run((game) => {
      const hero = game.group(20, 40);
      game.sprite(0, 0, 8, hero);
      game.effect(game.markers, 0, 0, hero);
      game.step();
      game.onUpdate(() => (hero.x += 10));
      return game.step(6);
    });
    shows(picture, { ...markersAt(80, 40), blue: [20, 60], white: [80, 40] });
  });

  test("scrolls, zooms and turns with the level", async () => {
    const [scrolled, zoomed] = await run((game) => {
      game.effect(game.markers, 0, 0, game.group(200, 60));
      game.step(2);
      game.lookAt(210, 50, 1);
      const first = game.step(3);
      game.lookAt(200, 60, 2, Math.PI / 2);
      return [first, game.step(3)] as const;
    });
    shows(scrolled, markersAt(54, 74));
    shows(zoomed, { red: [64, 104], green: [104, 64], blue: [24, 64] });
    near(zoomed.blue?.width, 20, 2);
  });

  test("carries its particles with the container that is its space", async () => {
    const picture = await run((game) => {
      const panel = game.group(30, 40);
      game.setSpace(game.effect(game.markers, 5, 0, panel), panel);
      game.step(2);
      panel.x = 80;
      return game.step(3);
    });
    shows(picture, markersAt(85, 40));
  });

  test("comes back from a scale of 0", async () => {
    const [none, back] = await run((game) => {
      const effect = game.effect(game.markers, 64, 64);
      game.step();
      game.scale(effect, 0, 0);
      const first = game.step(2);
      game.scale(effect, 1, 1);
      return [first, game.step(2)] as const;
    });
    shows(none, {});
    shows(back, markersAt(64, 64));
  });

  test("is drawn between two sprites, and changes neither", async () => {
    const [without, between] = await run((game) => {
      game.sprite(84, 64, 20);
      const effect = game.effect(game.markers, 64, 64);
      game.sprite(64, 44, 20);
      game.sprite(110, 110, 20).alpha = 0.5;
      effect.visible = false;
      const first = game.step();
      effect.visible = true;
      return [first, game.step(2)] as const;
    });
    shows(without, { white: [87, 77] });
    shows(between, { red: [84, 64], blue: [64, 84], white: [87, 77] });
    assert.deepEqual(between.white, without.white);
  });

  test("multiplies its alpha by its parent's, and takes a tint", async () => {
    const picture = await run((game) => {
      const parent = game.group(64, 64);
      parent.alpha = 0.5;
      const effect = game.effect(game.markers, 0, 0, parent);
      effect.alpha = 0.8;
      effect.tint = 0xff8000;
      return game.step();
    });
    near(picture.red?.peak, 102, 2);
    near(picture.green?.peak, 51, 2);
    assert.equal(picture.blue, undefined);
  });

  test("is cut by a mask, which still cuts the next sprite", async () => {
    const picture = await run((game) => {
      const parent = game.group(0, 0);
      game.effect(game.markers, 64, 64, parent);
      game.sprite(20, 70, 20, parent);
      game.mask(parent, 70);
      return game.step(2);
    });
    shows(picture, { red: [84, 64], green: [64, 44], white: [20, 65] });
  });

  test("is the same through a filter", async () => {
    const picture = await run((game) => {
      const parent = game.group(50, 40);
      game.effect(game.markers, 0, 0, parent);
      game.filter(parent);
      game.step();
      parent.x = 70;
      return game.step(3);
    });
    shows(picture, { ...markersAt(70, 40), blue: [50, 60] });
  });

  test("keeps its glow through a filter", async () => {
    const [plain, filtered] = await run((game) => {
      const parent = game.group(64, 64);
      game.effect(game.glow, 0, 0, parent);
      const first = game.step();
      game.filter(parent);
      return [first, game.step()] as const;
    });
    assert.ok(plain.red && plain.red.width > 20, "the glow is wider than its square");
    shows(plain, { red: [64, 44] });
    shows(filtered, { red: [64, 44] });
    near(filtered.red?.width, plain.red.width, 2);
  });

  test("is upright in a render texture, as is the sprite after it", async () => {
    const picture = await run((game) => {
      const parent = game.group(0, 0);
      game.effect(game.markers, 40, 30, parent);
      game.sprite(80, 80, 10, parent);
      game.step();
      game.bake(parent);
      return game.step();
    });
    shows(picture, { ...markersAt(50, 40), white: [90, 90] });
  });

  test("stays in place when the canvas is resized", async () => {
    const picture = await run((game) => {
      game.effect(game.markers, 50, 40);
      game.step();
      game.resize(200, 90);
      return game.step();
    });
    shows(picture, markersAt(50, 40));
  });

  test("shows a world, with its origin at the object", async () => {
    const [picture, pixel] = await run((game) => {
      const world = game.runtime.createWorld();
      world.setPixelsPerUnit(10);
      const parent = game.group(20, 10);
      const effect = game.effect(world, 0, 0, parent);
      world.play(game.markers, { position: effect.toUnits({ x: 30, y: 50 }) });
      game.filter(parent);
      return [game.step(2), effect.toPixels({ x: 1, y: 2, z: 0 })] as const;
    });
    shows(picture, markersAt(50, 60));
    assert.deepEqual(pixel, { x: 10, y: -20 });
  });

  test("advances with the engine's clock, seen or not, unless told not to", async () => {
    const times = await run((game) => {
      const instances = [game.markers.play(), game.markers.play(), game.markers.play()] as const;
      game.effect(instances[0], 0, 0, game.group(0, 0));
      game.effect(instances[1], 0, 0).visible = false;
      const manual = game.effect(instances[2], 0, 0);
      manual.autoUpdate = false;
      game.step(12);
      manual.advance(0.1);
      return instances.map((instance) => instance.time());
    });
    for (const [i, expected] of [0.2, 0.2, 0.1].entries()) near(times[i], expected, 0.02);
  });

  test("frees only the instance that it played", async () => {
    const result = await run((game) => {
      const own = game.effect(game.markers, 64, 64);
      const instance = game.markers.play();
      const lent = game.effect(instance, 64, 64);
      game.step();
      own.destroy();
      own.destroy();
      lent.destroy();
      const time = instance.time();
      return { picture: game.step(3), own: own.playing.freed, lent: instance.freed, advanced: instance.time() - time };
    });
    assert.deepEqual(result, { picture: {}, own: true, lent: false, advanced: 0 });
  });

  test("lets the game play on when its instance is freed", async () => {
    const picture = await run((game) => {
      const gone = game.effect(game.markers, 30, 30);
      game.effect(game.markers, 80, 80);
      game.step();
      gone.playing.free();
      return game.step();
    });
    shows(picture, markersAt(80, 80));
  });

  test("refuses what is no effect", async () => {
    await assert.rejects(
      run((game) => game.effect(Promise.resolve(game.markers) as never, 0, 0).x),
      /Expected an effect, an instance or a world/,
    );
  });

  test("survives a lost context", async () => {
    const picture = await run(async (game) => {
      game.effect(game.markers, 50, 40);
      game.sprite(100, 100, 10);
      game.step();
      const loser = game.gl.getExtension("WEBGL_lose_context");
      const handled = (name: string): Promise<void> =>
        new Promise((resolve) => {
          game.gl.canvas.addEventListener(name, () => setTimeout(resolve), { once: true });
        });
      const lost = handled("webglcontextlost");
      loser?.loseContext();
      await lost;
      game.step();
      const restored = handled("webglcontextrestored");
      loser?.restoreContext();
      await restored;
      return game.step(2);
    });
    shows(picture, { ...markersAt(50, 40), white: [100, 100] });
  });
}

/** This ends the suite's game, so it comes last. */
function testEnd({ run }: Session<Rig>): void {
  test("is freed with its game", async () => {
    const freed = await run((game) => {
      const { playing } = game.effect(game.markers, 0, 0, game.group(64, 64));
      game.step();
      game.destroy();
      return playing.freed;
    });
    assert.equal(freed, true);
  });
}

describe("an effect in PixiJS", () => {
  const session = useRig<PixiRig>("pixi");
  const { run } = session;
  testAnyEngine(session);

  test("follows the resolution", async () => {
    const picture = await run((game) => {
      game.app.renderer.resize(128, 128, 2);
      game.effect(game.markers, 50, 40);
      return game.step();
    });
    shows(picture, { red: [140, 80], green: [100, 40], blue: [100, 120] });
  });

  test("takes a render group for the level, and the stage if there is none", async () => {
    const [inGroup, onStage] = await run(async (game) => {
      const { Container } = await import("pixi.js");
      const move = (isRenderGroup: boolean): Picture => {
        game.reset();
        const parent = game.app.stage.addChild(new Container({ x: 30, y: 40, alpha: 0.5, isRenderGroup }));
        game.effect(game.markers, 0, 0, parent);
        game.step(2);
        parent.x = 80;
        return game.step(3);
      };
      return [move(true), move(false)] as const;
    });
    shows(inGroup, markersAt(80, 40));
    near(inGroup.red?.peak, 127, 2);
    shows(onStage, { ...markersAt(80, 40), blue: [30, 60] });
  });

  test("finds a level whose tiles load after the effect has started", async () => {
    const picture = await run(async (game) => {
      const level = game.app.stage.addChild(new (await import("pixi.js")).Container());
      const instance = game.markers.play();
      game.effect(instance, 0, 0, game.group(30, 40, level));
      game.step(2);
      game.sprite(0, 1000, 400, level);
      game.step(16);
      instance.restart();
      game.step(2);
      level.x = 50;
      return game.step(3);
    });
    shows(picture, markersAt(80, 40));
  });

  test("follows its parent while the ticker's speed is 0", async () => {
    const picture = await run((game) => {
      const effect = game.effect(game.markers, 30, 40);
      game.step(2);
      game.app.ticker.speed = 0;
      effect.x = 80;
      const moved = game.step();
      game.app.ticker.speed = 1;
      return moved;
    });
    shows(picture, { ...markersAt(80, 40), blue: [30, 60] });
  });

  for (const options of [{ preferWebGLVersion: 1 }, { preference: "canvas" }] as const) {
    test(`says what to set when started with ${JSON.stringify(options)}`, async () => {
      const drawn = run(async (game, chosen) => {
        const { Application } = await import("pixi.js");
        const app = new Application();
        await app.init({ ...chosen, width: 8, height: 8, autoStart: false });
        game.effect(game.markers, 0, 0, app.stage);
        app.render();
      }, options);
      await assert.rejects(drawn, /preferWebGLVersion: 2/);
    });
  }

  testEnd(session);
});

for (const [version, name] of [[4, "phaser"], [3, "phaser3"]] as const) {
  describe(`an effect in Phaser ${version}`, () => {
    const session = useRig<PhaserRig>("phaser", name);
    const { run } = session;
    testAnyEngine(session);

    test("is seen by each camera in its own viewport, and advances once", async () => {
      const [picture, time] = await run((game) => {
        const instance = game.markers.play();
        game.effect(instance, 300, 300);
        game.scene.cameras.main.setViewport(0, 0, 30, 30).centerOn(320, 300);
        game.scene.cameras.add(60, 70, 30, 30).centerOn(300, 280).setZoom(2).setAlpha(0.5);
        return [game.step(12), instance.time()] as const;
      });
      shows(picture, { red: [15, 15], green: [75, 85] });
      near(picture.green?.peak, 127, 2);
      near(time, 0.2, 0.02);
    });

    test("has a scroll factor and a flip", async () => {
      const picture = await run(async (game) => {
        const { EffectObject } = await import("fxeditor/phaser");
        game.scene.add.existing(new EffectObject(game.scene, 80, 40, game.markers)).setScrollFactor(0.5).setFlipX(true);
        game.step();
        game.scene.cameras.main.scrollX = 40;
        return game.step(2);
      });
      shows(picture, { ...markersAt(60, 40), red: [40, 40] });
    });

    for (const type of ["WEBGL", "CANVAS"] as const) {
      test(`says what to set when started with Phaser.${type}`, async () => {
        const made = run(async (game, chosen) => {
          const [Phaser, { EffectObject }] = await Promise.all([import("phaser"), import("fxeditor/phaser")]);
          new EffectObject(await game.startScene({ type: Phaser[chosen] }), 0, 0, game.markers);
        }, type);
        await assert.rejects(made, /withWebGL2\(config\)/);
      });
    }

    testEnd(session);
  });
}
