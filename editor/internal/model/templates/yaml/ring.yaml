# A shock wave that spreads and fades.
bursts: [{time: 0, count: 1}] # once
bursts: [{time: 0, count: 1, interval: 1, cycles: infinite}] # loop
lifetime: 0.8
size: 4.5
sizeOverLife: [[0, 0.1, ease-out-strong], [1, 1]]
opacityOverLife: [[0.4, 1], [1, 0]]
colorOverLife: [[0, "#fff0d0"], [0.3, "#ffb460"], [1, "#ff7a30"]]
texture: builtin:ring
render:
  facing: plane # 3D
  additiveOverLife: [[0, 0.6], [0.35, 0]]
