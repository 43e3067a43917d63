version: 1
name: Coin reward
description: Coins that leap out, hang for a moment and fly to the purse, a point in the game's world. Each reports its arrival.
tags: 2d, reward, pickup, arrival
dimensions: 2
duration: 2
seed: 5
camera:
  position: {x: 0.6, y: 1.8, z: 10}
  target: {x: 0.6, y: 1.8}
  height: 5.6
parameters:
  - {name: coins, value: 16, min: 3, max: 60}
  - {name: purse, type: point, point: {x: 2.5, y: 3.7}}
emitters:
  - name: glow
    capacity: 1
    position: {y: 0.5}
    bursts:
      - {time: 0, count: 1}
    lifetime: 0.5
    size: 3
    tint: "#ffb428"
    sizeOverLife: [[0, 0.5, ease-out], [0.3, 1]]
    opacityOverLife: [[0, 1, ease-out], [1, 0]]
    texture: builtin:glow

  - name: rays
    capacity: 12
    position: {y: 0.5}
    bursts:
      - {time: 0, count: 12}
    shape: {type: circle, radius: 0.2, from: edge, even: true}
    speed: [5, 8]
    drag: 7
    lifetime: [0.22, 0.38]
    size: 0.1
    sizeOverLife: [[0, 1, ease-in], [1, 0]]
    colorOverLife: [[0, "#fff4c0"], [1, "#ffa818"]]
    render: {facing: velocity, stretch: 0.14}

  - name: coins
    capacity: 60
    position: {y: 0.5}
    bursts:
      - {time: 0, count: {param: coins}}
    shape: {type: circle, radius: 0.1, even: true, spread: 10}
    speed: [2.5, 7]
    velocity: {y: 2.5}
    lifetime: [0.9, 1.6]
    gravity: {y: -2.5}
    drag: 4.5
    arrive:
      at: {param: purse}
      ease: [[0, 0], [0.4, 0, ease-in], [1, 1]]
      space: world
    rotation: [-30, 30]
    size: [0.4, 0.5]
    tint: ["#ffdc50", "#ffc030"]
    sizeOverLife: [[0, 0.3, ease-out], [0.1, 1], [0.75, 1, ease-in], [1, 0.6]]
    texture: builtin:coin
    frames: {columns: 8, rows: 1}
    frameSequence: [0, 1, 2, 3, 4, 5, 6, 7]
    startFrame: [0, 7]
    frameDuration: [0.04, 0.07]
    frameLoop: true
    subEmitters:
      - {emitter: glints, event: path, rate: 0, ratePerUnit: 1.6, probability: 0.6, inheritVelocity: 0.1}
      - {emitter: flash, event: death}
      - {emitter: glints, event: death, count: 2, inheritVelocity: [0.05, 0.25]}
    events:
      - {name: coin arrived, event: death}

  - name: flash
    capacity: 60
    lifetime: 0.22
    size: 1.3
    tint: "#ffc850"
    sizeOverLife: [[0, 0.5, ease-out], [1, 1]]
    opacityOverLife: [[0, 0.8, ease-out], [1, 0]]
    texture: builtin:glow

  - name: glints
    capacity: 300
    shape: {type: circle, radius: 0.14}
    lifetime: [0.2, 0.35]
    drag: 4
    angularVelocity: [-120, 120]
    size: [0.25, 0.55]
    sizeOverLife: [[0, 0, ease-out], [0.25, 1], [1, 0]]
    colorOverLife: [[0, "#ffffff"], [0.4, "#fff4c0"], [1, "#ffb020"]]
    texture: builtin:spark
exports:
  - {name: sheet, format: sheet, size: {width: 256, height: 256}, fit: true, fps: 24}
