version: 1
name: Part
duration: 0.3
parameters:
  - {name: force, value: 2, min: 0, max: 5}
emitters:
  - {name: sparks, bursts: [{count: 3}], shape: {type: sphere}, speed: {param: force}, lifetime: 0.9}
  - name: glow
    position: {y: 0.2}
    emitters:
      - {name: core, space: local, rate: 10, lifetime: 0.8}
