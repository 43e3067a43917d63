# A jet of drops that rise and fall.
rate: 220
smoothEmission: true
shape: {type: cone, radius: 0.04, angle: 13}
lifetime: [1.2, 1.5]
speed: [4.4, 5.4]
size: [0.06, 0.13]
gravity: {y: -7}
opacityOverLife: [[0.7, 1], [1, 0]]
colorOverLife: [[0, "#e0f6ff"], [0.4, "#58b4ff"], [1, "#2860e0"]]
blend: additive
render: {facing: velocity, stretch: 0.03}
