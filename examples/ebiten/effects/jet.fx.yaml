version: 1
name: Jet
description: The exhaust of a hero who faces +X. The game flips it when he turns round.
dimensions: 2
pixelsPerUnit: 50
loop: true
emitters:
  - name: smoke
    position: {x: -0.45, y: -0.75}
    rate: 24
    smoothEmission: true
    velocity: {x: [-1.6, -0.8], y: [-1.8, -1]}
    drag: 2.5
    lifetime: [0.5, 0.8]
    size: [0.6, 0.9]
    rotation: [0, 360]
    tint: "#8890a4"
    sizeOverLife: [[0, 0.3, ease-out], [1, 1]]
    opacityOverLife: [[0, 0], [0.2, 0.35], [1, 0]]
    texture: builtin:smoke
    frames: {columns: 4, rows: 4}
    startFrame: [0, 8]
  - name: flame
    space: local
    priority: 2
    position: {x: -0.26, y: -0.24}
    rate: 70
    smoothEmission: true
    velocity: {x: [-1.3, -0.8], y: [-3.6, -2.8]}
    lifetime: [0.14, 0.22]
    size: {x: 0.34, y: 0.5}
    sizeOverLife: [1, 0.3]
    colorOverLife: [[0, "#b0e8ff"], [1, "#2050e0"]]
    opacityOverLife: [0.8, 0]
    texture: builtin:glow
    blend: additive
    render: {facing: velocity}
