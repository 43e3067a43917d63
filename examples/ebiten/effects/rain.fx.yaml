version: 1
name: Rain
description: A shower that is wider than the screen. Its drops splash on the game's tiles, and a budget thins them first.
dimensions: 2
pixelsPerUnit: 50
loop: true
prewarm: 1
emitters:
  - name: drops
    priority: -1
    position: {x: 0.8, y: 0.5}
    rate: 420
    smoothEmission: true
    shape: {type: line, length: 28}
    velocity: {x: -2, y: [-15, -12]}
    size: {x: 0.06, y: [0.4, 0.7]}
    opacity: [0.4, 0.8]
    tint: ["#4f82ba", "#9cc4ea"]
    colliders: [{type: plane, game: true, position: {y: -8}, kill: true}]
    subEmitters: [{emitter: splashes, event: collision, count: [2, 3]}]
    render: {facing: velocity, pivot: {y: 0.4}}
  - name: splashes
    priority: -2
    shape: {direction: fixed, spread: 55}
    speed: [1.4, 2.8]
    lifetime: [0.18, 0.3]
    gravity: {y: -14}
    size: [0.06, 0.1]
    tint: ["#6b9fd4", "#bcdcf8"]
    opacityOverLife: [[0.6, 1], [1, 0]]
