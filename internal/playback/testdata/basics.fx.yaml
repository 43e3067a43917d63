version: 1
name: Basics
duration: 1.5
loop: true
prewarm: 0.7
seed: 7
emitters:
  - name: cone
    capacity: 150
    position: {x: [0, 1], y: 0.1}
    orientation: {x: 20, z: [10, 15]}
    rate: [200, 260]
    bursts:
      - {time: 0, count: [10, 20], interval: 0.5, cycles: infinite}
    shape: {type: cone, radius: 0.3, angle: 12}
    speed: [1, 2]
    velocity: {x: [-0.2, 0.2]}
    lifetime: [0.6, 1.1]
    gravity: {y: 1.5, z: [-1, 1]}
    drag: [0.2, 0.8]
    rotation: [0, 360]
    angularVelocity: [-45, 45]
    size: [0.4, 0.6]
    opacity: [0.5, 1]
    tint: ["#ffb040", "#4080ffc0"]
    sizeOverLife: [[0, 0.4], [0.3, 1, ease-out], [1, 0]]
    opacityOverLife: [[0, 0], [0.1, 1], [1, 0]]
    colorOverLife: [[0, "#ffffff"], [1, "#ff3000"]]
    texture: builtin:flame
    frames: {columns: 4, rows: 4}
    frameSequence: [0, 1, 2, 3]
    frameDuration: 0.05
    frameLoop: true
    blend: additive
  - name: sphere
    seed: 12
    space: local
    orientation: {y: 30}
    rate: 90
    overflow: drop
    capacity: 60
    shape: {type: sphere}
    speed: 1
    drag: 0.5
    size: {x: 0.2, y: [1, 2]}
    sizeOverLife: {x: [0, 1, 0], y: 2}
  - {name: circle, rate: 50, shape: {type: circle, radius: [1, 2]}, speed: -1, frameSequence: [2, 0, 1]}
  - {name: box, rate: 50, shape: {type: box, size: {x: 2, z: 3}}, speed: 1, render: {mode: quad}}
