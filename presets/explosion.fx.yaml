version: 1
name: Explosion
description: A flash, a shock ring and a fireball that cools into smoke.
duration: 0.5
seed: 3
camera:
  position: {x: 3.4, y: 3.4, z: 8}
  target: {y: 1.5}
emitters:
  - name: smoke
    capacity: 40
    position: {y: 1.2}
    bursts:
      - {time: 0.05, count: 26}
    shape: {type: sphere, radius: 0.5}
    speed: [1.5, 4]
    lifetime: [1.5, 2.4]
    gravity: {y: 1.5}
    drag: 3.2
    rotation: [0, 360]
    angularVelocity: [-25, 25]
    size: [1.8, 2.7]
    opacity: 0.75
    sizeOverLife: [[0, 0.3, ease-out], [0.25, 0.8], [1, 1]]
    opacityOverLife: [[0, 0], [0.1, 1], [0.35, 0.8, ease-out], [1, 0]]
    colorOverLife: [[0, "#d86a24"], [0.2, "#6a4030"], [0.45, "#4c4848"], [1, "#585c64"]]
    texture: builtin:smoke
    frames: {columns: 4, rows: 4}
    frameSequence: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
    frameDuration: 0.13
    frameLoop: false

  - name: fireball
    capacity: 40
    position: {y: 1.2}
    bursts:
      - {time: 0, count: 12, interval: 0.05, cycles: 2}
    shape: {type: sphere, radius: 0.3}
    speed: [2, 6.5]
    lifetime: [0.45, 0.85]
    gravity: {y: 2.5}
    drag: 5.5
    rotation: [0, 360]
    angularVelocity: [-70, 70]
    size: [1.3, 2.1]
    opacity: 0.7
    sizeOverLife: [[0, 0.25, ease-out], [0.3, 0.9], [1, 1]]
    opacityOverLife: [[0, 1], [0.45, 0.85], [1, 0]]
    colorOverLife: [[0, "#fff0c0"], [0.2, "#ffa030"], [0.55, "#e8480c"], [1, "#601004"]]
    texture: builtin:smoke
    frames: {columns: 4, rows: 4}
    frameSequence: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
    frameDuration: 0.05
    frameLoop: false
    blend: additive

  - name: shock
    capacity: 1
    position: {y: 1.2}
    bursts:
      - {time: 0, count: 1}
    lifetime: 0.42
    size: 6.5
    opacity: 0.6
    tint: "#ffc890"
    sizeOverLife: [[0, 0.1, ease-out], [1, 1]]
    opacityOverLife: [[0, 1, ease-out], [1, 0]]
    texture: builtin:ring
    blend: additive

  - name: sparks
    capacity: 120
    position: {y: 1.2}
    bursts:
      - {time: 0, count: 110}
    shape: {type: sphere, radius: 0.2}
    speed: [4, 12]
    velocity: {y: 2}
    lifetime: [0.5, 1.5]
    gravity: {y: -4}
    drag: 2.8
    size: [0.08, 0.22]
    sizeOverLife: [[0, 1, ease-in], [1, 0.2]]
    opacityOverLife: [[0.7, 1], [1, 0]]
    colorOverLife: [[0, "#ffffff"], [0.3, "#ffc050"], [1, "#ff4010"]]
    texture: builtin:spark
    blend: additive

  - name: flash
    capacity: 1
    position: {y: 1.2}
    bursts:
      - {time: 0, count: 1}
    lifetime: 0.3
    size: 8
    sizeOverLife: [[0, 0.5, ease-out], [0.25, 1]]
    opacityOverLife: [[0, 1, ease-out], [1, 0]]
    colorOverLife: [[0, "#ffffff"], [1, "#ff8020"]]
    texture: builtin:glow
    blend: additive
