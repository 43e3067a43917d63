# Comets, each with a tail along its path.
rate: 12
shape: {type: cone, radius: 0.05, angle: 35}
lifetime: [1.2, 1.6]
speed: [3.5, 5]
size: [0.12, 0.2]
gravity: {y: -5}
opacityOverLife: [[0.7, 1], [1, 0]]
colorOverLife: [[0, "#d8fff0"], [0.4, "#50f0b0"], [1, "#2090ff"]]
blend: additive
render: {mode: trail, points: 16, widthOverLength: [1, 0.2], withQuad: true}
