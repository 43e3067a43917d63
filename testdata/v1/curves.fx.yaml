# Every curve, in each form and with each easing.
version: 1
name: Curves
duration: 2.5
camera: {position: {z: 14}}
emitters:
  - name: easings
    position: {x: -4.5, y: 4}
    rate: 60
    lifetime: 1
    velocity: {x: 9}
    size: 0.8
    sizeOverLife:
      - [0, 0.2, linear]
      - [0.1, 1, step]
      - [0.2, 0.2, ease-in]
      - [0.3, 1, ease-out]
      - [0.4, 0.2, ease-in-out]
      - [0.5, 1, ease-in-strong]
      - [0.6, 0.2, ease-out-strong]
      - [0.7, 1, ease-in-out-strong]
      - [0.8, 0.2, [0.2, 1.4, 0.7, 0.9]]
      - [0.95, 1]
    opacityOverLife: 0.8
    colorOverLife: [[0, "#f00", ease-out], [0.4, "#ff0", step], [0.6, "#0ff", [0.4, 0, 0.6, 1]], [1, "#0000ff80"]]
  - name: over life
    position: {x: -4.5, y: 2}
    rate: 20
    lifetime: 1.5
    velocity: {x: 8}
    size: 0.5
    texture: builtin:square
    angularVelocity: [90, 180]
    drag: 0.5
    thrust: 2
    sizeOverLife: {x: [0, 1, 0.5], y: {keys: [[0, 0.1], [1, 0.5]], multiplier: 2}}
    opacityOverLife: [0, 1, 1, 0.2]
    colorOverLife: ["#fff", "#8f4", "#084"]
    speedOverLife: {keys: [1, 0.5], multiplier: 1.2}
    spinOverLife: [1, -1]
    dragOverLife: [[0.25, 0], [0.75, 2]]
    thrustOverLife: {keys: 0.5, multiplier: 3}
  - name: carried
    position: {x: -4.5}
    rate: 40
    lifetime: 1.5
    size: 0.3
    sizeOverLife: {keys: [1, 0.25], multiplier: 2}
    colorOverLife: "#f8c"
    velocityOverLife: {x: 4, y: [2, -2, 2], z: [0, 1]}
    accelerationOverLife: {x: [0, 4], y: [[0, -1], [1, 1]], z: -1}
  - name: by speed
    position: {x: -3, y: -4}
    rate: 50
    lifetime: 1.2
    shape: {type: cone, radius: 0.1}
    speed: [4, 7]
    maxSpeed: 6
    gravity: {y: -9}
    size: 0.4
    sizeBySpeed: [0.3, 1]
    colorBySpeed: ["#04f", "#fff", "#f40"]
    fullSpeed: 6
  - name: over time
    position: {x: 1, y: -3}
    rate: 80
    ratePerUnit: 10
    smoothEmission: true
    inheritVelocity: 0.3
    shape: {type: box, size: {x: 0.8, y: 0.2, z: 0.4}}
    speed: 1
    size: 0.2
    rateOverTime: [0.5, 1, 0.25]
    lifetimeOverTime: [1, 0.6]
    positionOverTime: {x: [0, 3], y: [0, 1, 0], z: [[0.5, 0, step], [0.6, 1]]}
    orientationOverTime: {x: [0, 30], y: [0, 90], z: [-45, 45]}
    scaleOverTime: {x: [1, 2], y: [1, 3], z: [2, 1]}
