version: 1
name: Every module
duration: 2.5
loop: true
seed: 3
emitters:
  - name: everything
    position: {y: 1.5}
    positionOverTime: {x: [0, 1, 0], y: [0, 0.5], z: [[0, 0], [0.6, -1, ease-out], [1, 0]]}
    orientationOverTime: {x: [0, 40], y: [0, 360], z: [10, -10]}
    scaleOverTime: {x: [1, 2], y: [1, 0.5], z: [2, 1]}
    rate: 120
    rateOverTime: {keys: [0.2, 1, 0.5], multiplier: 1.5}
    ratePerUnit: 15
    smoothEmission: true
    bursts: [{time: 0.2, count: [5, 15], interval: 0.4, cycles: 4}]
    shape: {type: sphere, radius: 0.4}
    lifetime: [1, 1.6]
    speed: [1, 4]
    size: [0.1, 0.3]
    tint: ["#ffe0c0", "#c0e0ff"]
    palette: ["#ff4020", "#20ff80", "#4060ff"]
    gravity: {y: -9}
    drag: [0.1, 0.6]
    angularVelocity: [-200, 200]
    inheritVelocity: [0.2, 0.8]
    radialAcceleration: [-1, 2]
    tangentialAcceleration: [1, 3]
    orbit: [20, 60]
    radialSpeed: [-0.2, 0.4]
    sizeOverLife: [0.5, 1, 0.2]
    opacityOverLife: [1, 0.3]
    colorOverLife: ["#ffffff", "#ff8040"]
    speedOverLife: [1, 0.5]
    spinOverLife: [0, 2]
    dragOverLife: [0, 3]
    endSize: {x: [0.4, 0.6], y: 0.1}
    endTint: ["#802000", "#002080"]
    sizeBySpeed: [0.5, 2]
    colorBySpeed: ["#8080ff", "#ffffff"]
    fullSpeed: 6
    texture: builtin:flame
    frames: {columns: 4, rows: 4}
    frameSequence: [0, 1, 2, 3]
    otherSequences: [{frames: [4, 5, 6]}, {frames: [9, 8]}]
    startFrame: [0, 2]
    frameDuration: [0.05, 0.1]
    frameLoop: true
    flipX: 0.5
    flipY: 0.3
    forces:
      - {type: turbulence, strength: 3, frequency: 0.8, scroll: {y: 0.5}}
      - {type: wind, strength: 0.7, velocity: {x: 2, z: 1}, gust: 0.5, gustFrequency: 3, space: world}
      - {type: radial, strength: -2, position: {x: 1, y: 1}, minDistance: 0.3, killRadius: 0.25}
      - {type: radial, strength: 1, falloff: constant, volume: {type: sphere, position: {y: 1}, radius: 1.5, core: 0.2}}
      - {type: radial, strength: 4, falloff: linear, radius: 2}
      - {type: vortex, strength: [1, 2], axis: {x: 0.3, y: 1}, volume: {type: box, size: {x: 4, y: 3, z: 4}}}
    colliders:
      - {type: plane, normal: {x: 0.1, y: 1}, bounce: [0.3, 0.6], friction: 0.2, lifeLoss: 0.1, margin: 0.05}
      - {type: sphere, position: {x: 1, y: 0.4}, radius: 0.6, space: world}
      - {type: box, position: {x: -1, y: 0.3}, size: {x: 1, y: 0.6, z: 2}, orientation: {y: 30, z: 15}}
      - {type: plane, position: {z: -1.5}, normal: {z: 1}, kill: true}
    subEmitters:
      - {emitter: flash, event: birth, probability: 0.3, inheritPosition: false}
      - {emitter: embers, event: death, count: [1, 3], inheritVelocity: 0.5, inheritColor: true, inheritSize: true}
      - {emitter: embers, event: collision, probability: 0.5}
      - {emitter: wake, event: path, rate: 4, ratePerUnit: 1}
    events:
      - {name: lit, event: birth}
      - {name: thud, event: collision}
      - {name: out, event: death}
  - {name: flash, lifetime: 0.3, blend: screen}
  - {name: embers, lifetime: 0.5, speed: 1, shape: {type: sphere, radius: 0}}
  - {name: wake, lifetime: 0.3, capacity: 300, blend: multiply}
  - {name: late, start: 0.8, length: 0.7, rate: 40, speed: 1, lifetime: 2}
