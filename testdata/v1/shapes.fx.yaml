# Every shape, in three dimensions.
version: 1
name: Shapes
description: One emitter for each shape.
tags: frozen, shapes
dimensions: 3
duration: 1.5
loop: true
prewarm: 0.5
seed: -41
fixedTimeStep: 1/50
maxStepsPerTick: 4
camera: {position: {x: 1, y: 6, z: 15}, target: {y: 0.25}, fieldOfView: 40}
emitters:
  - {name: point, position: {x: -4.5, y: 3}, rate: 150, size: 0.12, speed: [0.5, 1], shape: {type: point, direction: shape, spread: 30}}
  - {name: line, position: {x: -1.5, y: 3}, rate: 150, size: 0.12, speed: 0.5, shape: {type: line, length: 2, even: true, evenCount: 5}}
  - {name: circle, position: {x: 1.5, y: 3}, rate: 150, size: 0.12, shape: {type: circle, radius: 1.1, arc: 270, from: edge}}
  - {name: ring, position: {x: 4.5, y: 3}, rate: 300, size: 0.12, shape: {type: ring, radius: 1.2, innerRadius: 0.8, from: volume}}
  - {name: rectangle, position: {x: -4.5}, rate: 300, size: 0.12, shape: {type: rectangle, size: {x: 2, z: 1.5}, from: edge}}
  - {name: sphere, position: {x: -1.5}, rate: 300, size: 0.12, speed: 0.2, shape: {type: sphere, radius: [0.7, 0.8], from: edge, direction: outward}}
  - {name: hemisphere, position: {x: 1.5}, rate: 300, size: 0.12, speed: 0.1, shape: {type: hemisphere, direction: random}}
  - name: box
    position: {x: 4.5}
    orientation: {x: 10, y: 30, z: -15}
    scale: {y: 0.5}
    rate: 300
    size: 0.12
    speed: 0.2
    shape: {type: box, size: 1.5, direction: fixed, toward: {x: 1, z: -1}}
  - {name: cone, position: {x: -4.5, y: -4}, rate: 200, size: 0.12, speed: 2, shape: {type: cone, radius: 0.2, angle: 20}}
  - {name: cylinder, position: {x: -1.5, y: -3}, rate: 300, size: 0.12, shape: {type: cylinder, radius: 0.6, height: 2}}
  - {name: torus, position: {x: 1.5, y: -3}, scale: 0.9, rate: 300, size: 0.12, shape: {type: torus, tubeRadius: 0.15}}
  - {name: texture, position: {x: 4.5, y: -3}, rate: 400, size: 0.12, shape: {type: texture, texture: "builtin:star", threshold: 0.7, size: 3}}
  - {name: disabled, enabled: false, rate: 100}
