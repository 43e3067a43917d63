version: 1
loop: true
emitters:
  - name: stones
    space: local
    orientationOverTime: {y: [0, 90]}
    rate: 150
    shape: {type: sphere}
    speed: [0, 3]
    lifetime: 1.5
    gravity: {y: -9}
    colliders: [{game: true, bounce: 0.3, friction: 0.3, margin: 0.05}, {type: sphere, radius: 0.4, position: {y: -1}}]
