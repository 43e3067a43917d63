version: 1
name: ends
dimensions: 2
loop: true
emitters:
  - name: whirl
    rate: 80
    shape: {type: circle, radius: [1, 2], from: edge}
    lifetime: [0.5, 1.5]
    size: 0.2
    rotation: [-30, 30]
    tint: "#c08040"
    tintVariance: "#60402010"
    orbit: [40, 90]
    endRadius: [0, 3]
    endTint: "#204080"
    endTintVariance: ["#102030", "#40404080"]
    endRotation: [180, 360]
