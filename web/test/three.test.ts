// The camera shows 8 units on 80 pixels, so the point (x, y) is at the pixel (40 + 10x, 40 − 10y).
import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";
import type { JSHandle } from "playwright-core";
import type * as Three from "three";
import type * as Core from "../src/index.js";
import type * as Adapter from "../src/three.js";
import { openPage } from "./browser.js";
import { exported, rendered } from "./page/native.js";
import { assertAlike, assertColour, difference, squares, type Picture } from "./page/pixels.js";

const files = {
  markers: squares(['tint: "#ff0000", space: local, position: {x: 2}', 'tint: "#0000ff", space: world, position: {y: -2}']),
  red: squares(['tint: "#ff0000", space: local']),
  soft: squares(['tint: "#ff0000", material: {softness: 2}']),
};
const [black, red, green, blue] = [[0, 0, 0], [255, 0, 0], [0, 255, 0], [0, 0, 255]];

/** Runs in the page. */
async function makeRig(texts: typeof files) {
  const [THREE, { init }, { EffectObject }] = (await Promise.all(["three", "fxeditor", "fxeditor/three"].map((name) => import(name)))) as [typeof Three, typeof Core, typeof Adapter];
  const fx = await init();
  const load = (text: string) => fx.load(new Blob([text]));
  const effects = { markers: await load(texts.markers), red: await load(texts.red), soft: await load(texts.soft) };
  const renderer = new THREE.WebGLRenderer({ antialias: true });
  renderer.setSize(80, 80);
  renderer.shadowMap.enabled = true;
  const scene = new THREE.Scene();
  const camera = new THREE.OrthographicCamera(-4, 4, 4, -4, 0.1, 20).translateZ(10);
  const read = (from = renderer): Picture => {
    const context = new OffscreenCanvas(80, 80).getContext("2d");
    context?.drawImage(from.domElement, 0, 0);
    return { width: 80, height: 80, data: [...(context?.getImageData(0, 0, 80, 80).data ?? [])] };
  };
  return {
    THREE, EffectObject, fx, effects, renderer, scene, camera, read,
    add: (effect: Core.Effect, parent: Three.Object3D = scene) => {
      const object = new EffectObject(effect);
      parent.add(object);
      object.advance(0.1);
      return object;
    },
    wall: (x: number, z: number, options: Three.MeshBasicMaterialParameters = {}) => {
      const wall = new THREE.Mesh(new THREE.PlaneGeometry(2, 2), new THREE.MeshBasicMaterial({ color: 0x00ff00, ...options }));
      wall.position.set(x, 0, z);
      scene.add(wall);
      return wall;
    },
    shoot: (from: Three.Camera = camera) => {
      renderer.render(scene, from);
      return read();
    },
  };
}

let opened: Awaited<ReturnType<typeof openPage>>;
let rig: JSHandle<Awaited<ReturnType<typeof makeRig>>>;

before(async () => {
  opened = await openPage();
  opened.page.on("console", (message) => {
    if (/INVALID_|feedback loop/i.test(message.text())) opened.errors.push(message.text());
  });
  rig = await opened.page.evaluateHandle(makeRig, files);
});
afterEach(async () => {
  await rig.evaluate(({ scene }) => {
    scene.clear().background = null;
  });
  assert.deepEqual(opened.errors.splice(0), []);
});
after(() => opened.close());

test("it goes with its parent, and leaves world-space particles behind", async () => {
  const picture = await rig.evaluate(({ THREE, scene, effects, add, shoot }) => {
    const parent = new THREE.Group().translateX(-1);
    scene.add(parent);
    const object = add(effects.markers, parent);
    parent.position.set(2, -1, 0);
    parent.rotation.z = Math.PI / 2;
    parent.scale.setScalar(2);
    object.advance(0.1);
    object.advance(0.1);
    return shoot();
  });
  assertColour(picture, 60, 10, red);
  assertColour(picture, 67, 17, red);
  assertColour(picture, 30, 60, blue);
  assertColour(picture, 37, 60, black);
});

