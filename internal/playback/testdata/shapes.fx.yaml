version: 1
name: Shapes
duration: 3
emitters:
  - {name: point, rate: 30, speed: 1, shape: {direction: random}}
  - {name: line, rate: 30, speed: 1, shape: {type: line, length: [2, 3], direction: fixed, toward: {x: 1, y: 2}, spread: 20}}
  - {name: ends, rate: 30, speed: 1, shape: {type: line, from: edge}}
  - {name: arc, rate: 30, speed: 1, shape: {type: circle, arc: 200, from: edge}}
  - {name: ring, rate: 30, speed: 1, shape: {type: ring, radius: 2, innerRadius: 1.2, direction: outward}}
  - {name: rectangle, rate: 30, speed: 1, shape: {type: rectangle, size: {x: 2, z: 3}}}
  - {name: outline, rate: 30, speed: 1, shape: {type: rectangle, from: edge}}
  - {name: shell, rate: 30, speed: 1, scale: {x: 2, y: 0.5}, shape: {type: sphere, from: edge}}
  - {name: dome, rate: 30, speed: 1, shape: {type: hemisphere, spread: [5, 40]}}
  - {name: crate, rate: 30, speed: 1, shape: {type: box, from: edge, direction: outward}}
  - {name: rim, rate: 30, speed: 1, shape: {type: cone, from: edge, arc: 90}}
  - {name: cylinder, rate: 30, speed: 1, shape: {type: cylinder, height: 2.5}}
  - {name: can, rate: 30, speed: 1, shape: {type: cylinder, from: edge}}
  - {name: torus, rate: 30, speed: 1, shape: {type: torus, tubeRadius: 0.4}}
  - {name: tyre, rate: 30, speed: 1, shape: {type: torus, from: edge, arc: 300}}
  - {name: star, rate: 30, speed: 1, shape: {type: texture, texture: "builtin:star", threshold: 0.3, size: 2}}
  - {name: tracing, rate: 30, speed: 1, shape: {type: texture, texture: "builtin:ring", from: edge}}
