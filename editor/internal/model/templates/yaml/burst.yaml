# A puff of stars, all at once and in every direction.
bursts: [{time: 0, count: 70}] # once
bursts: [{time: 0, count: 70, interval: 1, cycles: infinite}] # loop
shape: {direction: random}
lifetime: [0.6, 1.1]
speed: [2, 7]
size: [0.2, 0.5]
rotation: [0, 90]
palette: ["#ffd860", "#ff70b0", "#70d8ff"]
drag: 3.5
angularVelocity: [-120, 120]
sizeOverLife: [[0, 1, ease-in], [1, 0]]
texture: builtin:star
blend: additive
