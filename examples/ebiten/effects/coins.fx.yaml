version: 1
name: Coins
description: Coins leap out, and reach the counter 0.8 s later. Each reports its arrival.
dimensions: 2
pixelsPerUnit: 50
duration: 0.3
parameters:
  - {name: counter, type: point, point: {x: 3, y: 4}}
emitters:
  - name: coins
    priority: 3
    bursts: [{count: 2, cycles: 5, interval: 0.05}]
    shape: {direction: fixed, spread: 60}
    speed: [5, 9]
    drag: 4
    lifetime: 0.8
    arrive: {at: {param: counter}, space: world}
    size: 0.42
    tint: ["#ffdc50", "#ffc030"]
    texture: builtin:coin
    frames: {columns: 8, rows: 1}
    frameSequence: [0, 1, 2, 3, 4, 5, 6, 7]
    startFrame: [0, 7]
    frameDuration: 0.05
    frameLoop: true
    subEmitters: [{emitter: glints, event: death}]
    events: [{name: coin arrived, event: death}]
  - name: glints
    lifetime: 0.2
    size: 1
    rotation: [0, 90]
    sizeOverLife: [1, 0]
    tint: "#ffe890"
    texture: builtin:spark
    blend: additive
