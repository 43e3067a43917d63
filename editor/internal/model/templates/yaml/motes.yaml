# Specks that spiral inward and vanish at the centre, as a spell charges.
rate: 90
smoothEmission: true
space: local
shape: {type: sphere, radius: 1.5, from: edge} # 3D
shape: {type: circle, radius: 1.5, from: edge} # 2D
lifetime: 1.5
size: [0.06, 0.14]
orbit: [120, 220]
drag: 8
forces: [{type: radial, strength: -12, falloff: constant, killRadius: 0.2}]
opacityOverLife: [[0, 0], [0.25, 1]]
colorOverLife: [[0, "#4070ff"], [0.4, "#70d0ff"], [0.65, "#ffffff"]]
blend: additive
render: {facing: velocity, stretch: 0.06}
