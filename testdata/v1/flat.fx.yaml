# Two dimensions: emission, orbits, ends and frames.
version: 1
name: Flat
dimensions: 2
duration: 2.5
pixelsPerUnit: 32
fixedTimeStep: 0.0125
interpolate: false
camera: {height: 10}
emitters:
  - name: arrows
    seed: 12
    position: {x: -3, y: 3}
    bursts:
      - {time: 0, count: 8, interval: 0.4, cycles: infinite}
      - {time: 0.25, count: [2, 4], interval: 0.3, cycles: 3}
    shape: {type: circle, radius: 0.5, from: edge, even: true, turn: 45}
    speed: 2
    thrust: -1.5
    aligned: true
    rotation: 5
    size: {x: 0.7, y: [0.2, 0.3]}
    texture: builtin:streak
    palette: ["#f40", "#ffcc00", "#0f8c"]
  - name: whirl
    position: {y: 3}
    space: local
    rate: [50, 70]
    shape: {type: ring, radius: 1.3, innerRadius: 1}
    orbit: 180
    endRadius: [0, 0.3]
    size: 0.3
    endSize: {x: 0.1, y: 0.05}
    tint: "#40a0ff"
    tintVariance: "#30303000"
    endTint: ["#fff", "#f0f"]
    endTintVariance: "#00400020"
  - name: spiral
    position: {x: 3, y: 3}
    start: 0.2
    length: 1.9
    rate: 60
    shape: {type: circle, radius: 0.3}
    radialSpeed: 0.4
    radialAcceleration: -0.5
    tangentialAcceleration: [1.5, 2.5]
    size: 0.25
    endRotation: [90, 180]
    texture: builtin:square
    opacity: [0.4, 0.8]
  - {name: replacing, position: {x: -3, y: -1}, rate: 40, capacity: 15, overflow: replace-oldest, speed: 3, size: 0.3, shape: {spread: 20}}
  - {name: dropping, position: {x: -1, y: -1}, rate: 40, capacity: 15, overflow: drop, speed: 2, size: 0.3, shape: {type: cone, radius: 0.3}}
  - {name: topped up, position: {x: 1}, minAlive: 20, lifetime: [0.2, 0.6], size: 0.3, shape: {type: rectangle, size: [1, 1.4]}}
  - name: endless
    position: {x: 3}
    bursts:
      - {count: 30}
    lifetime: infinite
    size: 0.2
    shape: {type: sphere, radius: 0.8}
    forces:
      - {type: vortex, position: {x: 3}, strength: 0.1}
      - {type: turbulence, strength: 0.2, scroll: {z: 1}}
  - name: coins
    position: {x: -4, y: -2.5}
    rate: 6
    velocity: {x: 5, y: [-0.2, 0.2]}
    lifetime: 1.5
    size: 0.7
    texture: builtin:coin
    frames: {columns: 8, rows: 1}
    frameSequence: [0, 1, 2, 3, 4, 5, 6, 7]
    otherSequences:
      - {frames: [7, 5, 3, 1]}
    startFrame: [0, 3]
    frameDuration: [0.05, 0.1]
    frameLoop: true
    flipX: 0.5
    flipY: 0.25
  - name: flames
    position: {x: -4, y: -4}
    rate: 4
    velocity: {x: 5}
    lifetime: 1.5
    size: 1.2
    tint: ["#ff8020", "#ffd060c0"]
    texture: builtin:flame
    frames: {columns: 4, rows: 4}
    frameSequence: [0, 4, 8, 12]
    render: {blendFrames: true}
