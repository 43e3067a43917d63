version: 1
name: Portal
description: An upright gateway whose bright rim spirals into a dark eye.
tags: magic, loop, 2d
dimensions: 2
duration: 2
loop: true
prewarm: 2
seed: 11
camera: {height: 4.4}
parameters:
  - {name: colour, type: color, color: "#3c78ff"}
emitters:
  - name: aura
    rate: 3
    lifetime: 2
    size: {x: 3.7, y: 4.4}
    tint: {param: colour}
    opacityOverLife: [0, 0.6, 0]
    texture: builtin:glow

  - name: void
    space: local
    scale: &oval {x: 0.75}
    rate: 60
    shape: {type: circle, radius: 1.1}
    orbit: 70
    lifetime: 1.2
    size: [1.1, 1.5]
    tint: "#0c0630"
    opacityOverLife: [0, 1, 1, 0]

  - name: mist
    space: local
    scale: *oval
    rate: 70
    shape: {type: circle, radius: 1.45, from: edge, even: true, evenCount: 7}
    orbit: [90, 150]
    radialSpeed: [-0.3, 0]
    lifetime: [0.9, 1.3]
    size: [0.55, 0.95]
    rotation: [0, 360]
    angularVelocity: 120
    tint: {param: colour}
    opacityOverLife: [0, 0.8, 0.5, 0]
    texture: builtin:smoke
    frames: {columns: 4, rows: 4}
    startFrame: [0, 7]
    render: {additiveOverLife: 0.25}

  - name: spiral
    space: local
    scale: *oval
    rate: 24
    shape: {type: circle, radius: 1.4, from: edge}
    orbit: [170, 230]
    endRadius: 0.05
    lifetime: [1.2, 1.7]
    size: [0.07, 0.2]
    tint: {param: colour}
    sizeOverLife: [1, 0.8, 0.2]
    opacityOverLife: [0, 1, 1, 0.8, 0]
    blend: additive
    render: {mode: trail, points: 16, widthOverLength: [0.2, 1, 0.6, 0]}

  - name: rim
    space: local
    scale: *oval
    rate: 28
    shape: {type: ring, radius: 1.52, innerRadius: 1.34}
    orbit: [220, 340]
    lifetime: [0.6, 1]
    size: [0.05, 0.15]
    tint: ["#70d8ff", "#ffffff"]
    opacityOverLife: [0, 1, 1, 0]
    render: {mode: trail, points: 10, smoothing: 2, widthOverLength: [0.2, 1, 0.6, 0]}

  - name: sparks
    space: local
    scale: *oval
    rate: 36
    shape: {type: circle, radius: 1.5, from: edge, turn: 70}
    speed: [0.4, 1.4]
    drag: 1.5
    lifetime: [0.5, 0.9]
    size: [0.04, 0.09]
    tint: {param: colour}
    opacityOverLife: [0, 1, 1, 0]
    forces:
      - {type: vortex, strength: 4}
    render: {mode: trail, points: 5, withQuad: true}

  - name: eye
    rate: 3
    lifetime: 1
    size: [0.7, 1]
    tint: "#b8e8ff"
    opacityOverLife: [0, 0.8, 0]
    texture: builtin:glow
    blend: additive
exports:
  - {name: sheet, size: {width: 192, height: 192}, fps: 20, seamless: true}
