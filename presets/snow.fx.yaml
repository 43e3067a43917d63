version: 1
name: Snow
description: Three depths of snow, from fine powder to turning crystals, in a gusting wind.
tags: weather, winter, nature, loop
duration: 4
loop: true
prewarm: 8
seed: 5
camera: {position: {z: 6}}
parameters:
  - {name: intensity, value: 0.5}
  - {name: wind, value: 0.6, min: -3, max: 3}
emitters:
  - name: powder
    capacity: 1200
    position: {x: -1.4, y: 4, z: -3}
    rate: {param: intensity, from: 0, to: 150}
    shape: {type: box, size: {x: 13, y: 0.4, z: 1.5}}
    lifetime: 7.5
    velocity: {y: -1}
    gravity: {y: [-1.1, -0.3]}
    size: [0.04, 0.1]
    opacity: [0.4, 0.8]
    tint: "#8fa9cc"
    opacityOverLife: [[0, 0], [0.08, 1], [0.85, 1], [1, 0]]
    forces:
      - {type: wind, strength: 1.5, velocity: {x: {param: wind}, y: -0.7}, gust: 1, gustFrequency: 0.5}
      - {type: turbulence, strength: 0.9, frequency: 0.6}

  - name: flakes
    capacity: 400
    position: {x: -1.4, y: 3, z: -0.5}
    rate: {param: intensity, from: 0, to: 56}
    shape: {type: box, size: {x: 10, y: 0.4, z: 1.5}}
    lifetime: 6
    velocity: {y: -1}
    gravity: {y: [-1.1, -0.3]}
    size: [0.08, 0.19]
    opacity: [0.7, 1]
    tint: ["#8fb0de", "#e4efff"]
    opacityOverLife: [[0, 0], [0.08, 1], [0.85, 1], [1, 0]]
    forces:
      - {type: wind, strength: 1.5, velocity: {x: {param: wind}, y: -0.7}, gust: 1, gustFrequency: 0.5}
      - {type: turbulence, strength: 0.9, frequency: 0.6}

  - name: crystals
    capacity: 100
    position: {x: -1.4, y: 2.4, z: 1.5}
    rate: {param: intensity, from: 0, to: 16}
    shape: {type: box, size: {x: 7, y: 0.4, z: 1.5}}
    lifetime: 5.2
    velocity: {y: -1}
    gravity: {y: [-1.1, -0.3]}
    size: [0.16, 0.42]
    opacity: [0.85, 1]
    tint: ["#7fa8e0", "#bcd6fa"]
    opacityOverLife: [[0, 0], [0.08, 1], [0.85, 1], [1, 0]]
    forces:
      - {type: wind, strength: 1.5, velocity: {x: {param: wind}, y: -0.7}, gust: 1, gustFrequency: 0.5}
      - {type: turbulence, strength: 0.9, frequency: 0.6}
    rotation: [0, 360]
    angularVelocity: [-80, 80]
    texture: builtin:snowflake
    render: {tilt: {x: [-35, 35], y: [-35, 35]}}
exports:
  - {name: sheet, format: sheet, size: {width: 384, height: 384}, fps: 24, seamless: true}
