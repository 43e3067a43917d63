version: 1
name: Smoke column
description: Thick smoke that billows up from a smouldering wreck and leans with the wind.
tags: smoke, fire, wind, loop, 3d
duration: 4
loop: true
prewarm: 4
seed: 9
camera:
  position: {x: 1.1, y: 4.1, z: 11.3}
  target: {x: 1.1, y: 3.95}
parameters:
  - {name: wind, value: 0.9, min: -4, max: 4}
  - {name: color, type: color, color: "#ffffff"}
emitters:
  - name: soot
    capacity: 110
    rate: 26
    shape: {type: cone, radius: 0.18, angle: 9}
    lifetime: [2.8, 3.7]
    speed: [1.7, 2.4]
    size: [2.4, 3.6]
    rotation: [0, 360]
    opacity: 0.8
    gravity: {y: 0.95}
    angularVelocity: [-35, 35]
    sizeOverLife: [[0, 0.18], [0.3, 0.55], [1, 1]]
    opacityOverLife: [[0, 0], [0.04, 1], [0.45, 0.8, ease-in-out], [1, 0]]
    colorOverLife: [[0, "#c8501c"], [0.1, "#4c3c3a"], [0.4, "#48484e"], [1, "#6c727e"]]
    tint: {param: color}
    texture: builtin:smoke
    frames: {columns: 4, rows: 4}
    frameSequence: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
    flipX: 0.5
    forces:
      - {type: turbulence, strength: 0.4, frequency: 0.55, octaves: 2, scroll: {y: 0.5, z: 1.2}}
      - {type: wind, strength: 0.6, velocity: {x: {param: wind}}, gust: 0.4, gustFrequency: 0.5}
    render: {blendFrames: true, order: depth}

  - name: billows
    capacity: 50
    rate: 11
    shape: {type: cone, radius: 0.18, angle: 9}
    lifetime: [2.4, 3.4]
    speed: [1.7, 2.4]
    size: [1.5, 2.7]
    rotation: [0, 360]
    opacity: 0.6
    gravity: {y: 0.95}
    angularVelocity: [-35, 35]
    sizeOverLife: [[0, 0.18], [0.3, 0.55], [1, 1]]
    opacityOverLife: [[0, 0], [0.04, 1], [0.45, 0.8, ease-in-out], [1, 0]]
    colorOverLife: [[0, "#ff9038"], [0.13, "#806c64"], [0.4, "#8c8c92"], [1, "#a4aab6"]]
    tint: {param: color}
    texture: builtin:smoke
    frames: {columns: 4, rows: 4}
    frameSequence: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
    flipX: 0.5
    forces:
      - {type: turbulence, strength: 0.6, frequency: 0.55, octaves: 2, scroll: {y: 0.5, z: 1.2}}
      - {type: wind, strength: 0.6, velocity: {x: {param: wind}}, gust: 0.4, gustFrequency: 0.5}
    render: {blendFrames: true, order: depth}

  - name: smoulder
    capacity: 10
    position: {y: 0.15}
    rate: 8
    lifetime: [0.5, 0.9]
    size: [1.1, 1.6]
    opacity: 0.35
    tint: "#ff6018"
    opacityOverLife: [[0, 0, ease-in-out], [0.4, 1, ease-in-out], [1, 0]]
    texture: builtin:glow
    blend: additive

  - name: cinders
    capacity: 30
    rate: 10
    shape: {type: cone, radius: 0.2, angle: 22}
    lifetime: [1, 2.2]
    speed: [1.5, 3]
    size: [0.05, 0.11]
    sizeOverLife: [[0, 1, ease-in], [1, 0]]
    colorOverLife: [[0, "#ffd070"], [0.6, "#ff5414"]]
    forces:
      - {type: turbulence, strength: 2.5}
      - {type: wind, strength: 0.6, velocity: {x: {param: wind}}}
exports:
  - name: sheet
    format: sheet
    size: {height: 256}
    fps: 15
    seamless: true
    fit: true
