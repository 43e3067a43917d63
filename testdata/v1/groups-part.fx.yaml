version: 1
name: A linked part
duration: 0.3
camera: {height: 6}
parameters:
  - {name: force, value: 2, min: 0, max: 5}
emitters:
  - name: sparks
    bursts: [{count: 12}]
    shape: {type: sphere, radius: 0.1}
    speed: {param: force}
    size: 0.15
    lifetime: [0.5, 0.9]
    events: [{name: fizzle}]
  - name: glow
    position: {y: 0.2}
    emitters:
      - {name: core, space: local, rate: 10, size: 0.6, opacityOverLife: [[0, 1], [1, 0]], lifetime: 0.5}
