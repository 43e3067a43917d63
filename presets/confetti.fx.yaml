version: 1
name: Confetti
description: A party popper of tumbling paper and curling streamers.
tags: celebration, reward, paper, trails
duration: 3.5
seed: 2
camera:
  position: {y: 1.9, z: 9}
  target: {y: 1.9}
parameters:
  - {name: pieces, value: 220, min: 30, max: 600}
emitters:
  - name: pop
    capacity: 12
    bursts:
      - {time: 0, count: 12}
    shape: {direction: fixed, spread: 55}
    speed: [5, 10]
    drag: 8
    lifetime: [0.15, 0.3]
    size: 0.08
    tint: "#ffc83c"
    sizeOverLife: [[0, 1, ease-in], [1, 0]]
    render: {facing: velocity, stretch: 0.1}

  - name: streamers
    capacity: 12
    bursts:
      - {time: 0, count: 12}
    shape: {direction: fixed, spread: 28}
    speed: [9, 13]
    lifetime: [2.4, 3.1]
    gravity: {y: -3.6}
    drag: 2.3
    size: [0.07, 0.1]
    palette: ["#ff3d77", "#ffc21e", "#18c4b0", "#4a86ff", "#a45cff"]
    opacityOverLife: [[0, 1], [0.8, 1], [1, 0]]
    velocityOverLife:
      x: [[0, 0], [0.1, 1], [0.17, -1.5], [0.24, 1.5], [0.31, -1.5], [0.38, 1.5], [0.45, -1.5], [0.53, 1.3], [0.61, -1.3], [0.7, 1.2], [0.8, -1], [0.9, 1], [1, -1]]
    forces:
      - {type: turbulence, strength: 1.8, frequency: 0.9}
    texture: builtin:square
    render:
      mode: trail
      points: 28
      smoothing: 2
      widthOverLength: [[0, 0.6], [0.15, 1.2], [0.3, 0.4], [0.5, 1.2], [0.7, 0.4], [0.85, 1], [1, 0.2]]
      opacityOverLength: [[0, 1], [1, 1]]

  - name: paper
    capacity: 600
    bursts:
      - {time: 0, count: {param: pieces}}
    shape: {direction: fixed, spread: 33}
    speed: [7, 18]
    lifetime: [2.3, 3.5]
    gravity: {y: -3}
    drag: [2.8, 3.6]
    rotation: [0, 360]
    angularVelocity: [300, 800]
    size: {x: [0.08, 0.13], y: [0.12, 0.24]}
    tint: ["#ffffff", "#dddddd"]
    palette: ["#ff3d77", "#ffc21e", "#18c4b0", "#4a86ff", "#a45cff"]
    sizeOverLife: [[0, 1], [0.8, 1, ease-in], [1, 0]]
    forces:
      - {type: turbulence, strength: 1.2, frequency: 0.8, scroll: {y: 0.5}}
    texture: builtin:square
    render:
      tilt: {z: [0, 360]}
      spinAxis: {x: [-1, 1], y: [-1, 1], z: [-0.4, 0.4]}
exports:
  - {name: sheet, format: sheet, size: {width: 256, height: 256}, fit: true, fps: 24}
