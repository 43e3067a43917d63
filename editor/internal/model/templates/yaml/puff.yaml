# A cloud that bursts out, hangs and breaks up with a hard edge.
bursts: [{time: 0, count: 24}] # once
bursts: [{time: 0, count: 24, interval: 1, cycles: infinite}] # loop
shape: {type: sphere, radius: 0.2}
lifetime: [0.7, 1.1]
speed: [1.5, 6]
size: [0.9, 1.6]
rotation: [0, 360]
tint: ["#9c98a4", "#ffffff"]
gravity: {y: 1.5}
drag: 5
angularVelocity: [-40, 40]
sizeOverLife: [[0, 0.3, ease-out-strong], [1, 1]]
colorOverLife: [[0, "#f0e8e0"], [1, "#787488"]]
texture: builtin:smoke
frames: {columns: 4, rows: 4}
frameSequence: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
flipX: 0.5
render: {blendFrames: true, erosionOverLife: [[0, 0.1, ease-in], [1, 1]]}
