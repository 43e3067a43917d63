# A ball of flame that swells and cools.
bursts: [{time: 0, count: 32}] # once
bursts: [{time: 0, count: 32, interval: 1, cycles: infinite}] # loop
shape: {type: sphere, radius: 0.2}
lifetime: [0.6, 1]
speed: [0, 5.5]
size: [0.9, 1.6]
rotation: [0, 360]
opacity: 0.55
gravity: {y: 2}
drag: 5
angularVelocity: [-60, 60]
sizeOverLife: [[0, 0.35, ease-out], [0.35, 0.9], [1, 1]]
opacityOverLife: [[0.45, 1], [1, 0]]
colorOverLife: [[0, "#ffc078"], [0.2, "#ff7c26"], [0.6, "#e0400c"], [1, "#501004"]]
texture: builtin:smoke
frames: {columns: 4, rows: 4}
frameSequence: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
render: {blendFrames: true, additiveOverLife: [[0, 0.9], [0.5, 0.5], [1, 0]]}
