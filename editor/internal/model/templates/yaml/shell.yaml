# A sphere of drifting hexagons, clear in the middle and lit at the rim.
bursts: [{time: 0, count: 1}]
capacity: 8
lifetime: DURATION
size: 3
tint: "#38a8ff"
opacityOverLife: [[0, 0], [0.04, 1], [0.96, 1], [1, 0]]
texture: builtin:hexagons
blend: additive
render: {mode: mesh, mesh: "builtin:sphere"}
material:
  intensity: 2
  uv: {tiling: {x: 4, y: 2}, scroll: {x: 0.1, y: 0.05}}
  fresnel: {power: 1.5, color: "#90e0ff", opacity: 0.85}
