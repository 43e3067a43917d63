# Every way of drawing.
version: 1
name: Drawn
loop: true
camera: {position: {x: 3, y: 3, z: 16}}
emitters:
  - {name: backdrop, position: {x: -1, y: 4.5, z: -0.1}, minAlive: 1, lifetime: infinite, size: {x: 10, y: 0.8}, tint: "#468", texture: "builtin:square", render: {facing: emitter}}
  - {name: alpha, position: {x: -5, y: 4.5}, rate: 4, speed: 0.5, size: 1.5, tint: "#f80", blend: alpha, render: {mode: quad, facing: camera, order: oldest-first, additiveOverLife: [1, 0]}}
  - {name: additive, position: {x: -2.5, y: 4.5}, rate: 4, speed: 0.5, size: 1.5, tint: "#f80", blend: additive, render: {mipmaps: false}}
  - {name: multiply, position: {y: 4.5}, rate: 4, speed: 0.5, size: 1.5, tint: "#f80", blend: multiply, render: {order: youngest-first}}
  - {name: screen, position: {x: 2.5, y: 4.5}, rate: 4, speed: 0.5, size: 1.5, tint: "#f80", blend: screen, render: {filter: nearest}}
  - {name: unseen, position: {x: 5, y: 4.5}, rate: 4, render: {mode: none}}

  - {name: velocity, position: {x: -5, y: 2}, rate: 20, speed: 1, size: 0.15, shape: {direction: random}, render: {facing: velocity, stretch: 0.4}}
  - {name: upright, position: {x: -2.5, y: 1.5}, rate: 4, texture: "builtin:leaf", shape: {type: circle}, render: {facing: upright, pivot: {y: -0.5}, order: depth}}
  - {name: plane, position: {y: 2}, rate: 2, size: 2, sizeOverLife: [0, 1], texture: "builtin:ring", render: {facing: plane, normal: {x: 0.3, y: 1}, filter: linear}}
  - {name: tumbling, position: {x: 2.5, y: 2}, rate: 6, speed: 1, size: 0.5, angularVelocity: 200, texture: "builtin:square", shape: {direction: random}, render: {tilt: {x: [0, 60], z: 10}, spinAxis: {x: [-1, 1], y: 1}}}
  - {name: eroded, position: {x: 5, y: 2}, rate: 2, size: 2, speed: 0.5, texture: "builtin:noise", render: {erosionOverLife: [0, 1], erosionSoftness: 0.2}}

  - {name: cube, position: {x: -5, y: -1}, minAlive: 1, size: 1.3, angularVelocity: 60, render: {mode: mesh, mesh: "builtin:cube", backFaces: false, shading: 0.7, spinAxis: {x: 1, y: 1}}}
  - {name: sphere, position: {x: -2.5, y: -1}, minAlive: 1, size: 1.5, render: {mode: mesh, mesh: "builtin:sphere", backFaces: false, shading: 1}}
  - {name: cone, position: {y: -1}, minAlive: 1, size: 1.5, texture: "builtin:noise", render: {mode: mesh, mesh: "builtin:cone", facing: emitter}}
  - {name: ring, position: {x: 2.5, y: -1}, minAlive: 1, size: 2, texture: "builtin:line", render: {mode: mesh, mesh: "builtin:ring"}}
  - {name: arc, position: {x: 5, y: -1}, minAlive: 1, size: 2, texture: "builtin:sweep", render: {mode: mesh, mesh: "builtin:arc"}}

  - name: trails
    position: {x: -4, y: -5}
    rate: 5
    speed: 5
    gravity: {y: -8}
    size: 0.4
    shape: {spread: 30}
    render:
      mode: trail
      points: 12
      interval: 1/20
      width: 0.6
      widthOverLength: [1, 0.3]
      opacityOverLength: [1, 1, 0]
      colorOverLength: ["#fff", "#08f"]
      smoothing: 2
      withQuad: true
  - name: ribbon
    position: {x: -1, y: -4}
    rate: 20
    velocity: {x: 3, y: [-0.3, 0.3]}
    size: 0.6
    render: {mode: ribbon, bandTexture: "builtin:lightning", tileLength: 1.5, scroll: 2}
  - name: blade
    position: {x: 4.5, y: -4}
    orientationOverTime: {z: [0, 1000]}
    rate: 30
    lifetime: 0.6
    size: 1.3
    tint: "#8f8"
    render: {mode: ribbon, axis: {y: 1}, bandTexture: "builtin:sweep", erode: true, opacityOverLength: [1, 0]}
