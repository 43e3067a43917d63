version: 1
name: Flat
dimensions: 2
duration: 3
fixedTimeStep: 1/50
maxStepsPerTick: 20
interpolate: false
emitters:
  - {name: cone, rate: 70, shape: {type: cone, angle: 40}, speed: [2, 3], gravity: {y: -4}}
  - {name: circle, rate: 70, space: local, orientation: {z: 100}, shape: {type: circle}, speed: 1}
  - {name: box, rate: 70, shape: {type: box}, lifetime: infinite, capacity: 33}
  - {name: off, enabled: false, rate: 70}
