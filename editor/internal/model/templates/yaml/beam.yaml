# Lightning from the emitter to a point. Drag either end in the view.
space: local
position: {x: -1.5, y: 1.2} # 3D
position: {x: -1.5} # 2D
rate: 10
capacity: 16
lifetime: 0.25
size: 0.12
sizeOverLife: [[0, 1.2, ease-out], [1, 0.3]]
opacityOverLife: [[0.4, 1], [1, 0]]
tint: "#4a70ff"
render:
  mode: beam
  to: {x: 1.5, y: 1} # 3D
  to: {x: 1.5} # 2D
  segments: 40
  jitter: 0.55
  jitterRate: 10
  forks: 3
  widthOverLength: [[0, 0.5], [0.15, 1], [0.85, 1], [1, 0.5]]
material: {intensity: 4, intensityOverLife: [[0, 1, ease-out], [1, 0.3]]}
