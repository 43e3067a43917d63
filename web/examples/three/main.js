import { init } from "fxeditor";
import { EffectObject } from "fxeditor/three";
import * as THREE from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { buildCamp } from "./camp.js";

const renderer = new THREE.WebGLRenderer({ antialias: true });
renderer.shadowMap.enabled = true;
document.body.append(renderer.domElement);
const camera = new THREE.PerspectiveCamera(40, 1, 0.1, 100);
camera.position.set(3.5, 3.2, 8.5);
const controls = new OrbitControls(camera, renderer.domElement);
controls.target.set(0, 1.3, 0);
controls.maxPolarAngle = 1.5;
controls.update();
const { scene, ground, firelight } = buildCamp();

const fx = await init();
const [campfire, sparkle, sparks] = await Promise.all([
  fx.load(new URL("./effects/campfire.fxpack", import.meta.url)),
  fx.load(new URL("./effects/sparkle.fxpack", import.meta.url)),
  fx.load(new URL("./effects/hit-sparks.fxpack", import.meta.url)),
]);

// An effect is an object like any other. The stones hide it.
const fire = new EffectObject(campfire);
fire.position.y = 0.15;
scene.add(fire);

// This one goes with its parent, and leaves its particles behind.
const wisp = new THREE.PointLight(0xffe9b0, 2);
const glitter = new EffectObject(sparkle);
glitter.scale.setScalar(0.35);
scene.add(wisp.add(glitter));

// Short effects go in a world, which ends each by itself.
const hits = new EffectObject(fx.createWorld());
scene.add(hits);
renderer.domElement.addEventListener("click", (event) => {
  const ray = new THREE.Raycaster();
  ray.setFromCamera(new THREE.Vector2((2 * event.clientX) / innerWidth - 1, 1 - (2 * event.clientY) / innerHeight), camera);
  const [hit] = ray.intersectObject(ground);
  if (hit) hits.playing.play(sparks, { position: hit.point, scale: 0.6 });
});

function resize() {
  renderer.setPixelRatio(devicePixelRatio);
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}
addEventListener("resize", resize);
resize();

const timer = new THREE.Timer();
renderer.setAnimationLoop(() => {
  timer.update();
  const time = timer.getElapsed();
  wisp.position.set(2.3 * Math.cos(time * 0.7), 1.5 + 0.3 * Math.sin(time * 1.9), 2.3 * Math.sin(time * 0.7));
  firelight.intensity = 26 + 3 * Math.sin(time * 9) + 2 * Math.sin(time * 23);
  for (const object of [fire, glitter, hits]) object.advance(timer.getDelta());
  renderer.render(scene, camera);
});
