// The scenery: plain three.js, with no effects.
import * as THREE from "three";

/** Builds a fireplace in a ring of standing stones, at night. */
export function buildCamp() {
  const night = new THREE.Color(0x0b0e18);
  const scene = new THREE.Scene();
  scene.background = night;
  scene.fog = new THREE.Fog(night, 9, 22);

  const firelight = new THREE.PointLight(0xff8a3c, 26);
  firelight.position.y = 1.1;
  firelight.castShadow = true;
  firelight.shadow.normalBias = 0.04;
  scene.add(firelight, new THREE.HemisphereLight(0x6f86d6, 0x1a1410, 0.7));

  const ground = new THREE.Mesh(new THREE.CircleGeometry(40).rotateX(-Math.PI / 2), new THREE.MeshLambertMaterial({ color: 0x4a4d42 }));
  ground.receiveShadow = true;
  scene.add(ground);

  const stone = new THREE.MeshLambertMaterial({ color: 0x77787f, flatShading: true });
  const wood = new THREE.MeshLambertMaterial({ color: 0x3a2416, flatShading: true });
  const rings = [
    { count: 5, radius: 0.3, y: 0.2, material: wood, shape: new THREE.CylinderGeometry(0.08, 0.1, 0.9, 6).rotateX(-1.1), uneven: 0.1 },
    { count: 12, radius: 0.95, y: 0.08, material: stone, shape: new THREE.DodecahedronGeometry(0.22), uneven: 0.2 },
    { count: 7, radius: 4, y: 0.7, material: stone, shape: new THREE.DodecahedronGeometry(0.55).scale(1, 2.2, 0.7), uneven: 0.25 },
  ];
  for (const { count, radius, y, material, shape, uneven } of rings) {
    for (let i = 0; i < count; i++) {
      const angle = (2 * Math.PI * i) / count;
      const mesh = new THREE.Mesh(shape, material);
      mesh.position.set(radius * Math.sin(angle), y, radius * Math.cos(angle));
      mesh.rotation.set(0, angle, uneven * Math.sin(i * 5) * 0.5);
      mesh.scale.setScalar(1 + uneven * Math.sin(i * 2.4 - 1));
      mesh.castShadow = true;
      scene.add(mesh);
    }
  }
  return { scene, ground, firelight };
}
