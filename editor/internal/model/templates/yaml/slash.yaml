# The crescent of a sword stroke, which sweeps round and wears away.
bursts: [{time: 0, count: 1}] # once
bursts: [{time: 0, count: 1, interval: 1, cycles: infinite}] # loop
lifetime: 0.35
size: 3
rotation: -70
angularVelocity: 900
spinOverLife: [[0, 1, ease-out], [1, 0.1]]
sizeOverLife: [[0, 0.8, ease-out], [1, 1]]
colorOverLife: [[0, "#ffffff"], [0.4, "#a0e0ff"], [1, "#3070ff"]]
texture: builtin:sweep
blend: additive
render: {mode: mesh, mesh: "builtin:arc", erosionOverLife: [[0.3, 0], [1, 1]], erosionSoftness: 0.7}
