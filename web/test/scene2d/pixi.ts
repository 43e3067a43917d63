import { EffectContainer } from "fxeditor/pixi";
import { AlphaFilter, Application, Container, Graphics, RenderTexture, Sprite, Texture, type WebGLRenderer } from "pixi.js";
import { loadAssets, look, narrow, side, type Rig, type Thing } from "./rig.js";

export type PixiRig = Rig & { app: Application<WebGLRenderer> };

export async function createRig(): Promise<PixiRig> {
  const app = new Application<WebGLRenderer>();
  await app.init({ width: side, height: side, autoStart: false, antialias: true });
  let level = new Container();
  let update: (() => void) | undefined;
  let time = 0;
  app.ticker.add(() => update?.());
  app.ticker.update(time);
  const add = <T extends Container>(child: T, parent?: Thing): T => narrow(parent ?? level, Container).addChild(child);

  return {
    ...(await loadAssets()),
    app,
    gl: app.renderer.gl,
    reset() {
      update = undefined;
      for (const child of app.stage.removeChildren()) child.destroy({ children: true });
      app.renderer.resize(side, side, 1);
      level = app.stage.addChild(new Container());
      level.addChild(new Sprite({ texture: Texture.WHITE, tint: 0, width: 4 * side, height: side }));
    },
    group: (x, y, parent) => add(new Container({ x, y }), parent),
    sprite: (x, y, size, parent) => add(new Sprite({ texture: Texture.WHITE, x, y, anchor: 0.5, width: size, height: size }), parent),
    effect: (source, x, y, parent) => add(new EffectContainer(source, { x, y }), parent),
    scale: (thing, x, y) => narrow(thing, Container).scale.set(x, y),
    setSpace(effect, space) {
      narrow(effect, EffectContainer).space = narrow(space, Container);
    },
    lookAt(x, y, zoom, rotation = 0) {
      level.updateTransform({ x: side / 2, y: side / 2, pivotX: x, pivotY: y, scaleX: zoom, scaleY: zoom, rotation });
    },
    mask(thing, bottom) {
      narrow(thing, Container).mask = add(new Graphics().poly([0, 0, side, 0, side, bottom, 0, bottom]).fill());
    },
    filter(group) {
      narrow(group, Container).filters = [new AlphaFilter()];
    },
    bake(thing) {
      const texture = RenderTexture.create({ width: 96, height: 96 });
      app.renderer.render({ container: narrow(thing, Container), target: texture });
      thing.visible = false;
      add(new Sprite({ texture, x: 10, y: 10 }));
    },
    resize(width, height) {
      app.renderer.resize(width, height);
    },
    onUpdate(call) {
      update = call;
    },
    step(frames = 1) {
      for (let i = 0; i < frames; i++) app.ticker.update((time += 1000 / 60));
      return look(app.renderer.gl);
    },
    destroy() {
      app.destroy(true, { children: true });
    },
  };
}
