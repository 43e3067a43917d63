version: 1
name: Explosion
description: A flash, a shock ring and a fireball that cools into smoke.
tags: fire, explosion, smoke, 3d
duration: 0.5
seed: 3
camera:
  position: {x: 3.9, y: 3.5, z: 9.3}
  target: {y: 1.4}
parameters:
  - {name: sparks, value: 1}
emitters:
  - name: smoke
    capacity: 60
    position: {y: 1.4}
    bursts:
      - {time: 0.05, count: 44}
    shape: {type: sphere, radius: 0.5}
    speed: [2.5, 6.5]
    lifetime: [1.5, 2.4]
    gravity: {y: 1.7}
    drag: 3.8
    rotation: [0, 360]
    angularVelocity: [-25, 25]
    size: [1.5, 2.6]
    opacity: 0.85
    tint: ["#505050", "#ffffff"]
    sizeOverLife: [[0, 0.3, ease-out], [0.25, 0.8], [1, 1]]
    opacityOverLife: [[0, 0], [0.08, 1], [0.35, 0.9, ease-in-out], [1, 0]]
    colorOverLife: [[0, "#ff7a28"], [0.18, "#8a4c30"], [0.4, "#706a68"], [1, "#7c828c"]]
    texture: builtin:smoke
    frames: {columns: 4, rows: 4}
    frameSequence: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]

  - name: fireball
    capacity: 60
    position: {y: 1.4}
    bursts:
      - {time: 0, count: 16, interval: 0.04, cycles: 3}
    shape: {type: sphere, radius: 0.3}
    speed: [3, 10.5]
    lifetime: [0.45, 1]
    gravity: {y: 3}
    drag: 6.5
    rotation: [0, 360]
    angularVelocity: [-70, 70]
    size: [1.1, 2.1]
    opacity: 0.5
    sizeOverLife: [[0, 0.3, ease-out], [0.3, 0.9], [1, 1]]
    opacityOverLife: [[0, 1], [0.45, 0.85], [1, 0]]
    colorOverLife: [[0, "#ffb468"], [0.18, "#ff7c26"], [0.55, "#e8440e"], [1, "#601004"]]
    texture: builtin:smoke
    frames: {columns: 4, rows: 4}
    frameSequence: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
    blend: additive

  - name: soot
    capacity: 20
    position: {y: 1.4}
    bursts:
      - {time: 0.08, count: 14}
    shape: {type: sphere, radius: 0.7}
    speed: [3.5, 6]
    lifetime: [0.9, 1.5]
    gravity: {y: 2.2}
    drag: 4.5
    rotation: [0, 360]
    angularVelocity: [-50, 50]
    size: [1.8, 2.8]
    opacity: 0.8
    sizeOverLife: [[0, 0.55, ease-out], [1, 1]]
    opacityOverLife: [[0, 0], [0.3, 1, ease-in-out], [1, 0]]
    colorOverLife: [[0, "#ff6010"], [0.2, "#b02c08"], [0.38, "#481810"], [0.6, "#302a28"], [1, "#48484c"]]
    texture: builtin:smoke
    frames: {columns: 4, rows: 4}
    frameSequence: [7, 8, 9, 10, 11, 12, 13, 14, 15]

  - name: shock
    capacity: 1
    position: {y: 1.4}
    bursts:
      - {time: 0, count: 1}
    lifetime: 0.36
    size: 7
    opacity: 0.7
    sizeOverLife: [[0, 0.1, ease-out], [1, 1]]
    opacityOverLife: [[0, 1, ease-out], [1, 0]]
    colorOverLife: [[0, "#ffe0b0"], [1, "#ff7a30"]]
    texture: builtin:ring
    blend: additive

  - name: rays
    capacity: 10
    position: {y: 1.4}
    bursts:
      - {time: 0, count: 9}
    lifetime: [0.14, 0.26]
    rotation: [0, 180]
    size: {x: [0.15, 0.4], y: [5, 9]}
    sizeOverLife: {x: [[0, 1], [1, 0.4]], y: [[0, 0.4, ease-out-strong], [1, 1]]}
    opacityOverLife: [[0, 1, ease-in], [1, 0]]
    colorOverLife: [[0, "#fff0d0"], [1, "#ff8a30"]]
    texture: builtin:glow
    blend: additive

  - name: sparks
    capacity: 150
    position: {y: 1.4}
    bursts:
      - {time: 0, count: 140}
    shape: {type: sphere, radius: 0.2}
    speed: [5, 14]
    velocity: {y: 2.5}
    lifetime: [0.6, 1.7]
    gravity: {y: -3.5}
    drag: 3.4
    size: [0.08, 0.24]
    opacity: {param: sparks}
    sizeOverLife: [[0, 1, ease-in], [1, 0.2]]
    opacityOverLife: [[0.7, 1], [1, 0]]
    colorOverLife: [[0, "#fff4d0"], [0.3, "#ffc050"], [1, "#ff4010"]]
    texture: builtin:spark
    blend: additive

  - name: flash
    capacity: 1
    position: {y: 1.4}
    bursts:
      - {time: 0, count: 1}
    lifetime: 0.5
    size: 8
    sizeOverLife: [[0, 0.6, ease-out], [0.15, 1]]
    opacityOverLife: [[0, 1, ease-out], [1, 0]]
    colorOverLife: [[0, "#ffe4b0"], [0.2, "#ff8c30"], [1, "#ff4a10"]]
    texture: builtin:glow
    blend: additive
exports:
  - name: sheet
    format: sheet
    size: {height: 256}
    fps: 24
    fit: true
