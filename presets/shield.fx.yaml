version: 1
name: Shield
description: A bubble of force with circling charges. Fire the trigger "hit" to make it flare.
tags: magic, support, loop, 3d
duration: 2
loop: true
prewarm: 2
seed: 2
camera:
  position: {y: 2.6, z: 4.4}
  target: {y: 1}
parameters:
  - {name: colour, type: color, color: "#14a8f0"}
  - {name: strength, value: 1}
emitters:
  - name: footing
    space: local
    rate: 1.5
    lifetime: 2
    size: 3
    tint: {param: colour}
    sizeOverLife: [[0, 0.45, ease-out], [1, 1]]
    opacityOverLife: [0, 0.6, 0.3, 0]
    texture: builtin:ring
    render: {facing: plane}

  - name: bubble
    space: local
    position: &centre {y: 1.1}
    rate: 2
    lifetime: 2
    size: 2.8
    opacity: {param: strength, from: 0.15, to: 0.65}
    tint: {param: colour}
    opacityOverLife: [0, 1, 0]
    texture: builtin:bubble

  - name: sheen
    space: local
    position: *centre
    rate: 1
    lifetime: 2
    size: 2.76
    opacity: {param: strength, from: 0.1, to: 0.4}
    opacityOverLife: [0, 1, 0]
    texture: builtin:bubble
    blend: additive

  - name: shimmer
    space: local
    position: *centre
    rate: 2
    lifetime: 2
    size: 2.35
    angularVelocity: [40, 70]
    tint: {param: colour}
    opacityOverLife: [0, 0.22, 0]
    texture: builtin:line
    render: {mode: mesh, mesh: "builtin:sphere", facing: emitter, tilt: {x: [-70, 70], z: [-70, 70]}, spinAxis: {y: 1}, backFaces: false}

  - name: charges
    space: local
    position: *centre
    orientation: {z: 28}
    rate: 2
    shape: &belt {type: circle, radius: 1.4, from: edge}
    orbit: 260
    lifetime: 1.5
    size: 0.13
    tint: {param: colour}
    opacityOverLife: [0, 1, 1, 1, 0]
    render: &streak {mode: trail, points: 16, smoothing: 1, widthOverLength: [1, 0.1], withQuad: true}

  - name: countercharges
    space: local
    position: *centre
    orientation: {z: -35}
    rate: 2
    shape: *belt
    orbit: -220
    lifetime: 1.5
    size: 0.09
    tint: "#b0ecff"
    opacityOverLife: [0, 1, 1, 1, 0]
    render: *streak

  - name: glints
    space: local
    position: *centre
    rate: 14
    bursts:
      - {count: 30, trigger: hit}
    shape: {type: sphere, radius: 1.25, from: edge}
    orbit: 25
    lifetime: [0.5, 0.9]
    size: [0.15, 0.5]
    sizeOverLife: [[0, 0, ease-out], [0.25, 1], [1, 0]]
    texture: builtin:star

  - name: flare
    space: local
    position: *centre
    bursts:
      - {count: 2, trigger: hit}
    lifetime: 0.35
    size: 3.2
    sizeOverLife: [[0, 0.87, ease-out], [1, 1]]
    opacityOverLife: [1, 0]
    colorOverLife: ["#ffffff", "#70d8ff"]
    texture: builtin:bubble
exports:
  - {name: sheet, size: {width: 192, height: 192}, fps: 20, seamless: true}
