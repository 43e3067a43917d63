version: 1
name: Falling leaves
description: Autumn leaves that tumble and sway on a breeze.
tags: autumn, wind, nature, loop
duration: 4
loop: true
prewarm: 8
seed: 11
camera: {position: {z: 6}}
parameters:
  - {name: intensity, value: 0.5}
  - {name: wind, value: 0.5, min: -3, max: 3}
emitters:
  - name: far-leaves
    capacity: 200
    position: {x: -1.5, y: 3.8, z: -2.5}
    rate: {param: intensity, from: 0, to: 18}
    shape: {type: box, size: {x: 10, y: 0.3, z: 1.5}}
    lifetime: [7.5, 8]
    gravity: {y: [-1.1, -0.6]}
    size: [0.26, 0.42]
    opacity: [0.45, 0.75]
    palette: ["#a85a24", "#bd8530", "#8c3c22"]
    rotation: [0, 360]
    angularVelocity: [-220, 220]
    opacityOverLife: [[0, 0], [0.08, 1], [0.85, 1], [1, 0]]
    texture: builtin:leaf
    forces:
      - {type: wind, strength: 2, velocity: {x: {param: wind}, y: -0.7}}
      - {type: turbulence, strength: 1.4, frequency: 0.5}
    render: {spinAxis: {x: [-1, 1], y: [-1, 1], z: 0.7}, tilt: {z: [0, 360]}}

  - name: leaves
    capacity: 100
    position: {x: -1.2, y: 2.9, z: 0.5}
    rate: {param: intensity, from: 0, to: 14}
    shape: {type: box, size: {x: 6.5, y: 0.3, z: 2}}
    lifetime: [5.5, 7]
    gravity: {y: [-1.2, -0.5]}
    size: [0.38, 0.68]
    palette: ["#f2b02e", "#ec7f22", "#d9501e", "#b52e1e", "#b9a634"]
    rotation: [0, 360]
    angularVelocity: [110, 240]
    flipX: 0.5
    opacityOverLife: [[0, 0], [0.06, 1], [0.9, 1], [1, 0]]
    velocityOverLife:
      x: [[0, 0.7, ease-in-out], [0.2, -0.7, ease-in-out], [0.4, 0.7, ease-in-out], [0.6, -0.7, ease-in-out], [0.8, 0.7, ease-in-out], [1, -0.7]]
    texture: builtin:leaf
    forces:
      - {type: wind, strength: 2, velocity: {x: {param: wind}, y: -0.7}}
      - {type: turbulence, strength: 1.4, frequency: 0.5}
    render: {spinAxis: {x: [-1, 1], y: [-1, 1], z: [-0.8, 0.8]}, tilt: {z: [0, 360]}, order: depth}
exports:
  - {name: sheet, format: sheet, size: {width: 384, height: 384}, fps: 24, seamless: true}
