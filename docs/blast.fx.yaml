version: 1
name: blast
dimensions: 2
duration: 2
emitters:
  - name: fireball
    bursts:
      - {time: 0, count: 32}
    shape: {type: sphere, radius: 0.2}
    lifetime: [0.6, 1]
    speed: [0, 5.5]
    size: [0.9, 1.6]
    rotation: [0, 360]
    opacity: 0.55
    gravity: {y: 2}
    drag: 5
    angularVelocity: [-60, 60]
    sizeOverLife: [[0, 0.35, ease-out], [0.35, 0.9], [1, 1]]
    opacityOverLife: [[0.45, 1], [1, 0]]
    colorOverLife: [[0, "#d5c2ff"], [0.2, "#939cff"], [0.6, "#4575f9"], [1, "#0f265a"]]
    texture: builtin:smoke
    frames: {columns: 4, rows: 4}
    frameSequence: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
    render: {blendFrames: true, additiveOverLife: [[0, 0.9], [0.5, 0.5], [1, 0]]}
  - name: flash
    bursts:
      - {time: 0, count: 2}
    lifetime: 0.4
    size: 4.5
    sizeOverLife: [[0, 0.5, ease-out], [0.2, 1]]
    opacityOverLife: [[0.12, 1, ease-out], [1, 0]]
    colorOverLife: [[0, "#fcf0ff"], [0.4, "#cbb4ff"], [1, "#6e91ff"]]
    texture: builtin:glow
    blend: additive
  - name: ring
    bursts:
      - {time: 0, count: 1}
    lifetime: 0.8
    size: 4.5
    sizeOverLife: [[0, 0.1, ease-out-strong], [1, 1]]
    opacityOverLife: [[0.4, 1], [1, 0]]
    colorOverLife: [[0, "#f9ecff"], [0.3, "#ccb8ff"], [1, "#8e9dff"]]
    texture: builtin:ring
    render: {additiveOverLife: [[0, 0.6], [0.35, 0]]}
  - name: sparks
    bursts:
      - {time: 0, count: 80}
    shape: {direction: random}
    lifetime: [0.5, 1.2]
    speed: [3, 9]
    size: [0.05, 0.1]
    velocity: {y: 1.5}
    gravity: {y: -5}
    drag: 2.5
    opacityOverLife: [[0.6, 1], [1, 0]]
    colorOverLife: [[0, "#fdeeff"], [0.3, "#dfbbff"], [1, "#558aff"]]
    render: {facing: velocity, stretch: 0.08, additiveOverLife: [[0, 0.6], [0.35, 0]]}
  - name: stars
    seed: 366658163
    smoothEmission: true
    bursts:
      - {time: 0.1, count: 60}
    shape: {type: circle, radius: 0.1}
    lifetime: [1, 1.5]
    speed: [3, 9]
    size: 0.7
    drag: 3
    sizeOverLife: [[0, 0, ease-out], [0.15, 1, ease-in-out], [1, 0]]
    opacityOverLife: [[0, 1], [1, 0]]
    colorOverLife: [[0, "#ffffff"], [1, "#00a8d4"]]
    texture: builtin:star
    blend: additive
exports:
  - {name: sheet, format: sheet, size: {width: 256, height: 256}}
  - {name: bundle, format: fxpack}
