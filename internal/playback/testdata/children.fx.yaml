version: 1
name: Children
duration: 1
loop: true
prewarm: 0.5
emitters:
  - name: rockets
    rate: 8
    smoothEmission: true
    capacity: 20
    position: {y: 1}
    shape: {type: sphere, radius: 0.3}
    speed: [1, 3]
    gravity: {y: -6}
    lifetime: [0.8, 1.3]
    size: [0.8, 1.2]
    sizeOverLife: [1, 0.5]
    angularVelocity: [180, 400]
    tint: ["#ff4020", "#2080ff"]
    colliders: [{type: plane, normal: {x: 0.2, y: 1}, bounce: 0.6}]
    subEmitters:
      - {emitter: flames, event: life, follow: true, inheritRotation: true, inheritSize: true}
      - {emitter: fins, event: life, follow: true, inheritRotation: true, dieWithParent: true, probability: 0.8}
      - {emitter: smoke, event: life, inheritRotation: true, inheritVelocity: 0.2}
      - {emitter: chips, event: collision, count: 4, alongNormal: true}
      - {emitter: chips, event: birth, count: 2, follow: true}
    render: {mode: mesh, mesh: "builtin:cone", facing: velocity, spinAxis: {y: 1}}

  - name: flames
    rate: 30
    shape: {type: cone, radius: 0.05}
    orientation: {z: 180}
    speed: [1, 2]
    lifetime: 0.3
    size: 0.2
    forces: [{type: wind, velocity: {x: 1}}]

  - name: fins
    space: local
    bursts: [{count: 2}]
    shape: {type: circle, radius: 0.4, from: edge, even: true}
    lifetime: infinite
    size: 0.1
    subEmitters: [{emitter: ribbons, event: life, inheritColor: true}]

  - name: ribbons
    ratePerUnit: 6
    lifetime: 0.4
    size: 0.05
    render: {mode: ribbon}

  - name: smoke
    rate: [10, 20]
    smoothEmission: true
    start: 0.1
    position: {y: -0.3}
    velocity: {x: 0.5}
    lifetime: 0.5
    size: 0.2

  - name: chips
    shape: {type: cone}
    speed: [1, 2]
    lifetime: 0.6
    size: 0.05
    render: {mode: trail}
