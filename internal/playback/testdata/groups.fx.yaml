version: 1
name: Groups
duration: 0.7
loop: true
parameters:
  - {name: power, value: 1, min: 0, max: 5}
  - {name: team, type: color, color: "#f80"}
emitters:
  - name: placed
    seed: 3
    position: {x: [0, 1], y: 0.5}
    orientation: {x: 20, z: [10, 50]}
    scale: {param: power, from: 0.5, to: 2}
    tint: {param: team}
    start: 0.1
    emitters:
      - {name: stream, rate: 12, speed: 1, lifetime: 0.6, gravity: {y: -1}, subEmitters: [{emitter: impact, inheritRotation: true, inheritVelocity: 0.5}]}
      - name: quick
        timeScale: 1.7
        duration: 0.5
        loop: true
        hold: {start: 0.1, end: 0.3, skip: true}
        emitters:
          - {name: ring, space: local, bursts: [{time: 0.15, count: 4}], shape: {type: ring}, speed: 1, lifetime: 2}
  - name: impact
    effect: part.fx.yaml
    trigger: hit
    set: {force: {param: power}}
    overrides: {sparks.drag: 2}
  - {name: alone, effect: part.fx.yaml, position: {x: -2}}
