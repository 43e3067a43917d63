version: 1
name: Campfire
description: A looping wood fire with embers and a column of smoke.
duration: 4
loop: true
prewarm: 4
seed: 7
camera:
  position: {x: 2.4, y: 2.5, z: 5.4}
  target: {y: 1.45}
emitters:
  - name: smoke
    capacity: 100
    position: {y: 1.1}
    rate: 11
    shape: {type: cone, radius: 0.2, angle: 10}
    speed: [0.7, 1]
    lifetime: [2.2, 3]
    gravity: {x: 0.14, y: 0.2}
    drag: 0.4
    rotation: [0, 360]
    angularVelocity: [-30, 30]
    size: [1.2, 1.8]
    opacity: 0.32
    sizeOverLife: [[0, 0.35, ease-out], [1, 1]]
    opacityOverLife: [[0, 0], [0.25, 1], [1, 0]]
    colorOverLife: [[0, "#a8562a"], [0.35, "#6b6464"], [1, "#5d6470"]]
    texture: builtin:smoke
    frames: {columns: 4, rows: 4}
    frameSequence: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
    frameDuration: 0.18
    frameLoop: false

  - name: glow
    capacity: 20
    position: {y: 0.5}
    rate: 6
    lifetime: [0.6, 1]
    size: [3.2, 4]
    opacity: 0.16
    tint: "#ff5a14"
    opacityOverLife: [[0, 0], [0.4, 1], [1, 0]]
    texture: builtin:glow
    blend: additive

  - name: flames
    capacity: 200
    position: {y: 0.3}
    rate: 42
    shape: {type: cone, radius: 0.36, angle: 2}
    speed: [0.3, 0.9]
    lifetime: [0.7, 1.15]
    gravity: {y: 1.9}
    drag: 0.6
    rotation: [-12, 12]
    angularVelocity: [-14, 14]
    size: [0.85, 1.3]
    opacity: 0.6
    sizeOverLife: [[0, 0.5, ease-out], [0.3, 1], [1, 0.35]]
    opacityOverLife: [[0, 0], [0.15, 1], [0.6, 0.8], [1, 0]]
    colorOverLife: [[0, "#ffa83c"], [0.35, "#ff6a14"], [0.7, "#e8380a"], [1, "#801404"]]
    texture: builtin:flame
    frames: {columns: 4, rows: 4}
    frameSequence: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
    frameDuration: 0.05
    frameLoop: true
    blend: additive

  - name: core
    capacity: 50
    position: {y: 0.24}
    rate: 16
    shape: {type: cone, radius: 0.2, angle: 3}
    speed: [0.2, 0.6]
    lifetime: [0.45, 0.7]
    gravity: {y: 1.2}
    rotation: [-10, 10]
    size: [0.55, 0.8]
    opacity: 0.4
    sizeOverLife: [[0, 0.6, ease-out], [0.4, 1], [1, 0.6]]
    opacityOverLife: [[0, 0], [0.25, 1], [1, 0]]
    colorOverLife: [[0, "#fff0c8"], [1, "#ffb040"]]
    texture: builtin:flame
    frames: {columns: 4, rows: 4}
    frameSequence: [8, 9, 10, 11, 12, 13, 14, 15, 0, 1, 2, 3, 4, 5, 6, 7]
    frameDuration: 0.04
    frameLoop: true
    blend: additive

  - name: embers
    capacity: 150
    position: {y: 0.3}
    rate: 16
    bursts:
      - {time: 0.6, count: 12, interval: 1.3, cycles: infinite}
    shape: {type: cone, radius: 0.35, angle: 26}
    speed: [1, 2.8]
    lifetime: [1, 2.2]
    gravity: {x: 0.25, y: 0.6}
    drag: 0.9
    size: [0.05, 0.13]
    sizeOverLife: [[0, 1, ease-in], [1, 0.4]]
    opacityOverLife: [[0, 0], [0.1, 1], [0.5, 1], [0.6, 0.4], [0.72, 1], [1, 0]]
    colorOverLife: [[0, "#fff0b4"], [0.4, "#ffb040"], [1, "#ff4a10"]]
    texture: builtin:spark
    blend: additive
