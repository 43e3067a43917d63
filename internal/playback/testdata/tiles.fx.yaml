version: 1
dimensions: 2
loop: true
emitters:
  - name: sparks
    rate: 150
    priority: 2
    minQuality: medium
    smoothEmission: true
    shape: {type: circle, radius: 0.2}
    speed: [1, 12]
    lifetime: 1.5
    gravity: {y: -9}
    colliders: [{game: true, bounce: 0.4, friction: 0.2, margin: 0.02, lifeLoss: 0.1}]
    subEmitters: [{emitter: chips, event: collision, alongNormal: true}]
  - {name: chips, minQuality: high, speed: 1, lifetime: 0.2}
