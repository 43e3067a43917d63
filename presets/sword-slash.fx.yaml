version: 1
name: Sword slash
description: The crescent of a fast cut, with a bright edge, that wears away into splinters of light.
tags: combat, melee, sword
duration: 0.3
seed: 2
camera:
  position: {y: 0.1, z: 5.2}
  target: {y: 0.1}
parameters:
  - {name: colour, type: color, color: "#2f8cff"}
emitters:
  - name: streaks
    bursts: [{time: 0, count: 7}]
    orientation: {x: -40, z: -25}
    lifetime: [0.3, 0.5]
    size: [2.2, 3.3]
    rotation: [100, 135]
    angularVelocity: -1500
    spinOverLife: [[0, 1, ease-out], [0.4, 0.08], [1, 0.02]]
    opacity: [0.25, 0.6]
    opacityOverLife: [[0, 0], [0.1, 1]]
    tint: {param: colour}
    texture: builtin:noise
    render: {mode: mesh, mesh: "builtin:arc", facing: emitter, erosionOverLife: [[0.2, 0], [1, 1]], softness: 0.5}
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
    render: {mode: mesh, mesh: "builtin:arc", facing: emitter, erosionOverLife: [[0.2, 0], [0.9, 1]], softness: 0.3}
  - name: edge
    bursts: [{time: 0, count: 1}]
    orientation: {x: -40, z: -25}
    lifetime: 0.45
    size: 3.65
    rotation: 82
    angularVelocity: -1500
    spinOverLife: [[0, 1, ease-out], [0.4, 0.08], [1, 0.02]]
    opacityOverLife: [[0, 0.3], [0.08, 1]]
    tint: "#eaf8ff"
    texture: builtin:line
    render: {mode: mesh, mesh: "builtin:arc", facing: emitter, erosionOverLife: [[0, 0.5], [0.3, 0.6], [0.8, 1]], softness: 0.2}
  - name: splinters
    start: 0.05
    length: 0.12
    rate: 220
    orientation: {x: 50, z: -25}
    shape: {type: circle, radius: 1.5, from: edge, arc: 170, direction: outward}
    speed: [0.5, 3]
    orbit: [-90, -30]
    drag: 4
    lifetime: [0.2, 0.5]
    size: [0.15, 0.45]
    sizeOverLife: [[0, 1, ease-in], [1, 0]]
    tint: {param: colour}
    texture: builtin:spark
exports:
  - {name: sheet, format: sheet, size: {width: 192, height: 192}, fps: 30, to: 0.7, supersample: 2}
