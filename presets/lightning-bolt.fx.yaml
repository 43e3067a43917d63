version: 1
name: Lightning bolt
description: A forked arc that crackles between two points, and spits sparks where it strikes. Set the points "from" and "to".
tags: combat, magic, electric, beam, 3d
duration: 2
loop: true
prewarm: 2
seed: 2
camera:
  position: {y: 1.7, z: 6.2}
  target: {y: 1.2}
bloom: {threshold: 0.9, strength: 0.9, radius: 0.6}
parameters:
  - {name: from, type: point, point: {x: -1.8, y: 1.6}}
  - {name: to, type: point, point: {x: 1.4, y: 1.1}}
  - {name: colour, type: color, color: "#3850ff"}
emitters:
  # The halo and the core share a seed and their births, so they take one shape. The halo covers
  # what is behind it, so that the bolt shows by day.
  - name: halo
    seed: 1
    space: local
    position: {param: from}
    bursts: &strikes [{count: 1, interval: 0.25, cycles: 8}]
    capacity: 8
    lifetime: 0.25
    size: 0.34
    tint: {param: colour}
    opacity: 0.9
    sizeOverLife: &surge [[0, 1.35, ease-out], [0.5, 0.85], [1, 0.75]]
    render: &bolt
      mode: beam
      to: {param: to}
      segments: 56
      sag: [-0.3, 0.1]
      jitter: 0.7
      jitterRate: 16
      forks: 5
      smoothing: 2
      forkLength: [0.15, 0.35]
      forkAngle: [30, 60]
      widthOverLength: [[0, 0.5], [0.15, 1], [0.85, 1], [1, 0.6]]

  - name: strands
    space: local
    position: {param: from}
    rate: 14
    capacity: 16
    lifetime: [0.12, 0.26]
    size: [0.025, 0.045]
    tint: {param: colour}
    opacityOverLife: [1, 0.8, 0]
    render: {mode: beam, to: {param: to}, segments: 40, sag: [-0.45, 0.35], jitter: 0.55, jitterRate: 6, jitterGlide: 1}
    material: {intensity: 2}

  - name: core
    seed: 1
    space: local
    position: {param: from}
    bursts: *strikes
    capacity: 8
    lifetime: 0.25
    size: 0.06
    tint: "#e8f0ff"
    sizeOverLife: *surge
    render: {<<: *bolt, smoothing: 0}
    material: {intensity: 1.8}

  - name: source
    space: local
    position: {param: from}
    rate: 20
    lifetime: 0.15
    size: [0.6, 0.9]
    tint: {param: colour}
    opacityOverLife: [0.8, 0]
    texture: builtin:glow
    material: {intensity: 1.8}

  - name: glint
    space: local
    position: {param: from}
    rate: 20
    lifetime: 0.15
    size: [0.35, 0.55]
    rotation: [0, 360]
    tint: "#e8f0ff"
    opacityOverLife: [1, 0]
    texture: builtin:spark

  - name: strike
    space: local
    position: {param: to}
    rate: 20
    lifetime: 0.15
    size: [0.8, 1.2]
    tint: {param: colour}
    opacityOverLife: [0.8, 0]
    texture: builtin:glow
    material: {intensity: 1.8}

  - name: crackle
    space: local
    position: {param: to}
    rate: 36
    capacity: 16
    lifetime: [0.08, 0.16]
    size: 0.04
    tint: {param: colour}
    render:
      mode: beam
      to: {x: [-0.6, 0.6], y: [-0.6, 0.6], z: [-0.6, 0.6]}
      toSpace: particle
      segments: 10
      jitter: 0.18
      widthOverLength: [1, 0.1]
    material: {intensity: 3}

  - name: sparks
    position: {param: to}
    bursts: [{count: [8, 14], interval: 0.25, cycles: 8}]
    rate: 20
    shape: {direction: random}
    speed: [1.2, 4]
    gravity: {y: -5}
    drag: 3
    lifetime: [0.2, 0.5]
    size: [0.025, 0.05]
    tint: {param: colour}
    sizeOverLife: [[0.4, 1], [1, 0]]
    texture: builtin:dot
    render: {facing: velocity, stretch: 0.04}
    material: {intensity: 3}

  - name: flash
    space: local
    position: {param: to}
    bursts: *strikes
    lifetime: 0.25
    size: [0.8, 1.1]
    rotation: [0, 360]
    tint: "#e8f0ff"
    sizeOverLife: [[0, 1, ease-out], [1, 0.4]]
    texture: builtin:spark
exports:
  - {name: sheet, size: {width: 256, height: 128}, fps: 16}
