version: 1
name: Fire
description: A fire by the road. The level has many, which sleep while they are off screen.
dimensions: 2
pixelsPerUnit: 55
duration: 1
loop: true
prewarm: 2
emitters:
  - name: halo
    capacity: 10
    position: {y: 0.5}
    rate: 8
    lifetime: [0.4, 0.7]
    size: [2.1, 2.6]
    opacity: 0.16
    tint: "#ff7420"
    opacityOverLife: [[0, 0, ease-in-out], [0.4, 1, ease-in-out], [1, 0]]
    texture: builtin:glow
    blend: additive

  - name: smoke
    capacity: 20
    position: {y: 1.1}
    rate: 8
    lifetime: [1.8, 2.4]
    size: [1.1, 1.7]
    rotation: [0, 360]
    opacity: 0.25
    velocity: {x: [-0.5, -0.1], y: [0.8, 1.1]}
    angularVelocity: [-50, 50]
    sizeOverLife: [[0, 0.4, ease-out], [1, 1]]
    opacityOverLife: [[0, 0], [0.3, 1], [1, 0]]
    colorOverLife: [[0, "#8a4428"], [0.5, "#5c5658"]]
    texture: builtin:smoke
    frames: {columns: 4, rows: 4}
    frameSequence: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]

  - name: flame
    priority: 1
    capacity: 40
    position: {y: 0.26}
    rate: 36
    shape: {type: circle, radius: 0.1}
    lifetime: [0.55, 0.85]
    size: {x: [0.7, 0.85], y: [1.1, 1.4]}
    rotation: [-8, 8]
    velocity: {y: [0.4, 0.9]}
    gravity: {x: -0.6, y: 2.8}
    sizeOverLife: [[0, 0.6, ease-out], [0.25, 1], [1, 0.25]]
    opacityOverLife: [[0, 0], [0.1, 1]]
    colorOverLife: [[0, "#ff7a1c"], [0.5, "#f8500e"], [1, "#c02008"]]
    texture: builtin:flame
    frames: {columns: 4, rows: 4}
    frameSequence: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
    flipX: 0.5
    forces:
      - {type: turbulence, strength: 1.2, frequency: 0.9, scroll: {y: 1.6}}
    render: {erosionOverLife: [[0, 0.1, ease-in], [1, 0.9]], erosionSoftness: 0.3}

  - name: core
    priority: 1
    capacity: 30
    position: {y: 0.17}
    rate: 30
    shape: {type: circle, radius: 0.07}
    lifetime: [0.35, 0.6]
    size: {x: [0.5, 0.65], y: [0.7, 0.9]}
    rotation: [-6, 6]
    velocity: {y: [0.3, 0.8]}
    gravity: {x: -0.6, y: 2.6}
    sizeOverLife: [[0, 0.6, ease-out], [0.3, 1], [1, 0.35]]
    opacityOverLife: [[0, 0], [0.15, 1], [0.6, 0.9], [1, 0]]
    colorOverLife: [[0, "#fffbe0"], [0.35, "#ffe070"], [1, "#ff9c20"]]
    texture: builtin:flame
    frames: {columns: 4, rows: 4}
    frameSequence: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
    flipX: 0.5
    render: {additiveOverLife: [[0, 0.4]]}

  - name: embers
    capacity: 20
    position: {y: 0.5}
    rate: 9
    shape: {type: circle, radius: 0.25}
    lifetime: [0.7, 1.3]
    size: [0.06, 0.1]
    velocity: {x: [-0.4, 0.4], y: [1, 1.8]}
    sizeOverLife: [[0, 1, ease-in], [1, 0]]
    colorOverLife: [[0, "#ffd860"], [1, "#ff4a10"]]
    forces:
      - {type: turbulence, strength: 2, frequency: 1.5}
    render: {facing: velocity, stretch: 0.04}
