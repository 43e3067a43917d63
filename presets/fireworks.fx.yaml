version: 1
name: Fireworks
description: Rockets that climb on a tail of sparks and burst into coloured stars, then crackle.
tags: celebration, sparks, trails, loop
duration: 4
loop: true
prewarm: 4
seed: 8
camera:
  position: {y: 4.8, z: 14.5}
  target: {y: 5.1}
parameters:
  - {name: stars, value: 70, min: 20, max: 120}
emitters:
  - name: rockets
    capacity: 10
    bursts:
      - {time: 0, count: 1, interval: 0.8, cycles: 5}
    shape: {type: line, length: 5.5, direction: fixed, spread: 6}
    speed: [8, 10.5]
    lifetime: [0.85, 1.1]
    gravity: {y: -6}
    size: 0.22
    palette: ["#ff3d6e", "#ffb020", "#25c2ff", "#b060ff"]
    subEmitters:
      - {emitter: tail, event: path, ratePerUnit: 14, inheritVelocity: 0.08}
      - {emitter: flash, event: death, inheritColor: true}
      - {emitter: stars, event: death, count: {param: stars}, inheritVelocity: 0.15, inheritColor: true}
      - {emitter: heart, event: death, count: 30, inheritVelocity: 0.15}
    render: {mode: trail, width: 0.6, withQuad: true}

  - name: tail
    capacity: 200
    shape: {direction: random}
    speed: [0.1, 0.7]
    lifetime: [0.25, 0.8]
    gravity: {y: -1.5}
    size: [0.06, 0.15]
    sizeOverLife: [[0, 1, ease-in], [1, 0]]
    colorOverLife: [[0, "#ffe9a8"], [0.3, "#ffa628"], [1, "#e04a10"]]

  - name: flash
    capacity: 10
    lifetime: 0.7
    size: 6.5
    opacity: 0.7
    sizeOverLife: [[0, 0.4, ease-out], [0.2, 1]]
    opacityOverLife: [[0, 1, ease-out], [1, 0]]
    texture: builtin:glow

  - name: stars
    capacity: 400
    shape: {direction: random}
    speed: [7.2, 8.4]
    lifetime: [1.3, 1.8]
    gravity: {y: -1.7}
    drag: 2.5
    size: [0.14, 0.2]
    sizeOverLife: [[0, 1.2], [0.6, 1], [1, 0.3]]
    opacityOverLife: [[0, 1], [0.55, 1], [1, 0]]
    subEmitters:
      - {emitter: crackle, event: death, count: 2, probability: 0.6}
    render: {mode: trail, points: 20, width: 0.9, widthOverLength: [[0, 1], [1, 0.3]], withQuad: true}

  - name: heart
    capacity: 100
    shape: {direction: random}
    speed: [2, 3.6]
    lifetime: [0.6, 1]
    gravity: {y: -1.2}
    drag: 2.8
    size: 0.12
    opacityOverLife: [[0, 1, ease-in], [1, 0]]
    colorOverLife: [[0, "#ffffff"], [0.35, "#ffe090"], [1, "#ff9020"]]
    render: {mode: trail, width: 0.7, withQuad: true}

  - name: crackle
    capacity: 200
    shape: {type: sphere, radius: 0.2}
    lifetime: [0.15, 0.45]
    gravity: {y: -2}
    size: [0.25, 0.6]
    sizeOverLife: [[0, 0], [0.2, 1], [1, 0]]
    colorOverLife: [[0, "#fff4d0"], [1, "#ff9c20"]]
    texture: builtin:spark
exports:
  - {name: sheet, format: sheet, size: {width: 256, height: 256}, fit: true, fps: 20, seamless: true}
