# Exports as pixel art, and with a count of frames.
version: 1
name: Pixel art
dimensions: 2
emitters:
  - name: smoke
    bursts: [{count: 9}]
    lifetime: [0.5, 0.7]
    shape: {type: circle, radius: 0.15}
    speed: [1.2, 2.2]
    drag: 4
    size: [0.5, 0.8]
    sizeOverLife: [0.5, 1, 1.1]
    rotation: [0, 360]
    texture: builtin:cloud
    colorOverLife: ["#ffe080", "#f07030", "#d5d4df", "#a9a8bdc0", "#7d7a9600"]
exports:
  - name: palette
    size: {width: 32, height: 32}
    frames: 8
    palette: pixel-art.hex
    shading: 0.8
    dither: 0.5
    outline: "#1a1626"
  - {name: threshold, size: {width: 32, height: 32}, fps: 10, alphaThreshold: 0.4}
