# A soft column that rises, spreads and thins.
rate: 14
shape: {type: cone, radius: 0.15, angle: 14}
lifetime: [2, 2.8]
speed: [0.9, 1.4]
size: [1.2, 1.9]
rotation: [0, 360]
opacity: [0.35, 0.6]
gravity: {x: 0.15, y: 0.1}
drag: 0.4
angularVelocity: [-30, 30]
sizeOverLife: [[0, 0.3, ease-out], [1, 1]]
opacityOverLife: [[0, 0], [0.12, 1, ease-in-out], [1, 0]]
colorOverLife: [[0, "#b4b0ac"], [1, "#747c88"]]
texture: builtin:smoke
frames: {columns: 4, rows: 4}
frameSequence: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
