# Rising air that makes whatever is behind it shimmer. Keep it last in the list.
rate: 10
shape: {type: cone, radius: 0.3, angle: 10}
lifetime: [1.2, 1.8]
speed: [0.8, 1.4]
size: [1.4, 2]
tint: "#ffd8b0"
opacityOverLife: [[0, 0], [0.15, 1], [1, 0]]
material:
  distortion: {strength: 0.015, opacity: 0.03, uv: {offset: {x: [0, 1]}, scroll: {y: 0.6}}}
