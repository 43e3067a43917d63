version: 1
name: Ageing
duration: 2
parameters:
  - {name: team, type: color, color: "#40c0ff"}
emitters:
  - name: shards
    rate: 12
    position: {x: -2}
    lifetime: 1.5
    speed: 1
    size: 0.3
    sizeOverTime: [0.5, 1.5]
    speedOverTime: {between: [[1, 0], [1, 2]]}
    tintOverTime: ["#ff8040", {param: team}]
    rotationOverLife: {between: [[0, 90], [0, -90]]}
    positionOverLife: {x: {between: [[0, 1, 0], [0, -1, 0]]}, y: [-1, 0.5], z: [0, 0.5]}
    render: {mode: mesh, shading: 0.6, tiltVelocity: {x: [-90, 90], y: 120}}
  - name: frame
    bursts: [{count: 1}]
    position: {x: 0.5}
    lifetime: 2
    size: {x: 1, y: 2, z: 0.5}
    sizeOverLife: {x: [0.5, 1], y: [1, 0.5], z: [1, 2]}
    render:
      mode: none
      facing: emitter
      tiltOverLife: {x: [0, 40], y: [0, 90], z: {between: [[0, 20], [0, 40]]}}
    subEmitters:
      - {emitter: rays, event: birth, count: 6, follow: true, inheritSize: true, inheritRotation: true, inheritStretch: true}
  - name: rays
    shape: {type: sphere, radius: 0.5}
    lifetime: 2
    size: {x: 0.2, y: 1}
    render: {facing: axis, tilt: {x: [0, 360], z: [0, 360]}}
  - name: wave
    bursts: [{count: 1}]
    position: {x: 2.5}
    lifetime: 2
    size: 2
    texture: builtin:square
    render:
      mode: ring
      ring:
        inner: {radius: 0.1, color: "#ff000000"}
        outer: {color: "#ffffff00"}
        middle: {position: [0.7, 0.9], positionOverLife: [0.5, 1], color: "#ffd060", colorOverLife: ["#ffffff", {param: team}]}
