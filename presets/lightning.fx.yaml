version: 1
name: Lightning
description: A forked bolt that strikes the ground, flickers and leaves a spray of sparks.
tags: combat, magic, weather, electric
duration: 0.6
seed: 5
fixedTimeStep: 1/240
maxStepsPerTick: 32
camera:
  position: {y: 2.6, z: 6}
  target: {y: 1.75}
parameters:
  - {name: colour, type: color, color: "#6070ff"}
emitters:
  - name: shock
    bursts: [{time: 0.07, count: 1}]
    lifetime: 0.45
    size: 2.8
    tint: {param: colour}
    sizeOverLife: [[0, 0.1, ease-out], [1, 1]]
    opacityOverLife: [1, 0]
    texture: builtin:ring
    render: {facing: plane}
  - name: glow
    position: {y: 0.15}
    bursts: [{time: 0.06, count: 1, interval: 0.17, cycles: 2}]
    lifetime: 0.35
    size: 2.2
    tint: {param: colour}
    opacityOverLife: [[0, 0.9, ease-out], [1, 0]]
    texture: builtin:glow
  - name: forks
    bursts: [{time: 0.03, count: 2}, {time: 0.2, count: 2}]
    position: {x: 0.05, y: 2.4}
    lifetime: [0.15, 0.25]
    size: {x: [1.4, 2.2], y: 0.55}
    rotation: [-150, -30]
    flipY: 0.5
    tint: {param: colour}
    opacityOverLife: [[0.5, 1], [1, 0]]
    texture: builtin:lightning
    render: {pivot: {x: -0.5}}
  - name: halo
    seed: 1
    length: 0.07
    positionOverTime:
      x: [[0, 0.5], [0.02, 0.05], [0.035, 0.4], [0.06, -0.35], [0.08, 0.05], [0.1, -0.25], [0.117, 0]]
      y: [[0, 4], [0.117, 0]]
    rate: 400
    smoothEmission: true
    shape: {type: sphere, radius: 0.11}
    lifetime: 0.5
    size: 0.38
    tint: {param: colour}
    sizeOverLife: [[0, 1], [0.2, 1], [0.3, 0.5], [0.42, 1.1], [1, 0.2]]
    opacityOverLife: [[0.2, 1], [0.3, 0.4], [0.42, 1], [0.6, 0.9], [1, 0]]
    render: {mode: ribbon, widthOverLength: [[0, 1], [0.85, 0.8], [1, 0.1]]}
  - name: core
    seed: 1
    length: 0.07
    positionOverTime:
      x: [[0, 0.5], [0.02, 0.05], [0.035, 0.4], [0.06, -0.35], [0.08, 0.05], [0.1, -0.25], [0.117, 0]]
      y: [[0, 4], [0.117, 0]]
    rate: 400
    smoothEmission: true
    shape: {type: sphere, radius: 0.11}
    lifetime: 0.5
    size: 0.14
    tint: "#f4f8ff"
    sizeOverLife: [[0, 1], [0.2, 1], [0.3, 0.5], [0.42, 1.1], [1, 0.2]]
    opacityOverLife: [[0.2, 1], [0.3, 0.4], [0.42, 1], [0.6, 0.9], [1, 0]]
    render: {mode: ribbon, widthOverLength: [[0, 1], [0.85, 0.8], [1, 0.1]]}
  - name: sparks
    bursts: [{time: 0.07, count: 36}, {time: 0.23, count: 14}]
    shape: {direction: fixed, spread: 75}
    speed: [2, 7.5]
    gravity: {y: -9}
    drag: 2.5
    lifetime: [0.3, 0.75]
    size: [0.06, 0.11]
    sizeOverLife: [[0.5, 1], [1, 0]]
    colorOverLife: [[0, "#ffffff"], [0.3, "#90b0ff"], [1, "#5060f0"]]
    texture: builtin:dot
    colliders: [{type: plane}]
    render: {facing: velocity, stretch: 0.05}
  - name: flash
    position: {y: 0.05}
    bursts: [{time: 0.07, count: 1, interval: 0.16, cycles: 2}]
    lifetime: 0.18
    size: 1.8
    tint: "#e8f0ff"
    sizeOverLife: [1, 0.2]
    texture: builtin:spark
exports:
  - {name: sheet, format: sheet, size: {width: 192, height: 256}, fps: 24, from: 0.04, to: 0.85, supersample: 2}
