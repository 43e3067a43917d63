version: 1
name: Aligned
dimensions: 2
duration: 3
emitters:
  - {name: wheel, rate: 70, shape: {type: circle, turn: [80, 100]}, speed: 2, aligned: true, rotation: 10}
