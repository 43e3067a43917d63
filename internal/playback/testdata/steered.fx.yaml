version: 1
name: Steered
duration: 1.2
hold: {start: 0.2, end: 0.7, skip: true}
parameters:
  - {name: power, value: 2, min: 1, max: 5}
  - {name: team, type: color, color: "#ff8000"}
  - {name: target, type: point, point: {x: 1, y: 2}}
emitters:
  - name: exhaust
    rate: {param: power, from: 30, to: 200}
    rateOverTime: [0.5, 1, 0.2]
    ratePerUnit: 10
    smoothEmission: true
    inheritVelocity: 0.4
    shape: {type: cone}
    speed: {param: power}
    lifetime: 2
    tint: {param: team}
    forces: [{type: radial, strength: -3, falloff: constant, position: {param: target}}]
    colliders: [{type: plane, position: {y: -0.5}, space: world}]
  - name: halo
    space: local
    shape: {type: ring}
    lifetime: 2
    orbit: 90
    gravity: {y: -1}
    bursts:
      - {time: 0.1, count: [8, 12], interval: 0.1, cycles: 2, trigger: hit}
      - {time: 0.3, count: 4}
      - {time: 0.9, count: 20}
    colliders: [{type: plane, position: {y: -0.5}, space: world}]
