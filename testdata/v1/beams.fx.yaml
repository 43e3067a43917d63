# Every key and choice of beams.
version: 1
name: Beams
duration: 2
loop: true
camera: {position: {y: 1, z: 9}, target: {y: 0.5}}
parameters:
  - {name: power, value: 1, min: 0, max: 4}
  - {name: target, type: point, point: {x: 3, y: 2.5}}
emitters:
  - name: bolt
    space: local
    position: {x: -3, y: 2}
    rate: 6
    capacity: 16
    lifetime: 0.4
    size: 0.15
    tint: "#8af"
    render:
      mode: beam
      to: {param: target}
      segments: 30
      jitter: {param: power, from: 0.5, to: 1}
      jitterRate: 8
      jitterGlide: 0.5
      forks: 3
      forkLength: [0.2, 0.3]
      forkAngle: 50
      forkWidth: 0.8
  - name: rope
    position: {x: -3, y: 0.5}
    bursts: [{count: 1}]
    capacity: 4
    lifetime: 2
    size: 0.2
    tint: "#fb6"
    render: {mode: beam, to: {x: 1, y: 0.5}, toSpace: world, segments: 6, sag: 1.2, smoothing: 2, bandTexture: "builtin:dot", tileLength: 0.3, scroll: 1}
  - name: rays
    position: {x: 2.5, y: -0.5}
    rate: 20
    capacity: 32
    lifetime: 0.5
    size: 0.1
    tint: "#8f8"
    render: {mode: beam, to: {x: [-1, 1], y: [-1, 1]}, toSpace: particle, segments: 4, sag: [-0.2, 0.2], widthOverLength: [1, 0]}
