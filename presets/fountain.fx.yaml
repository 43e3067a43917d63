version: 1
name: Fountain
description: A jet and a crown of water that splash into a pool, with ripples and mist.
tags: water, collision, mist, loop
duration: 2
loop: true
prewarm: 4
seed: 4
camera:
  position: {y: 3.1, z: 6.2}
  target: {y: 1.15}
parameters:
  - {name: flow, value: 1}
  - {name: water, type: color, color: "#62b4f0"}
emitters:
  - name: pool
    capacity: 10
    rate: 2
    lifetime: 2
    size: 6
    opacity: 0.5
    tint: {param: water}
    colorOverLife: [[0, "#508cc8"], [1, "#508cc8"]]
    opacityOverLife: [[0, 0], [0.5, 1], [1, 0]]
    texture: builtin:glow
    render: {facing: plane}

  - name: ripples
    capacity: 100
    lifetime: [0.6, 1]
    size: [0.5, 1]
    opacity: 0.85
    tint: {param: water}
    sizeOverLife: [[0, 0.1, ease-out], [1, 1]]
    opacityOverLife: [[0, 1], [1, 0]]
    texture: builtin:ring
    render: {facing: plane}

  - name: crown
    capacity: 350
    rate: {param: flow, from: 0, to: 300}
    smoothEmission: true
    position: {y: 0.05}
    shape: {type: cone, radius: 0.15, angle: 17, from: edge, even: true, evenCount: 10, spread: 1}
    speed: [4.9, 5.1]
    lifetime: 1.5
    gravity: {y: -9.8}
    size: [0.035, 0.08]
    opacity: [0.5, 0.9]
    tint: {param: water}
    palette: ["#ffffff", "#80b4e0"]
    colliders:
      - {type: plane, kill: true}
    subEmitters:
      - {emitter: splash, event: collision, count: 2, probability: 0.6}
      - {emitter: ripples, event: collision, probability: 0.12}
    render: {facing: velocity, stretch: 0.05}

  - name: jet
    capacity: 600
    rate: {param: flow, from: 0, to: 320}
    smoothEmission: true
    position: {y: 0.05}
    shape: {type: cone, radius: 0.05, angle: 3.5}
    speed: [6.6, 8.2]
    lifetime: 2
    gravity: {y: -9.8}
    drag: 0.1
    size: [0.04, 0.12]
    opacity: [0.4, 0.9]
    tint: ["#e8f6ff", "#3890e0"]
    sizeOverLife: [[0, 1.2], [0.4, 0.9], [1, 0.3]]
    colliders:
      - {type: plane, kill: true}
    subEmitters:
      - {emitter: splash, event: collision, probability: 0.6}
      - {emitter: ripples, event: collision, probability: 0.05}
      - {emitter: mist, event: collision, probability: 0.05}
    render: {facing: velocity, stretch: 0.035}

  - name: splash
    capacity: 300
    shape: {direction: fixed, spread: 40}
    speed: [0.9, 2.2]
    lifetime: [0.2, 0.38]
    gravity: {y: -9.8}
    size: [0.02, 0.05]
    tint: ["#ffffff", "#70b8f0"]
    render: {facing: velocity, stretch: 0.02}

  - name: mist
    capacity: 60
    position: {y: 0.2}
    shape: {direction: fixed, spread: 80}
    speed: [0.2, 0.6]
    lifetime: [1.2, 1.9]
    rotation: [0, 360]
    angularVelocity: [-25, 25]
    size: [1.3, 2.3]
    opacity: 0.2
    tint: "#c4e4ff"
    sizeOverLife: [[0, 0.4, ease-out], [1, 1]]
    opacityOverLife: [[0, 0], [0.25, 1], [1, 0]]
    texture: builtin:smoke
    frames: {columns: 4, rows: 4}
    startFrame: [0, 8]
exports:
  - {name: sheet, format: sheet, size: {width: 256, height: 256}, fit: true, seamless: true}
