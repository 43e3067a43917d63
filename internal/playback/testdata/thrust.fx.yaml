version: 1
name: Thrust and brakes
duration: 3
emitters:
  - name: skid
    rate: 40
    shape: {direction: random}
    speed: [1, 4]
    gravity: {y: -2}
    thrust: [-6, 3]
    thrustOverLife: [0.5, 2]
