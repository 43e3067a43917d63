# A bright glow that is gone in a moment.
bursts: [{time: 0, count: 2}] # once
bursts: [{time: 0, count: 2, interval: 1, cycles: infinite}] # loop
lifetime: 0.4
size: 4.5
sizeOverLife: [[0, 0.5, ease-out], [0.2, 1]]
opacityOverLife: [[0.12, 1, ease-out], [1, 0]]
colorOverLife: [[0, "#fff4d8"], [0.4, "#ffb050"], [1, "#ff5a18"]]
texture: builtin:glow
blend: additive
