version: 1
name: Muzzle flash
description: A gunshot to the right, with side jets, burning powder and a wisp of smoke.
tags: combat, gun, fire, 2d
dimensions: 2
duration: 0.2
seed: 4
camera:
  position: {x: 1.05, z: 10}
  target: {x: 1.05}
  height: 3
parameters:
  - {name: smoke, value: 0.5}
emitters:
  - name: smoke
    bursts: [{time: 0.03, count: 9}]
    position: {x: 0.25}
    shape: {direction: fixed, toward: {x: 1}, spread: 14}
    speed: [1, 10]
    drag: 7
    gravity: {y: 2}
    lifetime: [0.3, 0.55]
    size: [0.8, 1.4]
    rotation: [0, 360]
    angularVelocity: [-70, 70]
    opacity: {param: smoke}
    sizeOverLife: [[0, 0.35, ease-out], [1, 1]]
    opacityOverLife: [[0, 0], [0.15, 1], [1, 0]]
    colorOverLife: [[0, "#e09050"], [0.3, "#948c88"], [1, "#84868e"]]
    texture: builtin:smoke
    frames: {columns: 4, rows: 4}
    startFrame: [0, 8]
  - name: glow
    bursts: [{time: 0, count: 1}]
    position: {x: 0.8}
    lifetime: 0.16
    size: {x: 3, y: 2.2}
    inheritRotation: true
    tint: "#ff7018"
    opacityOverLife: [0.5, 0]
    texture: builtin:glow
  - name: jets
    bursts: [{time: 0, count: 2}]
    position: {x: 0.05}
    orientation: {z: -62}
    shape: {type: circle, radius: 0.03, arc: 124, from: edge, even: true}
    speed: 1
    lifetime: 0.11
    size: {x: 0.55, y: 1.25}
    sizeOverLife: [[0, 0.7, ease-out], [0.4, 1], [1, 0.6]]
    colorOverLife: [[0, "#ffd060"], [1, "#f05010"]]
    texture: builtin:flame
    frames: {columns: 4, rows: 4}
    render: {facing: velocity, pivot: {y: -0.4}, erosionOverLife: [[0, 0.1], [0.5, 0.3], [1, 1]], erosionSoftness: 0.5}
  - name: blast
    bursts: [{time: 0, count: 4}]
    shape: {direction: fixed, toward: {x: 1}, spread: 9}
    speed: [0.5, 2]
    lifetime: [0.11, 0.15]
    size: {x: [0.7, 1.1], y: [2, 2.8]}
    sizeOverLife: [[0, 0.7, ease-out], [0.4, 1], [1, 1]]
    colorOverLife: [[0, "#ffa020"], [1, "#e03808"]]
    texture: builtin:flame
    frames: {columns: 4, rows: 4}
    startFrame: [0, 15]
    flipX: 0.5
    render: {facing: velocity, pivot: {y: -0.42}, erosionOverLife: [[0, 0.1], [0.4, 0.25], [1, 1]], erosionSoftness: 0.5}
  - name: core
    bursts: [{time: 0, count: 2}]
    shape: {direction: fixed, toward: {x: 1}, spread: 3}
    speed: 1
    lifetime: 0.12
    size: {x: 0.55, y: [1.6, 2.1]}
    colorOverLife: [[0, "#ffffff"], [0.4, "#fff4b8"], [1, "#ffc040"]]
    texture: builtin:flame
    frames: {columns: 4, rows: 4}
    startFrame: [0, 15]
    render: {facing: velocity, pivot: {y: -0.42}, erosionOverLife: [[0, 0.1], [0.5, 0.3], [1, 1]], erosionSoftness: 0.6}
  - name: powder
    bursts: [{time: 0, count: 14}]
    position: {x: 0.3}
    shape: {direction: fixed, toward: {x: 1}, spread: 26}
    speed: [6, 19]
    drag: 8
    lifetime: [0.12, 0.32]
    size: [0.05, 0.1]
    sizeOverLife: [[0, 1, ease-in], [1, 0]]
    colorOverLife: [[0, "#ffe890"], [1, "#ff6010"]]
    texture: builtin:dot
    render: {facing: velocity, stretch: 0.035}
exports:
  - {name: sheet, format: sheet, size: {width: 192}, fps: 40, to: 0.51, fit: true}
