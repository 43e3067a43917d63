version: 1
name: Dust puff
description: Dust that rolls out to both sides of a landing and crumbles away, with a little grit.
tags: movement, impact, dust, 2d
dimensions: 2
duration: 0.2
seed: 6
camera:
  position: {x: 0.2, y: 0.5, z: 10}
  target: {x: 0.2, y: 0.5}
  height: 4.4
parameters:
  - {name: colour, type: color, color: "#e0c8a4"}
emitters:
  - name: cloud
    bursts: [{time: 0, count: 7}]
    position: {y: 0.25}
    shape: {type: line, length: 0.6, direction: fixed, spread: 60}
    speed: [1, 4]
    drag: 4.5
    gravity: {y: 0.5}
    lifetime: [0.55, 0.9]
    size: [0.9, 1.4]
    rotation: [0, 360]
    angularVelocity: [-50, 50]
    tint: {param: colour}
    palette: ["#d4ccc6", "#bcb4ae"]
    sizeOverLife: [[0, 0.3, ease-out], [0.5, 0.9], [1, 1]]
    opacityOverLife: [[0.3, 0.95], [1, 0.3]]
    texture: builtin:noise
    render: {erosionOverLife: [[0, 0.05], [0.45, 0.2], [1, 0.9]], erosionSoftness: 0.45}
  - name: left
    bursts: [{time: 0, count: 9}]
    position: {x: -0.15, y: 0.2}
    shape: {direction: fixed, toward: {x: -1, y: 0.08}, spread: 7}
    speed: [1.5, 7]
    drag: 5.5
    gravity: {y: 0.9}
    lifetime: [0.5, 0.85]
    size: [0.5, 0.95]
    rotation: [0, 360]
    angularVelocity: [-140, -40]
    tint: {param: colour}
    palette: ["#ffffff", "#e8e2dc", "#d0c8c0"]
    sizeOverLife: [[0, 0.3, ease-out], [0.5, 0.9], [1, 1]]
    opacityOverLife: [[0.3, 0.95], [1, 0.3]]
    texture: builtin:noise
    render: {erosionOverLife: [[0, 0.05], [0.45, 0.2], [1, 0.9]], erosionSoftness: 0.35}
  - name: right
    bursts: [{time: 0, count: 9}]
    position: {x: 0.15, y: 0.2}
    shape: {direction: fixed, toward: {x: 1, y: 0.08}, spread: 7}
    speed: [1.5, 7]
    drag: 5.5
    gravity: {y: 0.9}
    lifetime: [0.5, 0.85]
    size: [0.5, 0.95]
    rotation: [0, 360]
    angularVelocity: [40, 140]
    tint: {param: colour}
    palette: ["#ffffff", "#e8e2dc", "#d0c8c0"]
    sizeOverLife: [[0, 0.3, ease-out], [0.5, 0.9], [1, 1]]
    opacityOverLife: [[0.3, 0.95], [1, 0.3]]
    texture: builtin:noise
    render: {erosionOverLife: [[0, 0.05], [0.45, 0.2], [1, 0.9]], erosionSoftness: 0.35}
  - name: grit
    bursts: [{time: 0, count: 14}]
    position: {y: 0.1}
    shape: {type: line, length: 0.5, direction: fixed, spread: 50}
    speed: [3, 6.5]
    gravity: {y: -12}
    drag: 1
    lifetime: [0.45, 0.8]
    size: [0.07, 0.15]
    rotation: [0, 360]
    angularVelocity: [-500, 500]
    tint: {param: colour}
    palette: ["#908478", "#b8aea6"]
    sizeOverLife: [[0.7, 1], [1, 0]]
    texture: builtin:shard
    colliders: [{type: plane, bounce: 0.3, friction: 0.5}]
exports:
  - {name: sheet, format: sheet, size: {width: 192}, fps: 24, to: 0.85, fit: true}
