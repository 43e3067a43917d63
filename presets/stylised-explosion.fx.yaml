version: 1
name: Stylised explosion
description: A cartoon blast whose hard-edged puffs burn away, with a ground ring and bouncing sparks.
tags: fire, explosion, stylised, 3d
duration: 1.2
camera:
  position: {x: 4.2, y: 3.6, z: 9.8}
  target: {x: 0.5, y: 0.5}
parameters:
  - {name: smoke, type: color, color: "#ffffff"}
  - {name: sparks, value: 1}
emitters:
  - name: smoke
    capacity: 30
    bursts:
      - {time: 0.1, count: 30}
    shape: {type: cone, radius: 0.15, angle: 85}
    lifetime: [0.7, 1.1]
    speed: [5, 9]
    size: [1.5, 2.3]
    rotation: [0, 360]
    tint: {param: smoke}
    gravity: {x: 0.15, y: 0.1}
    drag: 4
    angularVelocity: [-30, 30]
    sizeOverLife: [[0, 0.3, ease-out], [1, 1]]
    colorOverLife: [[0, "#a83820"], [0.29, "#6c4050"], [1, "#564c68"]]
    texture: builtin:smoke
    frames: {columns: 4, rows: 4}
    frameSequence: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
    flipX: 0.5
    render: {erosionOverLife: [[0, 0, ease-in], [1, 1]]}

  - name: ring
    capacity: 1
    bursts:
      - {time: 0.03, count: 1}
    lifetime: 0.55
    size: 6.3
    sizeOverLife: [[0, 0.1, ease-out-strong], [1, 1]]
    opacityOverLife: [[0.4, 1], [1, 0]]
    colorOverLife: [[0, "#ffc870"], [0.5, "#ff7a30"]]
    texture: builtin:ring
    render: {facing: plane}

  - name: fireball
    capacity: 32
    bursts:
      - {time: 0, count: 32}
    shape: {type: hemisphere, radius: 0.2}
    lifetime: [0.6, 1]
    speed: [0, 5.5]
    size: [0.9, 1.6]
    rotation: [0, 360]
    gravity: {y: 2}
    drag: 5
    angularVelocity: [-60, 60]
    sizeOverLife: [[0, 0.55, ease-out], [0.35, 0.95], [1, 1]]
    colorOverLife: [[0, "#ff9c38"], [0.2, "#ff7c26"], [0.6, "#e0400c"], [1, "#501004"]]
    texture: builtin:smoke
    frames: {columns: 4, rows: 4}
    frameSequence: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
    render: {blendFrames: true, additiveOverLife: [[0, 0.45, ease-out], [1, 0]], erosionOverLife: [[0, 0, ease-in], [1, 1]]}

  - name: core
    capacity: 32
    seed: 14407
    bursts:
      - {time: 0, count: 32}
    shape: {type: hemisphere, radius: 0.2}
    lifetime: [0.35, 0.6]
    speed: [0, 4]
    size: [0.7, 1.2]
    rotation: [0, 360]
    gravity: {y: 2}
    drag: 5
    angularVelocity: [-60, 60]
    sizeOverLife: [[0, 0.55, ease-out], [0.35, 0.95], [1, 1]]
    colorOverLife: [[0, "#fffbe0"], [0.2, "#ffe060"], [0.6, "#ffa020"], [1, "#ff6010"]]
    texture: builtin:smoke
    frames: {columns: 4, rows: 4}
    frameSequence: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
    render: {blendFrames: true, additiveOverLife: [[0, 0.45, ease-out], [1, 0]], erosionOverLife: [[0, 0, ease-in], [1, 1]]}

  - name: sparks
    capacity: 80
    bursts:
      - {time: 0, count: 80}
    shape: {direction: random}
    lifetime: [0.5, 1.2]
    speed: [6, 14]
    size: [0.07, 0.14]
    opacity: {param: sparks}
    velocity: {y: 1.5}
    gravity: {y: -12}
    drag: 2.5
    opacityOverLife: [[0.6, 1], [1, 0]]
    colorOverLife: [[0, "#fff4d0"], [0.3, "#ffc050"], [1, "#ff4010"]]
    colliders:
      - {type: plane, position: {y: -0.05}}
    subEmitters:
      - {emitter: embers, event: collision, count: 3, inheritVelocity: 0.4, inheritColor: true}
    render: {facing: velocity, stretch: 0.08, pivot: {y: 0.4}}

  - name: flash
    capacity: 2
    bursts:
      - {time: 0, count: 2}
    lifetime: 0.16
    size: 4.5
    sizeOverLife: [[0, 0.45, ease-out], [0.2, 1]]
    opacityOverLife: [[0.12, 1, ease-out], [1, 0]]
    colorOverLife: [[0, "#fff4d8"], [0.4, "#ffb050"], [1, "#ff5a18"]]
    texture: builtin:glow
    blend: additive

  - name: embers
    capacity: 300
    smoothEmission: true
    shape: {direction: random}
    lifetime: [0.2, 0.45]
    speed: [0.5, 1]
    size: 0.06
    opacity: {param: sparks}
    opacityOverLife: [[0, 1], [1, 0]]
exports:
  - name: sheet
    format: sheet
    size: {height: 256}
    fps: 30
    fit: true
