# The sweep of a sword's blade, which lies along Y. It shows while the effect moves.
rate: 120
smoothEmission: true
lifetime: 0.2
size: 1.6
opacityOverLife: [[0.2, 1], [0.9, 0]]
colorOverLife: [[0, "#ffffff"], [0.3, "#80d0ff"], [1, "#2858ff"]]
blend: additive
render: {mode: ribbon, axis: {y: 1}, smoothing: 2, bandTexture: "builtin:sweep", erode: true, erosionSoftness: 0.4}
