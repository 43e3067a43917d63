version: 1
name: Sparkle
description: Twinkling glints around a pulsing star, for a pickup in a 2D game.
tags: magic, pickup, loop, 2d
dimensions: 2
duration: 3
loop: true
prewarm: 3
seed: 11
camera:
  position: {z: 5}
  target: {y: 0}
  height: 3.8
parameters:
  - {name: dust, value: 1}
emitters:
  - name: aura
    capacity: 10
    rate: 2
    lifetime: 1.5
    size: [3.4, 4]
    opacity: 0.45
    tint: ["#5a48ff", "#2a8cff"]
    sizeOverLife: [[0, 0.7, ease-out], [1, 1]]
    opacityOverLife: [[0, 0, ease-in-out], [0.5, 1, ease-in-out], [1, 0]]
    texture: builtin:glow
    blend: additive

  - name: ripple
    capacity: 4
    bursts:
      - {time: 0, count: 1, interval: 1.5, cycles: infinite}
    lifetime: 1.3
    rotation: [0, 360]
    size: 3.2
    opacity: 0.5
    sizeOverLife: [[0, 0.1, ease-out], [1, 1]]
    opacityOverLife: [[0, 0], [0.1, 1, ease-out], [1, 0]]
    colorOverLife: [[0, "#c8f0ff"], [1, "#7a5cff"]]
    texture: builtin:ring
    blend: additive

  - name: dust
    capacity: 200
    rate: 36
    bursts:
      - {time: 0, count: 24, interval: 1.5, cycles: infinite}
    shape: {type: circle, radius: 0.4}
    speed: [0.5, 2]
    lifetime: [1, 2]
    gravity: {y: 0.25}
    drag: 1.4
    size: [0.05, 0.15]
    opacity: {param: dust}
    opacityOverLife: [[0, 0], [0.1, 1], [0.45, 0.5], [0.65, 1], [1, 0]]
    colorOverLife: [[0, "#ffffff"], [0.4, "#78dcff"], [1, "#9a64ff"]]
    texture: builtin:spark
    blend: additive

  - name: glints
    capacity: 30
    rate: 14
    shape: {type: circle, radius: 1.2}
    speed: [0.05, 0.25]
    lifetime: [0.5, 1]
    angularVelocity: [-30, 30]
    size: [0.25, 0.75]
    tint: ["#ffd070", "#fff4dc"]
    sizeOverLife: [[0, 0, ease-out], [0.25, 1, ease-in-out], [1, 0]]
    texture: builtin:star
    blend: additive

  - name: star
    capacity: 4
    bursts:
      - {time: 0, count: 1, interval: 1.5, cycles: infinite}
    lifetime: 2.2
    size: 2.4
    sizeOverLife: [[0, 0.3, ease-out], [0.08, 1, ease-out], [1, 0.45]]
    opacityOverLife: [[0, 0], [0.05, 1], [0.65, 0.9], [1, 0]]
    colorOverLife: [[0, "#ffffff"], [1, "#a8dcff"]]
    texture: builtin:star
    blend: additive
exports:
  - name: sheet
    format: sheet
    size: {height: 192}
    fps: 20
    seamless: true
    fit: true
