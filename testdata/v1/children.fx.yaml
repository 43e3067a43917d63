version: 1
name: Children
duration: 2
loop: true
camera: {position: {y: 2, z: 7}, target: {y: 1.3}}
emitters:
  - name: rockets
    rate: 4
    capacity: 12
    position: {y: 0.5}
    shape: {type: cone, angle: 35}
    speed: [3.5, 5]
    gravity: {y: -8}
    lifetime: [1.3, 1.7]
    size: [0.8, 1.2]
    angularVelocity: 500
    colliders: [{type: plane, normal: {x: 0.2, y: 1}, bounce: 0.6}]
    subEmitters:
      - {emitter: flames, event: life, follow: true, inheritRotation: true, inheritSize: true}
      - {emitter: fins, event: life, follow: true, inheritRotation: true, dieWithParent: true}
      - {emitter: chips, event: collision, count: 6, alongNormal: true}
    render: {mode: none, facing: velocity, spinAxis: {y: 1}}

  - name: flames
    rate: 40
    shape: {direction: fixed, toward: {y: -1}, spread: 10}
    speed: [1, 2]
    lifetime: 0.25
    size: 0.2
    tint: "#ff9020"

  - name: fins
    space: local
    bursts: [{count: 2}]
    shape: {type: circle, radius: 0.2, from: edge, even: true}
    lifetime: infinite
    size: 0.1
    subEmitters: [{emitter: ribbons, event: life}]

  - name: ribbons
    rate: 40
    smoothEmission: true
    lifetime: 0.4
    size: 0.06
    tint: "#40b0ff"
    render: {mode: ribbon}

  - name: chips
    shape: {type: cone}
    speed: [1, 2]
    lifetime: 0.6
    size: 0.08
    tint: "#80ff80"
