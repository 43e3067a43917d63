version: 1
name: Hit
description: Sparks fly back from a shot along +X, and skip on the game's tiles.
dimensions: 2
pixelsPerUnit: 50
duration: 0.1
emitters:
  - name: sparks
    priority: 1
    bursts: [{count: 18}]
    position: {x: -0.06}
    shape: {direction: fixed, toward: {x: -1}, spread: 75}
    speed: [2, 9]
    gravity: {y: -14}
    lifetime: [0.3, 0.9]
    size: [0.07, 0.12]
    sizeOverLife: [[0.6, 1], [1, 0]]
    colorOverLife: [[0, "#ffe890"], [1, "#ff5010"]]
    blend: additive
    colliders: [{type: plane, game: true, position: {y: -1}, bounce: 0.45, friction: 0.2, margin: 0.02}]
    render: {facing: velocity, stretch: 0.04}
  - name: flash
    priority: 2
    bursts: [{count: 1}]
    lifetime: 0.14
    size: 1.4
    rotation: [0, 90]
    sizeOverLife: [[0, 0.7, ease-out], [0.2, 1], [1, 0.1]]
    tint: "#ffe0a0"
    texture: builtin:spark
    blend: additive
