# Every export setting, and a hold that is left at once.
version: 1
name: Exports
dimensions: 2
duration: 1
loop: true
camera: {height: 6}
hold: {start: 0.2, end: 0.9, skip: true}
emitters:
  - {name: smoke, rate: 12, speed: 1.5, tint: "#48c", shape: {spread: 25}, opacityOverLife: [1, 0]}
  - {name: light, rate: 12, speed: 2, size: 0.5, positionOverTime: {x: [-0.5, 0.5]}, tint: "#f80", blend: additive, shape: {spread: 50}}
exports:
  - name: grid
    format: sheet
    path: out/grid.png
    size: {width: 32, height: 48}
    fps: 8
    from: 0.25
    to: 1
    alpha: straight
    filter: linear
    supersample: 2
    rectangle: {x: 0.1, y: 1, width: 3, height: 3.6}
    pivot: {x: 0.1, y: -0.2}
    sheet: {layout: grid, columns: 2, padding: 2, bleed: false, powerOfTwo: true, json: false, godot: godot3}
  - {name: packed, size: {width: 32}, fps: 8, alpha: split, fit: true, sheet: {layout: packed, maxSize: 64, godot: godot4}}
  - {name: premultiplied, size: {height: 24}, fps: 8, alpha: premultiplied, sheet: {godot: none}}
  - {name: frames, format: frames, size: {width: 24}, fps: 6, filter: nearest}
  - {name: gif, format: gif, size: {width: 32}, fps: 10, seamless: true, background: "#102030"}
  - {name: apng, format: apng, size: {width: 32}, fps: 10, rectangle: {x: 0, y: 1, width: 2, height: 4}}
  - {name: mp4, format: mp4, size: {width: 32, height: 32}, fps: 10}
  - {name: webm, format: webm, size: {width: 32, height: 32}, fps: 10}
  - {name: game, format: fxpack}
