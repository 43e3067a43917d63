version: 1
name: Coin burst
description: Gold coins that leap out, spin, glint and bounce on the floor.
tags: 2d, reward, pickup, collision
dimensions: 2
duration: 2.2
seed: 5
camera:
  position: {y: 1.8, z: 10}
  target: {y: 1.8}
  height: 5
parameters:
  - {name: coins, value: 21, min: 3, max: 60}
emitters:
  - name: glow
    capacity: 1
    position: {y: 0.7}
    bursts:
      - {time: 0, count: 1}
    lifetime: 0.55
    size: 3.6
    tint: "#ffb428"
    sizeOverLife: [[0, 0.5, ease-out], [0.3, 1]]
    opacityOverLife: [[0, 1, ease-out], [1, 0]]
    texture: builtin:glow

  - name: rays
    capacity: 14
    position: {y: 0.7}
    bursts:
      - {time: 0, count: 14}
    shape: {type: circle, radius: 0.2, from: edge, even: true}
    speed: [5, 9]
    drag: 7
    lifetime: [0.22, 0.38]
    size: 0.1
    sizeOverLife: [[0, 1, ease-in], [1, 0]]
    colorOverLife: [[0, "#fff4c0"], [1, "#ffa818"]]
    render: {facing: velocity, stretch: 0.14}

  - name: coins
    capacity: 60
    position: {y: 0.7}
    bursts:
      - {time: 0, count: {param: coins}}
    shape: {direction: fixed, spread: 16}
    speed: [4.5, 10.3]
    lifetime: [1.8, 2.2]
    gravity: {y: -16}
    drag: 0.2
    rotation: [-30, 30]
    size: [0.4, 0.54]
    tint: ["#ffdc50", "#ffc030"]
    sizeOverLife: [[0, 0.3, ease-out], [0.06, 1], [0.88, 1, ease-in], [1, 0]]
    texture: builtin:coin
    frames: {columns: 8, rows: 1}
    frameSequence: [0, 1, 2, 3, 4, 5, 6, 7]
    startFrame: [0, 7]
    frameDuration: [0.04, 0.07]
    frameLoop: true
    colliders:
      - {type: plane, bounce: [0.4, 0.55], friction: 0.45, margin: 0.22}
    subEmitters:
      - {emitter: glints, event: path, rate: 5, probability: 0.45, inheritVelocity: 0.4}
      - {emitter: glints, event: death}

  - name: glints
    capacity: 90
    shape: {type: circle, radius: 0.18}
    lifetime: [0.2, 0.35]
    angularVelocity: [-120, 120]
    size: [0.35, 0.8]
    sizeOverLife: [[0, 0, ease-out], [0.25, 1], [1, 0]]
    colorOverLife: [[0, "#ffffff"], [0.4, "#fff4c0"], [1, "#ffb020"]]
    texture: builtin:spark
exports:
  - {name: sheet, format: sheet, size: {width: 256, height: 256}, fit: true, fps: 24}
