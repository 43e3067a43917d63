version: 1
name: Comet
description: A blazing head on a keyed orbit, with a ribbon for a tail and dust shed by distance.
tags: magic, trail, loop, 2d
dimensions: 2
duration: 2
loop: true
prewarm: 2
seed: 9
camera: {height: 5}
parameters:
  - {name: colour, type: color, color: "#ff6a1e"}
  - {name: dust, value: 0.5}
emitters:
  - name: haze
    positionOverTime: &path
      x: [[0, -1.7, [0.364, 0, 0.636, 1]], [0.5, 1.7, [0.364, 0, 0.636, 1]], [1, -1.7]]
      y: [[0, 0, [0.33, 0.52, 0.64, 1]], [0.25, 1.25, [0.364, 0, 0.636, 1]], [0.75, -1.25, [0.36, 0, 0.67, 0.48]], [1, 0]]
    ratePerUnit: 20
    shape: {type: circle, radius: 0.1}
    speed: [0, 0.35]
    lifetime: [0.5, 0.95]
    size: [0.6, 1]
    rotation: [0, 360]
    angularVelocity: [-60, 60]
    tint: {param: colour}
    sizeOverLife: [0.8, 1, 0.6]
    opacityOverLife: [0.55, 0.22, 0]
    colorOverLife: ["#ffffff", "#ffa0c0", "#ff60c0"]
    texture: builtin:smoke
    frames: {columns: 4, rows: 4}
    startFrame: [0, 7]

  - name: tail
    positionOverTime: *path
    rate: 60
    lifetime: 0.75
    size: 0.8
    tint: {param: colour}
    render: {mode: ribbon, widthOverLength: [1, 0.55, 0], opacityOverLength: [1, 0.9, 0]}

  - name: streak
    positionOverTime: *path
    rate: 60
    lifetime: 0.45
    size: 0.42
    render: {mode: ribbon, widthOverLength: [1, 0.45, 0], opacityOverLength: [1, 0.9, 0], colorOverLength: ["#ffffff", "#ffd860", "#ffa030"]}

  - name: dust
    positionOverTime: *path
    ratePerUnit: {param: dust, from: 0, to: 20}
    shape: {type: circle, radius: 0.25}
    speed: [0.1, 0.9]
    drag: 1.5
    lifetime: [0.6, 1.3]
    size: [0.1, 0.38]
    tint: ["#ffe090", "#ff9420"]
    sizeOverLife: [0.5, 1, 0.4, 0.8, 0]
    texture: builtin:star

  - name: coma
    space: local
    positionOverTime: *path
    rate: 20
    lifetime: 0.25
    size: [1.4, 1.8]
    tint: {param: colour}
    opacityOverLife: [0, 0.9, 0]
    texture: builtin:glow

  - name: head
    space: local
    positionOverTime: *path
    rate: 20
    lifetime: 0.25
    size: [0.55, 0.7]
    tint: "#fff6d8"
    opacityOverLife: [0, 1, 0]

  - name: glint
    space: local
    positionOverTime: *path
    rate: 5
    lifetime: 0.4
    size: [1.2, 1.6]
    rotation: [0, 90]
    angularVelocity: 90
    sizeOverLife: [0.3, 1, 0.3]
    opacityOverLife: [0, 1, 0]
    texture: builtin:star
exports:
  - {name: sheet, size: {width: 192, height: 192}, fps: 24, seamless: true}