test("a mirrored parent flips it", async () => {
  const { acrossX, acrossY, flipped } = await rig.evaluate(({ THREE, scene, effects, add, shoot }) => {
    const parent = new THREE.Group();
    parent.scale.x = -1;
    scene.add(parent);
    const first = add(effects.markers, parent);
    const acrossX = shoot();
    const flipped = first.playing.flipped();
    first.dispose();
    parent.scale.set(1, -1, 1);
    add(effects.markers, parent);
    return { acrossX, acrossY: shoot(), flipped };
  });
  assert.ok(flipped);
  assertColour(acrossX, 20, 40, red);
  assertColour(acrossX, 40, 60, blue);
  assertColour(acrossY, 60, 40, red);
  assertColour(acrossY, 40, 20, blue);
});

test("a world is drawn in the object's coordinates", async () => {
  const picture = await rig.evaluate(({ EffectObject, fx, scene, effects, shoot }) => {
    const object = new EffectObject(fx.createWorld());
    object.position.y = 2;
    object.scale.setScalar(2);
    scene.add(object);
    object.playing.play(effects.red, { position: { x: 1, y: 0, z: 0 } });
    object.advance(0.1);
    return shoot();
  });
  assertColour(picture, 67, 27, red);
  assertColour(picture, 40, 40, black);
});

test("it is not drawn when hidden, on another layer, overridden, scaled to nothing or freed", async () => {
  const [shown, ...hidden] = await rig.evaluate(({ THREE, scene, effects, add, shoot }) => {
    const changes: ((object: Adapter.EffectObject) => unknown)[] = [
      () => undefined,
      (object) => (object.visible = false),
      (object) => (object.layers.mask = 2),
      () => (scene.overrideMaterial = new THREE.MeshNormalMaterial()),
      (object) => {
        object.scale.setScalar(0);
        object.advance(0);
      },
      (object) => {
        object.playing.free();
      },
    ];
    return changes.map((change) => {
      scene.clear().overrideMaterial = null;
      change(add(effects.red));
      return shoot();
    });
  });
  assert.ok(shown);
  assertColour(shown, 40, 40, red);
  for (const picture of hidden) assertColour(picture, 40, 40, black);
});

test("walls in front hide it, and walls behind do not", async () => {
  const picture = await rig.evaluate(({ effects, add, wall, shoot }) => {
    add(effects.red);
    wall(-1, 1);
    wall(1, -1);
    return shoot();
  });
  assertColour(picture, 37, 40, green);
  assertColour(picture, 43, 40, red);
});

test("it is sorted among transparent objects, by depth and by renderOrder", async () => {
  const { byDepth, byOrder } = await rig.evaluate(({ effects, add, wall, shoot }) => {
    const glass = { transparent: true, opacity: 0.5, depthWrite: false };
    wall(-1, 1, glass);
    const object = add(effects.red);
    wall(1, -1, glass);
    const byDepth = shoot();
    object.renderOrder = -1;
    return { byDepth, byOrder: shoot() };
  });
  assertColour(byDepth, 37, 40, [128, 128, 0]);
  assertColour(byDepth, 43, 40, red);
  assertColour(byOrder, 43, 40, [128, 128, 0]);
});

test("soft particles fade before the target's depth, or before a depth texture", async () => {
  const { byTarget, byTexture } = await rig.evaluate(({ THREE, renderer, scene, camera, effects, add, wall, shoot }) => {
    const backdrop = wall(1, -1, { color: 0 });
    const object = add(effects.soft);
    object.sceneDepth = "target";
    const byTarget = shoot();
    const target = new THREE.WebGLRenderTarget(80, 80, { depthTexture: new THREE.DepthTexture(80, 80) });
    // In this first drawing the texture is the target's own, which must not be a feedback loop.
    object.sceneDepth = target.depthTexture;
    renderer.setRenderTarget(target);
    renderer.render(scene, camera);
    renderer.setRenderTarget(null);
    backdrop.visible = false;
    return { byTarget, byTexture: shoot() };
  });
  for (const picture of [byTarget, byTexture]) {
    assertColour(picture, 37, 40, red);
    assertColour(picture, 43, 40, [128, 0, 0], 4);
  }
});

