version: 1
name: Turned
dimensions: 2
duration: 3
emitters:
  - {name: flashes, rate: 70, orientationOverTime: {z: [0, 500]}, shape: {spread: 20}, speed: 2, inheritRotation: true, rotation: 10}
