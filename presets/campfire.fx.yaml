version: 1
name: Campfire
description: A looping wood fire with embers and a column of smoke.
tags: fire, smoke, loop, 3d
duration: 4
loop: true
prewarm: 4
seed: 7
camera:
  position: {x: 2.5, y: 2.9, z: 5.8}
  target: {y: 1.75}
parameters:
  - {name: embers, value: 1}
emitters:
  - name: smoke
    capacity: 100
    position: {y: 1.3}
    rate: 7
    shape: {type: cone, radius: 0.2, angle: 12}
    speed: [0.7, 1.1]
    lifetime: [2.2, 3]
    gravity: {x: 0.18, y: 0.15}
    drag: 0.4
    rotation: [0, 360]
    angularVelocity: [-30, 30]
    size: [1.3, 2]
    opacity: [0.23, 0.42]
    sizeOverLife: [[0, 0.35, ease-out], [1, 1]]
    opacityOverLife: [[0, 0, ease-in-out], [0.25, 1], [1, 0]]
    colorOverLife: [[0, "#a8502a"], [0.3, "#6e625e"], [1, "#646c7a"]]
    texture: builtin:smoke
    frames: {columns: 4, rows: 4}
    frameSequence: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]

  - name: flames
    capacity: 200
    position: {y: 0.22}
    rate: 42
    shape: {type: cone, radius: 0.38, angle: 1}
    speed: [0.4, 1.2]
    lifetime: [0.7, 1.2]
    gravity: {x: 0.06, y: 2.1}
    drag: 0.6
    rotation: [-9, 9]
    angularVelocity: [-12, 12]
    size: {x: [0.7, 1], y: [1.05, 1.5]}
    opacity: 0.4
    sizeOverLife: [[0, 0.45, ease-out], [0.3, 1, ease-in-out], [1, 0.3]]
    opacityOverLife: [[0, 0], [0.15, 1], [0.65, 0.9], [1, 0]]
    colorOverLife: [[0, "#ff6a2c"], [0.35, "#ff521a"], [0.7, "#f03c0c"], [1, "#901804"]]
    texture: builtin:flame
    frames: {columns: 4, rows: 4}
    frameSequence: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
    frameDuration: 0.05
    frameLoop: true
    render: {additiveOverLife: [[0, 0.35]]}

  - name: core
    capacity: 50
    position: {y: 0.2}
    rate: 12
    shape: {type: cone, radius: 0.24, angle: 3}
    speed: [0.2, 0.8]
    lifetime: [0.45, 0.75]
    gravity: {y: 1.4}
    rotation: [-10, 10]
    size: {x: [0.45, 0.65], y: [0.7, 1]}
    opacity: 0.36
    sizeOverLife: [[0, 0.6, ease-out], [0.4, 1], [1, 0.6]]
    opacityOverLife: [[0, 0], [0.25, 1], [1, 0]]
    colorOverLife: [[0, "#ffe0b0"], [1, "#ffb040"]]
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
    speed: [1, 3]
    lifetime: [1.2, 2.4]
    gravity: {x: 0.25, y: 0.7}
    drag: 0.9
    size: [0.06, 0.14]
    opacity: {param: embers}
    sizeOverLife: [[0, 1, ease-in], [1, 0.4]]
    opacityOverLife: [[0, 0], [0.1, 1], [0.5, 1], [0.6, 0.4], [0.72, 1], [1, 0]]
    colorOverLife: [[0, "#fff0b4"], [0.4, "#ffb040"], [1, "#ff4a10"]]
    texture: builtin:spark
    blend: additive

  - name: coals
    capacity: 100
    position: {y: 0.03}
    rate: 36
    shape: {type: cone, radius: 0.55, angle: 0}
    lifetime: [1.2, 2.2]
    rotation: [-25, 25]
    size: {x: [0.12, 0.36], y: [0.07, 0.17]}
    tint: ["#e82004", "#ff6414"]
    opacity: [0.25, 0.6]
    opacityOverLife: [[0, 0, ease-in-out], [0.4, 1, ease-in-out], [1, 0]]
    texture: builtin:smoke
    frames: {columns: 4, rows: 4}
    blend: additive

  - name: glow
    capacity: 20
    position: {y: 0.6}
    rate: 4
    lifetime: [0.6, 1]
    size: [3.4, 4.2]
    opacity: 0.26
    tint: "#ff5a14"
    opacityOverLife: [[0, 0, ease-in-out], [0.4, 1, ease-in-out], [1, 0]]
    texture: builtin:glow
    blend: additive
exports:
  - name: sheet
    format: sheet
    size: {height: 256}
    fps: 15
    seamless: true
    fit: true
