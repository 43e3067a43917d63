version: 1
name: Shaped motion
duration: 3
emitters:
  - name: arms
    rate: 60
    smoothEmission: true
    bursts: [{time: 0.5, count: 12}]
    positionOverTime: {x: [[0, 0, step], [0.41, 2]]}
    shape: {type: circle, from: edge, even: true, evenCount: 3}
    speed: [1, 4]
    maxSpeed: 2.5
    velocityOverLife: {x: [0, 1], y: [2, -1], z: [1, 0]}
    accelerationOverLife: {x: [-3, 3], y: [0, -9], z: [2, 0]}
    forces: [{type: turbulence, strength: 4, octaves: 3}]
    subEmitters: [{emitter: eddies, count: 2}]
  - {name: eddies, lifetime: 0.5, speed: 1, orbit: 200, radialAcceleration: -1, shape: {type: line, even: true}}
