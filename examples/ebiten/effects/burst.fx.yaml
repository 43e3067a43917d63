version: 1
name: Burst
description: A caught star breaks into shards, and each scores as it pops.
dimensions: 2
duration: 0.1
loop: false
parameters:
  - {name: hue, type: color}
emitters:
  - name: shards
    rate: 0
    bursts: [{count: 20}]
    shape: {type: sphere, radius: 0.05}
    speed: [2, 4.5]
    drag: 2
    gravity: {y: -1.5}
    lifetime: [0.6, 1.1]
    size: 0.09
    tint: {param: hue}
    blend: additive
    render: {mode: trail, points: 16, withQuad: true}
    subEmitters: [{emitter: pops, event: death, count: 1, inheritColor: true}]
    events: [{name: pop, event: death}]

  - name: pops
    rate: 0
    speed: 0
    lifetime: 0.3
    size: 0.4
    sizeOverLife: [[0, 1], [1, 0]]
    texture: builtin:star
    blend: additive
