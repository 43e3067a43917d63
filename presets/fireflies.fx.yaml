version: 1
name: Fireflies
description: A wandering swarm that blinks and leaves short trails of light.
tags: night, ambient, nature, loop
duration: 4
loop: true
prewarm: 8
seed: 9
camera: {position: {z: 8.7}}
parameters:
  - {name: density, value: 0.5}
  - {name: color, type: color, color: "#bcd828"}
emitters:
  - name: far-flies
    capacity: 100
    position: {z: -2}
    rate: {param: density, from: 0, to: 22}
    shape: {type: box, size: {x: 4.8, y: 4, z: 1.5}}
    lifetime: [2, 4]
    drag: 1.5
    size: [0.07, 0.14]
    tint: {param: color}
    palette: ["#b0d0a0", "#d0c090"]
    opacityOverLife: [[0, 0], [0.15, 0.9], [0.35, 0.1], [0.55, 0.1], [0.7, 0.9], [1, 0]]
    forces: [{type: turbulence, strength: 0.6, frequency: 0.7}]

  - name: halos
    capacity: 550
    lifetime: 0.25
    size: 4
    opacity: 0.2
    opacityOverLife: [[0, 0], [0.2, 1], [1, 0]]
    texture: builtin:glow

  - name: flies
    capacity: 70
    rate: {param: density, from: 0, to: 14}
    shape: {type: box, size: {x: 3, y: 2.6, z: 2}, direction: random}
    speed: [0.4, 0.9]
    lifetime: [3, 4.5]
    drag: 0.7
    maxSpeed: 0.8
    size: [0.09, 0.18]
    tint: {param: color}
    palette: ["#ffffff", "#ffe8a0", "#d0ffd0"]
    opacityOverLife: [[0, 0], [0.05, 1], [0.22, 1], [0.32, 0.08], [0.4, 0.08], [0.44, 1], [0.58, 1], [0.67, 0.08], [0.75, 0.08], [0.79, 1], [0.88, 1], [1, 0]]
    forces:
      - {type: turbulence, strength: 1.8, frequency: 0.9}
      - {type: radial, strength: -0.15, falloff: constant}
    subEmitters:
      - {emitter: halos, event: path, rate: 30, inheritColor: true, inheritSize: true, inheritVelocity: 1}
      - {emitter: cores, event: path, rate: 30, inheritColor: true, inheritSize: true, inheritVelocity: 1}
    render: {mode: trail, points: 16, interval: 1/20, width: 0.55, widthOverLength: [1, 0.2], colorOverLength: ["#d8e0b0", "#60a060"], withQuad: true}

  - name: cores
    capacity: 300
    lifetime: 0.1
    size: 0.5
    blend: additive
exports:
  - {name: sheet, format: sheet, size: {width: 384, height: 384}, fps: 24, seamless: true, fit: true}
