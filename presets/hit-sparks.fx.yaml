version: 1
name: Hit sparks
description: Steel on steel. The sparks cool as they slow and skip along the floor; the trigger "hit" strikes again.
tags: combat, impact, sparks, metal
duration: 0.5
seed: 3
camera:
  position: {x: -0.1, y: 1.85, z: 7.1}
  target: {x: -0.1, y: 0.7}
parameters:
  - {name: power, value: 0.6}
emitters:
  - name: glow
    position: {y: 1}
    bursts: [{time: 0, count: 1}, {time: 0, count: 1, trigger: hit}]
    lifetime: 0.3
    size: 2.6
    tint: "#ff7a1c"
    opacityOverLife: [[0, 0.8, ease-out], [1, 0]]
    texture: builtin:glow
  - name: sparks
    position: {y: 1}
    bursts:
      - {time: 0, count: {param: power, from: 15, to: 110}}
      - {time: 0, count: {param: power, from: 15, to: 110}, trigger: hit}
    shape: {direction: fixed, spread: 125}
    speed: [2, 9]
    gravity: {y: -11}
    drag: 2.2
    lifetime: [0.5, 1.4]
    size: [0.04, 0.11]
    sizeOverLife: [[0.6, 1], [1, 0]]
    colorBySpeed: [[0, "#d02808"], [0.3, "#ff7010"], [0.65, "#ffa020"], [1, "#ffd868"]]
    fullSpeed: 6
    texture: builtin:dot
    colliders:
      - {type: plane, bounce: [0.35, 0.7], friction: 0.15, margin: 0.02}
    render: {facing: velocity, stretch: 0.1}
  - name: spikes
    position: {y: 1}
    bursts: [{time: 0, count: 9}, {time: 0, count: 9, trigger: hit}]
    orientation: {x: 90}
    shape: {type: circle, radius: 0.05, direction: outward}
    speed: [2, 5]
    lifetime: [0.1, 0.18]
    size: {x: [0.2, 0.35], y: [1, 2.1]}
    sizeOverLife: {x: [1, 0], y: [[0, 0.6, ease-out], [1, 1]]}
    colorOverLife: [[0, "#ffc850"], [1, "#ff7010"]]
    texture: builtin:streak
    render: {facing: velocity, pivot: {y: -0.4}}
  - name: flash
    position: {y: 1}
    bursts: [{time: 0, count: 1}, {time: 0, count: 1, trigger: hit}]
    lifetime: 0.16
    size: 2.8
    rotation: [-25, 25]
    sizeOverLife: [[0, 0.7, ease-out], [0.2, 1], [1, 0.1]]
    colorOverLife: [[0, "#ffffff"], [1, "#ffd060"]]
    texture: builtin:spark
exports:
  - {name: sheet, format: sheet, size: {width: 192, height: 192}, fps: 24, to: 1.25, supersample: 2, fit: true}
