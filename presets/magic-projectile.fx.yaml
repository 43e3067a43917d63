version: 1
name: Magic projectile
description: A bolt that charges, flies along +X until the game releases it, then bursts and sends the event "impact".
tags: magic, combat, 2d
dimensions: 2
duration: 2
seed: 3
camera: {height: 5.4}
hold: {start: 1, end: 1.4, skip: true}
parameters:
  - {name: team, type: color, color: "#8a3cff"}
emitters:
  - name: gather
    space: local
    length: 0.45
    rate: 110
    bursts:
      - {time: 0, count: 10}
    shape: {type: ring, radius: 1.9, innerRadius: 1.2, turn: 160}
    speed: [1.5, 2.5]
    lifetime: 0.6
    size: [0.08, 0.18]
    tint: {param: team}
    opacityOverLife: [[0, 0], [0.2, 1]]
    forces:
      - {type: radial, strength: -22, falloff: constant, killRadius: 0.3}
    render: {mode: trail, points: 8, interval: 1/60, widthOverLength: [0.3, 1, 0.6, 0.2]}

  - name: focus
    space: local
    bursts:
      - {time: 0, count: 1, interval: 0.2, cycles: 2}
    lifetime: 0.45
    size: 3.2
    tint: {param: team}
    sizeOverLife: [[0, 1, ease-in], [1, 0.1]]
    opacityOverLife: [0, 0.7]
    texture: builtin:ring

  - name: wake
    start: 0.65
    length: 0.75
    rate: 90
    smoothEmission: true
    shape: {type: circle, radius: 0.14}
    velocity: {x: [-4.8, -3.2]}
    lifetime: [0.35, 0.55]
    size: [0.8, 1.15]
    rotation: [0, 360]
    tint: {param: team}
    sizeOverLife: [1, 0.7, 0.15]
    opacityOverLife: [1, 0.8, 0]
    colorOverLife: ["#ffffff", "#8080a0"]
    texture: builtin:smoke
    frames: {columns: 4, rows: 4}
    startFrame: [0, 7]
    render: {additiveOverLife: [0.5, 0, 0]}

  - name: streaks
    start: 0.65
    length: 0.75
    rate: 40
    shape: {type: circle, radius: 0.25}
    velocity: {x: [-6, -3], y: [-0.6, 0.6]}
    lifetime: [0.2, 0.4]
    size: [0.06, 0.14]
    sizeOverLife: [1, 0]
    render: {facing: velocity, stretch: 0.07}

  - name: halo
    space: local
    length: 1.4
    rate: 30
    lifetime: 0.16
    size: [1.7, 2.1]
    tint: {param: team}
    opacityOverLife: [0, 0.9, 0]
    texture: builtin:glow

  - name: core
    space: local
    start: 0.2
    length: 1.2
    rate: 40
    rateOverTime: [[0.1, 0.3], [0.3, 1]]
    lifetime: 0.12
    size: [0.5, 0.7]
    opacityOverLife: [0.4, 1, 0]

  - name: glint
    space: local
    start: 0.45
    length: 0.95
    rate: 12
    lifetime: 0.16
    size: [1.1, 1.6]
    rotation: [0, 90]
    sizeOverLife: [0.4, 1, 0.3]
    texture: builtin:star

  - name: blast
    start: 1.42
    bursts:
      - {time: 0, count: 14}
    shape: {type: circle, radius: 0.2, even: true}
    speed: [3.5, 7]
    drag: 6
    lifetime: [0.4, 0.7]
    size: [1, 1.7]
    rotation: [0, 360]
    tint: {param: team}
    sizeOverLife: [[0, 0.5, ease-out-strong], [1, 1]]
    opacityOverLife: [1, 0.6, 0]
    texture: builtin:smoke
    frames: {columns: 4, rows: 4}
    startFrame: [0, 7]
    render: {additiveOverLife: [0.7, 0, 0]}

  - name: shockwave
    start: 1.42
    bursts:
      - {time: 0, count: 1}
    lifetime: 0.4
    size: 4.2
    tint: {param: team}
    sizeOverLife: [[0, 0.15, ease-out-strong], [1, 1]]
    opacityOverLife: [1, 0]
    texture: builtin:ring

  - name: splinters
    start: 1.42
    bursts:
      - {time: 0, count: 36}
    shape: {type: circle, radius: 0.1}
    speed: [6, 11]
    drag: 5
    lifetime: [0.4, 0.9]
    size: [0.12, 0.26]
    tint: {param: team}
    sizeOverLife: [1, 0.8, 0]
    render: {facing: velocity, stretch: 0.08}

  - name: flash
    start: 1.42
    bursts:
      - {time: 0, count: 1}
    lifetime: 0.25
    size: 4
    sizeOverLife: [[0, 0.6, ease-out], [0.2, 1], [1, 0]]
    texture: builtin:star
    events:
      - {name: impact, event: birth}
exports:
  - {name: sheet, size: {width: 192, height: 192}, fps: 20, fit: true}
