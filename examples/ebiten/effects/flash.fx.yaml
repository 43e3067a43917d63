version: 1
name: Flash
description: A shot along +X. It is local, so it stays on a gun that turns.
dimensions: 2
pixelsPerUnit: 30
duration: 0.1
emitters:
  - name: glow
    space: local
    priority: 2
    bursts: [{count: 1}]
    position: {x: 0.6}
    lifetime: 0.14
    size: {x: 3.4, y: 2.4}
    tint: "#ff7018"
    opacityOverLife: [0.6, 0]
    texture: builtin:glow
    blend: additive
  - name: blast
    space: local
    priority: 2
    bursts: [{count: 4}]
    shape: {direction: fixed, toward: {x: 1}, spread: 10}
    speed: [0.5, 2]
    lifetime: [0.08, 0.12]
    size: {x: [0.6, 1], y: [1.6, 2.6]}
    colorOverLife: [[0, "#ffe8a0"], [1, "#f05010"]]
    opacityOverLife: [[0.5, 1], [1, 0]]
    texture: builtin:flame
    frames: {columns: 4, rows: 4}
    startFrame: [0, 15]
    blend: additive
    render: {facing: velocity, pivot: {y: -0.42}}
