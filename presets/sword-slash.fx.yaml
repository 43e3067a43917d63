version: 1
name: Sword slash
description: The crescent of a fast cut, with a bright edge, that wears away into splinters of light.
tags: combat, melee, sword
duration: 0.3
seed: 2
camera:
  position: {x: 0.15, y: 0.1, z: 5.4}
  target: {x: 0.15, y: 0.1}
parameters:
  - {name: colour, type: color, color: "#2f8cff"}
emitters:
  - name: streaks
    bursts: [{time: 0, count: 7}]
    orientation: {x: -40, z: -25}
    lifetime: [0.3, 0.5]
    size: [2.7, 3.4]
    rotation: [100, 135]
    angularVelocity: -1500
    spinOverLife: [[0, 1, ease-out], [0.4, 0.08], [1, 0.02]]
    opacity: [0.2, 0.45]
    opacityOverLife: [[0, 0], [0.1, 1]]
    tint: {param: colour}
    texture: builtin:noise
    render: {mode: mesh, mesh: "builtin:arc", facing: emitter, erosionOverLife: [[0.2, 0], [1, 1]], erosionSoftness: 0.5}
  - name: wake
    bursts: [{time: 0, count: 1}]
    orientation: {x: -40, z: -25}
    lifetime: 0.5
    size: 3.5
    rotation: 90
    angularVelocity: -1500
    spinOverLife: [[0, 1, ease-out], [0.4, 0.08], [1, 0.02]]
    opacityOverLife: [[0, 0.3], [0.08, 1]]
    tint: {param: colour}
    texture: builtin:line
    render: {mode: mesh, mesh: "builtin:arc", facing: emitter, erosionOverLife: [[0.2, 0], [0.9, 1]], erosionSoftness: 0.3}
  - name: edge
    bursts: [{time: 0, count: 1}]
    orientation: {x: -40, z: -25}
    lifetime: 0.45
    size: 3.52
    rotation: 88
    angularVelocity: -1500
    spinOverLife: [[0, 1, ease-out], [0.4, 0.08], [1, 0.02]]
    opacityOverLife: [[0, 0.3], [0.08, 1]]
    tint: "#eaf8ff"
    texture: builtin:line
    render: {mode: mesh, mesh: "builtin:arc", facing: emitter, erosionOverLife: [[0, 0.5], [0.3, 0.6], [0.8, 1]], erosionSoftness: 0.2}
  - name: splinters
    start: 0.05
    length: 0.12
    rate: 220
    orientation: {x: 50, z: -25}
    shape: {type: circle, radius: 1.5, from: edge, arc: 170, direction: outward}
    speed: [1, 4]
    velocity: {x: 1.5}
    drag: 4
    lifetime: [0.2, 0.5]
    size: [0.05, 0.11]
    sizeOverLife: [[0, 1, ease-in], [1, 0]]
    tint: {param: colour}
    texture: builtin:dot
    render: {facing: velocity, stretch: 0.12}
exports:
  - {name: sheet, format: sheet, size: {width: 192, height: 192}, fps: 30, from: 0.03, to: 0.55, supersample: 2, fit: true}
