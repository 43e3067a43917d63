# Forces, colliders, sub-emitters and events.
version: 1
name: Forces
duration: 2.5
seed: 7
camera: {position: {y: 2, z: 16}}
emitters:
  - name: blown
    position: {x: -5, y: 2}
    rate: 80
    lifetime: 1.5
    speed: 2
    size: 0.2
    forces:
      - {type: turbulence, strength: [3, 4], frequency: 0.7, octaves: 3, scroll: {y: 0.5}}
      - type: wind
        strength: 2
        velocity: {x: 3, y: 0.5}
        gust: 0.6
        gustFrequency: 2
        space: world
        volume: {type: box, position: {x: -4, y: 4}, size: {x: 5, y: 2, z: 4}, core: 0.25}
  - name: pulled
    position: {y: 3}
    rate: 120
    size: 0.2
    tint: "#6cf"
    shape: {type: sphere, radius: 1.3, from: edge}
    forces:
      - {type: radial, position: {y: 3}, strength: -4, falloff: inverse-square, minDistance: 0.6, killRadius: 0.3, space: effect}
      - {type: radial, position: {x: 1, y: 3}, strength: 3, falloff: linear, radius: 1.5}
      - {type: radial, position: {y: 6}, strength: -0.5, falloff: constant}
  - name: whirled
    position: {x: 4, y: 3}
    rate: 120
    size: 0.2
    tint: "#c8f"
    shape: {type: line, length: 2}
    forces:
      - {type: vortex, position: {x: 4, y: 3}, strength: 2, axis: {y: 0.3, z: 1}, minDistance: 0.4, volume: {type: sphere, position: {x: 4, y: 3}, radius: 2}}
  - name: rain
    position: {x: -3}
    rate: 80
    lifetime: 2
    size: 0.2
    tint: "#fc4"
    gravity: {y: -14}
    angularVelocity: 90
    shape: {type: line, length: 4}
    colliders:
      - {type: plane, position: {y: -4}, normal: {x: 0.1, y: 1}, bounce: [0.3, 0.4], friction: 0.3, lifeLoss: 0.1, margin: 0.1, space: world}
      - {type: sphere, position: {x: -4, y: -2}, radius: 0.6, kill: true, space: effect}
      - {type: box, position: {x: -2, y: -2}, size: {x: 1.5, y: 0.4, z: 3}, orientation: {z: -20}}
    subEmitters:
      - {emitter: sparks, event: collision, probability: 0.3}
    events:
      - {name: fell, event: birth}
      - {name: landed, event: collision}
  - name: rockets
    position: {x: 3, y: -4}
    rate: 5
    lifetime: 0.6
    speed: 6
    size: 0.6
    tint: "#f55"
    shape: {spread: 20}
    subEmitters:
      - {emitter: sparks, event: birth, count: 3, inheritPosition: false}
      - {emitter: sparks, event: death, count: [15, 20], inheritVelocity: 0.2, inheritColor: true}
      - {emitter: smoke, event: path, rate: 10, ratePerUnit: 3, inheritSize: true}
    events:
      - {name: bang, event: death}
  - {name: sparks, lifetime: 0.5, speed: [1, 2], size: 0.15, shape: {direction: random}}
  - {name: smoke, lifetime: 0.5, size: 0.5, opacity: 0.4}
