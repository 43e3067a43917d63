version: 1
name: Heal
description: A rune opens on the ground and crosses rise from it in a column of light.
tags: magic, support, 3d
duration: 1.3
seed: 5
camera:
  position: {y: 3.1, z: 4.5}
  target: {y: 1.05}
parameters:
  - {name: colour, type: color, color: "#22cc62"}
  - {name: strength, value: 0.5}
emitters:
  - name: pool
    bursts:
      - {time: 0, count: 1}
    lifetime: 2.1
    size: 4
    tint: {param: colour}
    opacityOverLife: [[0, 0], [0.08, 0.8], [0.6, 0.5], [1, 0]]
    texture: builtin:glow
    render: {facing: plane}

  - name: rune
    bursts:
      - {time: 0, count: 2}
    lifetime: 2.1
    size: 2.8
    angularVelocity: 200
    tint: {param: colour}
    sizeOverLife: [[0, 0.3, ease-out-strong], [0.2, 1]]
    spinOverLife: [[0, 1, ease-out], [0.3, 0.12]]
    opacityOverLife: [[0, 0], [0.05, 1], [0.6, 1, ease-in-out], [1, 0]]
    texture: builtin:rune
    render: {facing: plane}

  - name: pulses
    bursts:
      - {time: 0.1, count: 1, interval: 0.35, cycles: 2}
    velocity: {y: 3}
    drag: 1.4
    lifetime: 0.9
    size: 2.6
    tint: {param: colour}
    sizeOverLife: [1, 0.55]
    opacityOverLife: [[0, 0], [0.1, 0.6], [1, 0]]
    texture: builtin:ring
    render: {facing: plane}

  - name: beams
    start: 0.08
    rate: 34
    shape: {type: circle, radius: 1.05}
    lifetime: [0.5, 0.8]
    size: {x: [0.3, 0.9], y: [1.8, 3.2]}
    opacity: [0.2, 0.45]
    tint: {param: colour}
    sizeOverLife: {y: [[0, 0.3, ease-out], [1, 1]]}
    opacityOverLife: [0, 1, 0.6, 0]
    render: {facing: upright, pivot: {y: -0.35}}

  - name: crosses
    position: {y: 0.2}
    start: 0.12
    length: 1
    rate: {param: strength, from: 4, to: 20}
    bursts:
      - {time: 0, count: 3}
    shape: {type: ring, radius: 1.1, innerRadius: 0.6, even: true, evenCount: 5}
    velocity: {y: [2, 3.2]}
    drag: 0.7
    lifetime: [0.9, 1.3]
    size: [0.22, 0.6]
    tint: {param: colour}
    sizeOverLife: [[0, 0, ease-out], [0.15, 1.15], [0.3, 1], [1, 0.7]]
    opacityOverLife: [[0.6, 1], [1, 0]]
    texture: builtin:cross
    render: {additiveOverLife: [0.3, 0, 0]}

  - name: twinkles
    start: 0.1
    rate: 30
    shape: {type: ring, radius: 1.2, innerRadius: 0.6}
    velocity: {y: [0.8, 2.2]}
    orbit: 90
    lifetime: [0.7, 1.2]
    size: [0.12, 0.36]
    tint: ["#fff6b0", "#c8e040"]
    sizeOverLife: [0, 1, 0.4, 0.9, 0]
    texture: builtin:star
exports:
  - {name: sheet, size: {width: 192, height: 192}, fps: 20, fit: true}
