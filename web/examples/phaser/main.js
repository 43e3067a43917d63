import { init } from "fxeditor";
import { EffectObject, withWebGL2 } from "fxeditor/phaser";
import * as Phaser from "phaser";

const fx = await init();
const [campfire, projectile, hitSparks] = await Promise.all([
  fx.load(new URL("./effects/campfire.fxpack", import.meta.url)),
  fx.load(new URL("./effects/magic-projectile.fxpack", import.meta.url)),
  fx.load(new URL("./effects/hit-sparks.fxpack", import.meta.url)),
]);

class Camp extends Phaser.Scene {
  preload() {
    this.load.svg("night", new URL("../art/night.svg?no-inline", import.meta.url).href);
    this.load.svg("back stones", new URL("../art/stones-back.svg?no-inline", import.meta.url).href);
    this.load.svg("front stones", new URL("../art/stones-front.svg?no-inline", import.meta.url).href);
    this.load.svg("anvil", new URL("../art/anvil.svg?no-inline", import.meta.url).href);
    this.load.svg("rocket", new URL("../art/rocket.svg?no-inline", import.meta.url).href);
  }

  create() {
    this.add.image(480, 270, "night");

    // An effect is a game object like any other. This one is between two sprites.
    this.add.image(300, 450, "back stones");
    this.add.existing(new EffectObject(this, 300, 460, campfire)).setScale(0.8);
    this.add.image(300, 450, "front stones");

    // This one goes with its parent, and leaves its particles behind.
    const exhaust = new EffectObject(this, -44, 0, projectile).setScale(0.45);
    exhaust.playing.setColor("team", "#2890ff");
    const rocket = this.add.container(0, 0, [exhaust, this.add.image(0, 0, "rocket")]);
    let time = 0;
    this.events.on(Phaser.Scenes.Events.UPDATE, () => {
      time += this.game.loop.delta / 1000;
      rocket.setPosition(540 + 300 * Math.sin(time), 160 + 70 * Math.sin(2 * time));
      rocket.rotation = Math.atan2(140 * Math.cos(2 * time), 300 * Math.cos(time));
    });

    // `playing` is the instance, with its triggers and parameters.
    this.add.image(660, 430, "anvil");
    const sparks = this.add.existing(new EffectObject(this, 670, 480, hitSparks));
    this.input.on(Phaser.Input.Events.POINTER_DOWN, () => {
      sparks.playing.trigger("hit");
    });
  }
}

const scale = { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH };
new Phaser.Game(withWebGL2({ width: 960, height: 540, scale, scene: Camp }));
