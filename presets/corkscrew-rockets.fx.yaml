version: 1
name: Corkscrew rockets
description: Spinning rockets that carry a flame and two ribbons each, and burst into wheels of stars.
tags: celebration, trails, loop
duration: 4
loop: true
prewarm: 4
seed: 3
camera:
  position: {y: 4.3, z: 12.5}
  target: {y: 4.5}
parameters:
  - {name: stars, value: 36, min: 12, max: 60}
emitters:
  - name: rockets
    capacity: 6
    bursts:
      - {time: 0, count: 1, interval: 1, cycles: 4}
    shape: {type: line, length: 5, direction: fixed, spread: 10}
    speed: [5.2, 6.2]
    lifetime: [1.4, 1.6]
    gravity: {y: -2.2}
    size: 0.5
    angularVelocity: 1000
    palette: ["#ff4d7e", "#ffb020", "#25c2ff", "#b070ff"]
    subEmitters:
      - {emitter: flame, event: life, inheritRotation: true, follow: true, dieWithParent: true}
      - {emitter: fins, event: life, inheritColor: true, inheritRotation: true, follow: true, dieWithParent: true}
      - {emitter: flash, event: death, inheritColor: true}
      - {emitter: wheel, event: death, inheritVelocity: 0.2, inheritColor: true}
    render: {mode: none, facing: velocity, spinAxis: {y: 1}}

  - name: flame
    rate: 90
    capacity: 100
    shape: {direction: fixed, toward: {y: -1}, spread: 7}
    speed: [2.5, 4]
    lifetime: [0.15, 0.28]
    size: [0.3, 0.42]
    sizeOverLife: [1, 0.75, 0.1]
    colorOverLife: [[0, "#fff8e0"], [0.3, "#ffc040"], [1, "#e03810"]]

  - name: fins
    capacity: 12
    bursts:
      - {time: 0, count: 2}
    shape: {type: circle, radius: 0.26, from: edge, even: true}
    lifetime: 2
    size: 0.2
    subEmitters:
      - {emitter: ribbons, event: life, inheritColor: true}

  - name: ribbons
    rate: 60
    capacity: 300
    lifetime: 0.8
    size: 0.17
    opacityOverLife: [1, 0.7, 0]
    render: {mode: ribbon, widthOverLength: [1, 0.8, 0.2], opacityOverLength: [1, 1]}

  - name: flash
    capacity: 4
    lifetime: 0.6
    size: 5.5
    opacity: 0.75
    sizeOverLife: [[0, 0.4, ease-out], [0.2, 1]]
    opacityOverLife: [[0, 1, ease-out], [1, 0]]
    texture: builtin:glow

  - name: wheel
    capacity: 4
    lifetime: 1.8
    gravity: {y: -0.9}
    drag: 1
    angularVelocity: 260
    spinOverLife: [[0, 1, ease-out], [1, 0.2]]
    subEmitters:
      - {emitter: stars, event: birth, count: {param: stars}, inheritColor: true, inheritRotation: true, follow: true}
      - {emitter: heart, event: birth, count: 14, inheritRotation: true, follow: true}
    render: {mode: none, tilt: {x: [-45, 45], y: [-35, 35]}}

  - name: stars
    capacity: 180
    orientation: {x: 90}
    shape: {type: circle, radius: 0.05, from: edge, even: true, direction: outward}
    speed: [4.2, 5.2]
    lifetime: [1.3, 1.7]
    drag: 2.2
    size: [0.15, 0.2]
    sizeOverLife: [[0, 1.2], [0.6, 1], [1, 0.3]]
    opacityOverLife: [[0, 1], [0.55, 1], [1, 0]]
    subEmitters:
      - {emitter: crackle, event: death, probability: 0.8}
    render: {mode: trail, points: 14, width: 0.8, widthOverLength: [1, 0.3], withQuad: true}

  - name: heart
    capacity: 42
    orientation: {x: 90}
    shape: {type: circle, radius: 0.05, from: edge, even: true, direction: outward}
    speed: 2.4
    lifetime: [0.9, 1.1]
    drag: 2.2
    size: 0.14
    opacityOverLife: [[0, 1, ease-in], [1, 0]]
    colorOverLife: [[0, "#ffffff"], [0.35, "#ffe090"], [1, "#ff9020"]]
    render: {mode: trail, points: 12, width: 0.7, withQuad: true}

  - name: crackle
    capacity: 80
    lifetime: [0.15, 0.4]
    gravity: {y: -2}
    size: [0.25, 0.55]
    sizeOverLife: [[0, 0], [0.2, 1], [1, 0]]
    colorOverLife: [[0, "#fff4d0"], [1, "#ff9c20"]]
    texture: builtin:spark
exports:
  - {name: sheet, format: sheet, size: {width: 256, height: 256}, fit: true, fps: 20, seamless: true}
