version: 1
name: Comet
description: The player's comet, which burns brighter the faster it flies.
dimensions: 2
duration: 2
loop: true
parameters:
  - {name: heat, value: 0}
emitters:
  - name: tail
    capacity: 600
    rate: {param: heat, from: 60, to: 160}
    ratePerUnit: 30
    smoothEmission: true
    shape: {type: sphere, radius: 0.05}
    speed: [0.1, 0.4]
    lifetime: [0.35, 0.7]
    size: {param: heat, from: 0.4, to: 0.6}
    opacity: 0.25
    sizeOverLife: [[0, 1], [1, 0.2]]
    opacityOverLife: [[0, 1], [1, 0]]
    colorOverLife: [[0, "#ffc070"], [0.4, "#ff5a1e"], [1, "#701060"]]
    blend: additive

  - name: embers
    rate: {param: heat, from: 8, to: 70}
    smoothEmission: true
    shape: {type: sphere, radius: 0.1}
    speed: [0.3, 1.2]
    lifetime: [0.5, 1.1]
    gravity: {y: -1}
    size: [0.04, 0.08]
    tint: "#ffd890"
    opacityOverLife: [[0, 1], [1, 0]]
    blend: additive
