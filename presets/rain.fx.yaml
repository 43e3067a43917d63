version: 1
name: Rain
description: A slanting shower whose drops splash and leave ripples where they land.
tags: weather, water, nature, loop
duration: 2
loop: true
prewarm: 2
seed: 3
camera:
  position: {y: 3, z: 6}
  target: {y: 1.3}
parameters:
  - {name: intensity, value: 0.5}
  - {name: wind, value: 1.5, min: -4, max: 4}
emitters:
  - name: far-rain
    capacity: 600
    position: {x: -0.6, y: 5, z: -2.5}
    rate: {param: intensity, from: 0, to: 700}
    smoothEmission: true
    shape: {type: box, size: {x: 10, y: 0.2, z: 2}}
    lifetime: 0.65
    velocity: {x: {param: wind}, y: [-9, -7]}
    size: {x: 0.055, y: [0.25, 0.6]}
    opacity: [0.2, 0.5]
    tint: "#6f92b8"
    opacityOverLife: [[0, 0], [0.2, 1], [0.8, 1], [1, 0]]
    render: {facing: velocity}

  - name: ripples
    capacity: 300
    position: {y: 0.01}
    lifetime: [0.55, 0.9]
    size: [0.45, 1]
    opacity: [0.8, 1]
    sizeOverLife: [[0, 0.08, ease-out], [1, 1]]
    opacityOverLife: [[0, 1], [0.45, 0.85], [1, 0]]
    colorOverLife: ["#a8cdee", "#4f7fb0"]
    texture: builtin:ring
    render: {facing: plane}

  - name: splashes
    capacity: 500
    shape: {type: cone, radius: 0.02, angle: 42}
    speed: [1.6, 2.9]
    lifetime: [0.25, 0.4]
    gravity: {y: -10}
    size: [0.04, 0.075]
    tint: ["#6b9fd4", "#bcdcf8"]
    opacityOverLife: [[0, 1], [0.6, 1], [1, 0]]
    render: {facing: velocity, stretch: 0.025}

  - name: drops
    capacity: 200
    position: {x: -0.7, y: 5}
    rate: {param: intensity, from: 0, to: 200}
    smoothEmission: true
    shape: {type: box, size: {x: 7, y: 0.2, z: 4.4}}
    velocity: {x: {param: wind}, y: [-12, -9]}
    size: {x: [0.045, 0.07], y: [0.5, 0.95]}
    opacity: [0.6, 1]
    tint: ["#4f82ba", "#9cc4ea"]
    opacityOverLife: [[0, 0], [0.1, 1], [1, 1]]
    colliders: [{type: plane, game: true, kill: true}]
    subEmitters:
      - {emitter: splashes, event: collision, count: [3, 5]}
      - {emitter: ripples, event: collision, count: 2, probability: 0.55}
    render: {facing: velocity, pivot: {y: 0.4}}
exports:
  - {name: sheet, format: sheet, size: {width: 384, height: 384}, seamless: true}