test("it casts no shadow, and three.js's own objects are drawn as without it", async () => {
  const { without, hidden, shown } = await rig.evaluate(async ({ THREE, fx, scene, add, wall, shoot }, bundle) => {
    const sun = new THREE.DirectionalLight(0xffffff, 3).translateZ(5).translateX(3);
    const ground = new THREE.Mesh(new THREE.PlaneGeometry(8, 8), new THREE.MeshLambertMaterial());
    ground.position.z = -2;
    sun.castShadow = ground.receiveShadow = true;
    scene.add(sun, ground);
    const map = new THREE.DataTexture(new Uint8Array([255, 0, 0, 255, 0, 90, 255, 128]), 2, 1);
    map.needsUpdate = true;
    wall(-2, 3, { color: 0xffffff, map, transparent: true }).renderOrder = -1;
    wall(2, 3, { color: 0xffffff, map, transparent: true }).renderOrder = 1;
    const cover = wall(0, 4);
    cover.castShadow = true;
    const without = shoot();

    const object = add(await fx.load(new Uint8Array(bundle)));
    object.scale.setScalar(0.15);
    object.castShadow = true;
    object.advance(0);
    object.playing.restart();
    object.playing.seek(2.3);
    shoot();
    const hidden = shoot();
    object.material.depthTest = false;
    return { without, hidden, shown: shoot() };
  }, [...exported("energy-shield")]);
  assert.equal(difference(without, hidden), 0);
  assert.ok(difference(without, shown) > 0.1);
});

for (const [preset, time] of [["campfire", "1"], ["energy-shield", "2.3"]] as const) {
  test(`${preset} looks as in the editor, on the canvas and through an EffectComposer`, async () => {
    const pictures = await rig.evaluate(async ({ THREE, EffectObject, fx, renderer, scene, read }, [bundle, time]) => {
      const [{ EffectComposer }, { RenderPass }, { OutputPass }] = await Promise.all([
        import("three/addons/postprocessing/EffectComposer.js"),
        import("three/addons/postprocessing/RenderPass.js"),
        import("three/addons/postprocessing/OutputPass.js"),
      ]);
      const effect = await fx.load(new Uint8Array(bundle));
      const { position, target, fieldOfView = 0 } = effect.camera ?? {};
      const camera = new THREE.PerspectiveCamera(THREE.MathUtils.radToDeg(fieldOfView));
      Object.assign(camera.position, position);
      camera.lookAt(Object.assign(new THREE.Vector3(), target));
      scene.background = new THREE.Color("#303040");
      const object = new EffectObject(effect);
      scene.add(object);
      object.playing.seek(time);
      // Multisampling smooths a mesh's outline, which the software renderer does not.
      const aliased = new THREE.WebGLRenderer();
      aliased.setSize(80, 80);
      aliased.render(scene, camera);
      const direct = read(aliased);
      aliased.dispose();

      const composer = new EffectComposer(renderer);
      composer.addPass(new RenderPass(scene, camera));
      composer.addPass(new OutputPass());
      composer.render();
      return [direct, read()];
    }, [[...exported(preset)], Number(time)] as const);
    const expected = rendered(preset, "--time", time, "--size", "80x80", "--background", "#303040");
    for (const picture of pictures) assertAlike(picture, expected, 1);
  });
}

test("a ray passes through it, and hits the wall behind", async () => {
  const distances = await rig.evaluate(({ THREE, scene, effects, add, wall, shoot }) => {
    add(effects.red).position.z = 1;
    wall(0, 0);
    shoot();
    return new THREE.Raycaster(new THREE.Vector3(0.1, 0.2, 8), new THREE.Vector3(0, 0, -1)).intersectObjects(scene.children).map((hit) => hit.distance);
  });
  assert.deepEqual(distances, [8]);
});

test("a clone plays by itself, and disposing frees only what the object owns", async () => {
  const { picture, held, lent } = await rig.evaluate(({ EffectObject, scene, effects, add, shoot }) => {
    const first = add(effects.red);
    const copy = first.clone().translateX(2);
    scene.add(copy);
    copy.advance(0.1);
    first.dispose();
    const instance = effects.red.play();
    new EffectObject(instance).dispose();
    return { picture: shoot(), held: first.playing.freed, lent: instance.freed };
  });
  assertColour(picture, 60, 40, red);
  assertColour(picture, 40, 40, black);
  assert.deepEqual([held, lent], [true, false]);
});

test("it survives a lost context", async () => {
  const picture = await rig.evaluate(async ({ renderer, effects, add, shoot }) => {
    const next = (type: string) => new Promise((resolve) => {
      renderer.domElement.addEventListener(type, () => setTimeout(resolve), { once: true });
    });
    add(effects.red);
    shoot();
    renderer.forceContextLoss();
    shoot();
    await next("webglcontextlost");
    renderer.forceContextRestore();
    await next("webglcontextrestored");
    return shoot();
  });
  assertColour(picture, 40, 40, red);
});
