# One band through all the particles, which are born round a circle.
rate: 60
smoothEmission: true
shape: {type: circle, radius: 0.9, from: edge, even: true, evenCount: 60}
lifetime: 1.8 # 3D
lifetime: 0.8 # 2D
size: 0.35
velocity: {y: 1.1} # 3D
sizeOverLife: [[0, 0.2, ease-out], [0.15, 1], [1, 0.1]]
opacityOverLife: [[0.4, 1], [1, 0]]
colorOverLife: [[0, "#ffe8ff"], [0.3, "#d070ff"], [1, "#5040ff"]]
blend: additive
render: {mode: ribbon}
