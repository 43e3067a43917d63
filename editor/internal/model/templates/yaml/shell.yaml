# A sphere of drifting hexagons, clear in the middle and lit at the rim.
position: {y: 0.8} # 3D
bursts: [{time: 0, count: 1}]
capacity: 8
lifetime: DURATION
size: 3
tint: "#2890ff"
opacityOverLife: [[0, 0], [0.04, 1], [0.96, 1], [1, 0]]
blend: additive
render: {mode: mesh, mesh: "builtin:sphere", backFaces: false, facing: emitter}
material:
  intensity: 3
  softness: 0.2
  detail: {texture: "builtin:hexagons", strength: 0.8, uv: {tiling: {x: 5, y: 3}, scroll: {x: 0.1, y: 0.05}}}
  fresnel: {power: 1.5, color: "#70d0ff", strength: 1.5, opacity: 0.9}
