# A ring that races outwards, thins, and bends what lies behind it.
bursts: [{time: 0, count: 1}] # once
bursts: [{time: 0, count: 1, interval: 1, cycles: infinite}] # loop
lifetime: 0.9
size: 6
tint: "#ffb060"
sizeOverLife: [[0, 0.1, ease-out-strong], [1, 1]]
opacityOverLife: [[0.3, 1], [1, 0]]
texture: builtin:ramp-middle
blend: additive
render:
  mode: ring
  facing: plane # 3D
  ring:
    inner: {radius: 0.45, radiusOverLife: [[0, 0.4], [1, 1]]}
material:
  intensity: 2
  mask: {texture: "builtin:cloud", strength: 0.8, uv: {tiling: {x: 6, y: 0.3}, scroll: {y: 0.5}}}
  distortion: {strength: 0.03, opacity: 1, uv: {tiling: {x: 6, y: 0.5}}}
