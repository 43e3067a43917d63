version: 1
name: Pixel fire
description: A five-colour fire whose squares climb a pixel grid, one cell at each step.
tags: fire, pixel art, retro, loop, 2d
dimensions: 2
duration: 2
loop: true
prewarm: 2
seed: 4
pixelsPerUnit: 10
fixedTimeStep: 1/16
interpolate: false
camera:
  position: {y: 1.3, z: 5}
  target: {y: 1.3}
  height: 3.2
parameters:
  - {name: embers, value: 1}
emitters:
  - name: embers
    capacity: 20
    position: {y: 0.85}
    rate: 7
    shape: {type: line, length: 0.9, even: true, evenCount: 10}
    lifetime: [0.6, 1.1]
    size: 0.1
    opacity: {param: embers}
    velocity: {y: 1.6}
    colorOverLife: [[0, "#ffc830", step], [0.5, "#f87818", step], [0.8, "#d82c18", step]]
    velocityOverLife: {x: [[0, 0, step], [0.5, 1.6, step], [0.6, 0, step], [0.8, -1.6, step], [0.9, 0]]}
    texture: builtin:square
    render: {filter: nearest}

  - name: rim
    capacity: 300
    position: {y: 0.35}
    rate: 224
    shape: {type: line, length: 1.3, even: true, evenCount: 14}
    lifetime: [0.2, 0.5]
    size: 0.1
    velocity: {y: 1.6}
    colorOverLife: [[0, "#d82c18", step], [0.8, "#801c28", step]]
    texture: builtin:square
    render: {filter: nearest}

  - name: flanks
    capacity: 300
    position: {y: 0.15}
    rate: 192
    shape: {type: line, length: 1.1, even: true, evenCount: 12}
    lifetime: [0.5, 0.85]
    size: 0.1
    velocity: {y: 1.6}
    colorOverLife: [[0, "#d82c18", step], [0.85, "#801c28", step]]
    texture: builtin:square
    render: {filter: nearest}

  - name: body
    capacity: 300
    position: {y: 0.05}
    rate: 128
    shape: {type: line, length: 0.7, even: true, evenCount: 8}
    lifetime: [0.85, 1.25]
    size: 0.1
    velocity: {y: 1.6}
    colorOverLife: [[0, "#d82c18", step], [0.8, "#801c28", step]]
    texture: builtin:square
    render: {filter: nearest}

  - name: tongue
    capacity: 300
    position: {y: 0.85}
    rate: 64
    shape: {type: line, length: 0.3, even: true, evenCount: 4}
    lifetime: [0.5, 0.9]
    size: 0.1
    positionOverTime: {x: [[0, 0, step], [0.125, 0.1, step], [0.25, 0.2, step], [0.3125, 0.1, step], [0.375, 0, step], [0.4375, -0.1, step], [0.5625, 0, step], [0.625, 0.1, step], [0.6875, 0, step], [0.75, -0.1, step], [0.8125, -0.2, step], [0.9375, -0.1, step]]}
    velocity: {y: 1.6}
    colorOverLife: [[0, "#d82c18", step], [0.8, "#801c28", step]]
    texture: builtin:square
    render: {filter: nearest}

  - name: orange
    capacity: 300
    position: {y: 0.25}
    rate: 160
    shape: {type: line, length: 0.9, even: true, evenCount: 10}
    lifetime: [0.35, 0.7]
    size: 0.1
    velocity: {y: 1.6}
    colorOverLife: [[0, "#f87818", step]]
    texture: builtin:square
    render: {filter: nearest}

  - name: lick
    capacity: 300
    position: {y: 0.55}
    rate: 64
    shape: {type: line, length: 0.3, even: true, evenCount: 4}
    lifetime: [0.45, 0.8]
    size: 0.1
    positionOverTime: {x: [[0, 0, step], [0.125, 0.1, step], [0.375, 0, step], [0.4375, -0.1, step], [0.5625, 0, step], [0.625, 0.1, step], [0.75, -0.1, step], [0.9375, 0, step]]}
    velocity: {y: 1.6}
    colorOverLife: [[0, "#ffc830", step], [0.55, "#f87818", step]]
    texture: builtin:square
    render: {filter: nearest}

  - name: yellow
    capacity: 300
    position: {y: 0.15}
    rate: 96
    shape: {type: line, length: 0.5, even: true, evenCount: 6}
    lifetime: [0.45, 0.8]
    size: 0.1
    velocity: {y: 1.6}
    colorOverLife: [[0, "#ffc830", step], [0.7, "#f87818", step]]
    texture: builtin:square
    render: {filter: nearest}

  - name: core
    capacity: 300
    position: {y: 0.25}
    rate: 64
    shape: {type: line, length: 0.3, even: true, evenCount: 4}
    lifetime: [0.2, 0.55]
    size: 0.1
    velocity: {y: 1.6}
    colorOverLife: [[0, "#fff8c8", step], [0.7, "#ffc830", step]]
    texture: builtin:square
    render: {filter: nearest}
exports:
  - name: sheet
    format: sheet
    size: {width: 20, height: 32}
    fps: 16
    seamless: true
    filter: nearest
    rectangle: {x: 0, y: 1.5, width: 2, height: 3.2}
