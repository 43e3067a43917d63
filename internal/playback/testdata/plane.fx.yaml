version: 1
name: Modules in the plane
dimensions: 2
duration: 3
emitters:
  - name: swirl
    rate: 90
    shape: {type: ring, arc: 270}
    lifetime: 1.5
    speed: [1, 2]
    gravity: {y: -5}
    orbit: 40
    tangentialAcceleration: 2
    forces: [{type: turbulence, strength: 4, scroll: {z: 1}}, {type: vortex}, {type: wind}]
    colliders:
      - {type: plane, position: {y: -1.5}, bounce: 0.1, friction: 0.4}
      - {type: sphere, position: {x: 1.5, y: -1}, radius: 0.5}
      - {type: box, position: {x: -1.5, y: -1}, orientation: {z: 30}}
  - {name: outline, rate: 30, speed: 1, shape: {type: rectangle, from: edge, spread: 30}}
  - {name: dome, rate: 30, speed: 1, shape: {type: hemisphere}}
  - {name: scatter, rate: 30, speed: 1, shape: {type: line, direction: random}}
