version: 1
name: Rock debris
description: Blocks and shards of stone that tumble out of a cloud of dust and bounce to rest.
tags: impact, destruction, mesh, collision, dust
duration: 2.6
seed: 6
camera:
  position: {x: -0.4, y: 2.9, z: 7}
  target: {x: -0.4, y: 0.6}
parameters:
  - {name: rocks, value: 14, min: 3, max: 40}
  - {name: stone, type: color, color: "#c4b098"}
emitters:
  - name: ground dust
    capacity: 22
    position: {y: 0.15}
    bursts:
      - {time: 0, count: 22}
    shape: {type: circle, radius: 0.3, from: edge, even: true, direction: outward}
    speed: [3, 5.5]
    lifetime: [1.1, 1.9]
    gravity: {y: 0.3}
    drag: 3.2
    rotation: [0, 360]
    angularVelocity: [-30, 30]
    size: [1, 1.6]
    opacity: 0.4
    tint: {param: stone}
    sizeOverLife: [[0, 0.3, ease-out], [1, 1]]
    opacityOverLife: [[0, 1], [1, 0]]
    texture: builtin:smoke
    frames: {columns: 4, rows: 4}
    startFrame: [0, 8]

  - name: plume
    capacity: 100
    bursts:
      - {time: 0, count: 14}
    position: {y: 0.1}
    shape: {direction: fixed, spread: 28}
    speed: [0.3, 1]
    lifetime: [0.8, 1.6]
    drag: 3.5
    rotation: [0, 360]
    size: [1, 1.7]
    velocity: {y: [1, 7]}
    opacity: 0.5
    tint: {param: stone}
    sizeOverLife: [[0, 0.35, ease-out], [1, 1]]
    opacityOverLife: [[0, 1], [1, 0]]
    texture: builtin:smoke
    frames: {columns: 4, rows: 4}
    startFrame: [0, 8]

  - name: puffs
    capacity: 100
    lifetime: [0.4, 0.7]
    rotation: [0, 360]
    size: [0.35, 0.6]
    opacity: 0.35
    tint: {param: stone}
    sizeOverLife: [[0, 0.4, ease-out], [1, 1]]
    opacityOverLife: [[0, 1], [1, 0]]
    texture: builtin:smoke
    frames: {columns: 4, rows: 4}

  - name: shards
    capacity: 70
    position: {y: 0.15}
    bursts:
      - {time: 0, count: 70}
    shape: {type: cone, radius: 0.25, angle: 18, spread: 8}
    speed: [3, 8.5]
    lifetime: [1.4, 2.4]
    gravity: {y: -13}
    drag: 0.4
    rotation: [0, 360]
    angularVelocity: [-700, 700]
    size: [0.07, 0.26]
    tint: {param: stone}
    palette: ["#ffffff", "#d0ccc8", "#a09c9c"]
    sizeOverLife: [[0, 1], [0.85, 1], [1, 0]]
    texture: builtin:shard
    colliders:
      - {type: plane, bounce: [0.2, 0.4], friction: 0.6, margin: 0.04}

  - name: rocks
    capacity: 40
    position: {y: 0.2}
    bursts:
      - {time: 0, count: {param: rocks}}
    shape: {type: cone, radius: 0.3, angle: 17}
    speed: [4, 8.2]
    lifetime: [2.2, 2.6]
    gravity: {y: -13}
    rotation: [0, 360]
    angularVelocity: [250, 600]
    size: {x: [0.15, 0.36], y: [0.14, 0.3]}
    tint: {param: stone}
    palette: ["#ffffff", "#d8d4d4", "#b0acb0"]
    sizeOverLife: [[0, 1], [0.87, 1, ease-in], [1, 0]]
    colliders:
      - {type: plane, bounce: [0.25, 0.4], friction: 0.55, margin: 0.12}
    subEmitters:
      - {emitter: puffs, event: collision, probability: 0.7}
    render:
      mode: mesh
      backFaces: false
      shading: 0.7
      order: depth
      tilt: {x: [0, 360], y: [0, 360]}
      spinAxis: {x: [-1, 1], y: [-1, 1], z: [-1, 1]}
exports:
  - {name: sheet, format: sheet, size: {width: 256, height: 256}, fit: true, fps: 24}
