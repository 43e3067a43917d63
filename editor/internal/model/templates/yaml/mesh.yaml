# Solid chunks that tumble through the air.
rate: 16
shape: {type: cone, radius: 0.1, angle: 28}
lifetime: [1.1, 1.4]
speed: [3.5, 5]
size: [0.12, 0.28]
rotation: [0, 360]
tint: ["#b07848", "#f0c890"]
gravity: {y: -7}
angularVelocity: [150, 400]
sizeOverLife: [[0.8, 1], [1, 0]]
render: {mode: mesh, backFaces: false, shading: 0.7, spinAxis: {x: [-1, 1], y: [-1, 1], z: [-1, 1]}, order: depth}
