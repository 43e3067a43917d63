import { init } from "fxeditor";
import { EffectContainer } from "fxeditor/pixi";
import { Application, Assets, Container, Sprite } from "pixi.js";

/** @param {URL} url */
async function loadSprite(url) {
  /** @type {import("pixi.js").Texture} */
  const texture = await Assets.load({ src: url.href, data: { resolution: 2 } });
  return new Sprite({ texture, anchor: 0.5 });
}

// In a function, because a bundled PixiJS can hang on an `await` at the top level.
async function main() {
  const app = new Application();
  await app.init({ resizeTo: window, resolution: devicePixelRatio, autoDensity: true, background: "#090c22" });
  document.body.append(app.canvas);

  const fx = await init();
  const [campfire, projectile, hitSparks, night, backStones, frontStones, anvil, hull] = await Promise.all([
    fx.load(new URL("./effects/campfire.fxpack", import.meta.url)),
    fx.load(new URL("./effects/magic-projectile.fxpack", import.meta.url)),
    fx.load(new URL("./effects/hit-sparks.fxpack", import.meta.url)),
    loadSprite(new URL("../art/night.svg?no-inline", import.meta.url)),
    loadSprite(new URL("../art/stones-back.svg?no-inline", import.meta.url)),
    loadSprite(new URL("../art/stones-front.svg?no-inline", import.meta.url)),
    loadSprite(new URL("../art/anvil.svg?no-inline", import.meta.url)),
    loadSprite(new URL("../art/rocket.svg?no-inline", import.meta.url)),
  ]);

  // Particles stay behind in the nearest render group, and move with it.
  const level = app.stage.addChild(new Container({ isRenderGroup: true, pivot: { x: 480, y: 270 } }));
  level.addChild(night).position.set(480, 270);
  app.ticker.add(() => {
    level.position.set(app.screen.width / 2, app.screen.height / 2);
    level.scale.set(Math.min(app.screen.width / 960, app.screen.height / 540));
  });

  // An effect is a container like any other. This one is between two sprites.
  const hearth = level.addChild(new Container({ x: 300, y: 450 }));
  hearth.addChild(backStones, new EffectContainer(campfire, { y: 10, scale: 0.8 }), frontStones);

  // This one goes with its parent, and leaves its particles behind.
  const rocket = level.addChild(new Container());
  const exhaust = new EffectContainer(projectile, { x: -44, scale: 0.45 });
  exhaust.playing.setColor("team", "#2890ff");
  rocket.addChild(exhaust, hull);
  let time = 0;
  app.ticker.add(({ deltaMS }) => {
    time += deltaMS / 1000;
    rocket.position.set(540 + 300 * Math.sin(time), 160 + 70 * Math.sin(2 * time));
    rocket.rotation = Math.atan2(140 * Math.cos(2 * time), 300 * Math.cos(time));
  });

  // `playing` is the instance, with its triggers and parameters.
  level.addChild(anvil).position.set(660, 430);
  const sparks = level.addChild(new EffectContainer(hitSparks, { x: 670, y: 480 }));
  app.canvas.addEventListener("pointerdown", () => {
    sparks.playing.trigger("hit");
  });
}

void main();
