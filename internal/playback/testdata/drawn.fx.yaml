version: 1
name: Drawn
duration: 1.3
loop: true
emitters:
  - name: trails
    rate: 30
    smoothEmission: true
    speed: [2, 4]
    lifetime: [0.4, 1]
    size: 0.1
    shape: {type: cone, angle: 40}
    gravity: {y: -6}
    render:
      mode: trail
      withQuad: true
      points: 12
      interval: 1/45
      width: 0.7
      widthOverLength: [1.5, 0]
      opacityOverLength: [1, 0.2]
      colorOverLength: ["#ffffff", "#ff4000"]
      bandTexture: builtin:streak
      tileLength: 0.5
      scroll: 2
      smoothing: 2
      erode: true
      erosionSoftness: 0.2
  - {name: blade, rate: 40, smoothEmission: true, positionOverTime: {x: [0, 2]}, orientationOverTime: {z: [0, 170]}, render: {mode: ribbon, axis: {y: 1}}}
  - {name: smoke, rate: 20, space: local, speed: 1, size: 0.3, shape: {type: sphere}, render: {mode: ribbon}}
  - name: rubble
    rate: 20
    speed: 2
    render: {mode: mesh, mesh: "builtin:cone", backFaces: false, shading: 0.6, facing: emitter, tilt: {x: [0, 360]}, spinAxis: {y: [-1, 1]}, order: depth}
  - {name: sparks, rate: 20, speed: 5, render: {facing: velocity, stretch: 0.3, order: youngest-first, filter: nearest}}
  - {name: marks, rate: 20, render: {facing: plane, normal: {x: 1}, mipmaps: false}}
  - name: flames
    rate: 20
    frames: {columns: 2, rows: 2}
    frameSequence: [0, 1, 2, 3]
    render: {facing: upright, pivot: {y: -0.5}, blendFrames: true, additiveOverLife: [1, 0], erosionOverLife: [0, 1]}
  - {name: unseen, rate: 20, render: {mode: none}}
