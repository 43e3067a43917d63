import { EffectObject, withWebGL2 } from "fxeditor/phaser";
import * as Phaser from "phaser";
import { loadAssets, look, narrow, side, type Rig, type Thing } from "./rig.js";

const { Container } = Phaser.GameObjects;

/** What version 3 has in place of filters. */
interface Container3 {
  postFX: { addBarrel(amount: number): void };
}

export type PhaserRig = Rig & { scene: Phaser.Scene; startScene: typeof startScene };

/** Starts a game, and stops its clock. */
async function startScene(config: Phaser.Types.Core.GameConfig): Promise<Phaser.Scene> {
  const scene = await new Promise<Phaser.Scene>((resolve) => {
    function create(this: Phaser.Scene): void {
      resolve(this);
    }
    new Phaser.Game({ ...config, width: side, height: side, banner: false, audio: { noAudio: true }, scene: { create } });
  });
  scene.game.loop.stop();
  return scene;
}

export async function createRig(): Promise<PhaserRig> {
  const scene = await startScene(withWebGL2({}));
  const gl = scene.game.context as WebGL2RenderingContext;
  const isVersion3 = Phaser.VERSION.startsWith("3");
  let update: (() => void) | undefined;
  let time = 0;
  scene.events.on(Phaser.Scenes.Events.UPDATE, () => update?.());
  function add<T extends Phaser.GameObjects.GameObject>(child: T, parent?: Thing): T {
    if (parent) narrow(parent, Container).add(child);
    else scene.add.existing(child);
    return child;
  }

  return {
    ...(await loadAssets()),
    scene,
    startScene,
    gl,
    reset() {
      update = undefined;
      for (const child of [...scene.children.list]) child.destroy();
      scene.scale.resize(side, side);
      scene.cameras.resetAll();
    },
    group: (x, y, parent) => add(scene.add.container(x, y), parent),
    sprite: (x, y, size, parent) => add(scene.add.image(x, y, "__WHITE").setDisplaySize(size, size), parent),
    effect: (source, x, y, parent) => add(new EffectObject(scene, x, y, source), parent),
    scale: (thing, x, y) => (thing instanceof Container ? thing : narrow(thing, EffectObject)).setScale(x, y),
    setSpace(effect, space) {
      narrow(effect, EffectObject).space = narrow(space, Container);
    },
    lookAt(x, y, zoom, rotation = 0) {
      scene.cameras.main.centerOn(x, y).setZoom(zoom).setRotation(rotation);
    },
    mask(thing, bottom) {
      const shape = scene.make.graphics({}, false).fillStyle(0xffffff).fillRect(0, 0, side, bottom);
      if (isVersion3) narrow(thing, Container).setMask(shape.createGeometryMask());
      else narrow(thing, Container).enableFilters().filters?.external.addMask(shape);
    },
    filter(group) {
      if (isVersion3) (group as Thing & Container3).postFX.addBarrel(1);
      else narrow(group, Container).enableFilters().filters?.internal.addBarrel(1);
    },
    bake(thing) {
      const texture = scene.add.renderTexture(10, 10, 96, 96).setOrigin(0).draw(thing);
      if (!isVersion3) texture.render();
      thing.visible = false;
    },
    resize(width, height) {
      scene.scale.resize(width, height);
    },
    onUpdate(call) {
      update = call;
    },
    step(frames = 1) {
      for (let i = 0; i < frames; i++) scene.game.step((time += 1000 / 60), 1000 / 60);
      return look(gl);
    },
    destroy() {
      scene.game.destroy(true);
      // A game is destroyed in its next step.
      scene.game.step(time, 0);
    },
  };
}
