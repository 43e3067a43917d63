# Hot streaks that fly out and fall.
bursts: [{time: 0, count: 80}] # once
bursts: [{time: 0, count: 80, interval: 1, cycles: infinite}] # loop
shape: {direction: random}
lifetime: [0.5, 1.2]
speed: [3, 9]
size: [0.05, 0.1]
velocity: {y: 1.5}
gravity: {y: -5}
drag: 2.5
opacityOverLife: [[0.6, 1], [1, 0]]
colorOverLife: [[0, "#fff4d0"], [0.3, "#ffc050"], [1, "#ff4010"]]
render: {facing: velocity, stretch: 0.08, additiveOverLife: [[0, 0.6], [0.35, 0]]}
