version: 1
duration: 3
emitters:
  - name: coins
    rate: 30
    smoothEmission: true
    shape: {type: mesh, mesh: builtin:torus, size: {x: 2, y: 1, z: 3}, align: true}
    speed: [1, 4]
    lifetime: [0.6, 1.4]
    gravity: {y: -9}
    angularVelocity: 120
    colliders: [{position: {y: -0.6}}]
    arrive: {at: {x: [2, 3], y: 4}}
    subEmitters:
      - {emitter: glints, event: death, inheritVelocity: 0.3, inheritRotation: true}
      - {emitter: motes, event: life, follow: true, inheritRotation: true}
  - name: glints
    position: {y: 0.2}
    lifetime: 0.4
  - name: motes
    rate: 8
    position: {x: 0.3}
    lifetime: 0.5
    gravity: {y: [-3, -1]}
    gravitySpace: world
    arrive: {at: {y: 1}, ease: {between: [[0, 1], [0, -0.2, 1]]}, space: world}
  - name: smoke
    space: local
    rate: 20
    scale: {x: 2}
    orientationOverTime: {z: [0, 200]}
    shape: {type: mesh, mesh: builtin:cube, vertices: true}
    speed: 0.5
    gravity: {y: 2}
    accelerationOverLife: {x: [0, 1]}
    gravitySpace: world
