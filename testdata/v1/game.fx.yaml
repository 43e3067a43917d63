# What a game steers: parameters, a trigger, a hold, and its own tick.
version: 1
name: Game
duration: 1.5
fixedTimeStep: off
camera: {position: {z: 12}}
hold: {start: 0.25, end: 0.75}
parameters:
  - {name: heat, type: number, value: 1.5, min: 0.5, max: 4}
  - {name: team, type: color, color: "#ff4020"}
  - {name: target, type: point, point: {x: -2, y: 1, z: 0.5}}
emitters:
  - name: embers
    space: world
    position: {x: -3, y: -2}
    rate: {param: heat, from: 20, to: 120}
    lifetime: 1.5
    speed: {param: heat}
    size: {param: heat, from: 0.2, to: 0.4}
    gravity: {y: {param: heat, from: 0, to: -2}}
    tint: {param: team}
    shape: {type: cone, radius: 0.2}
  - name: marker
    position: {param: target}
    scale: {param: heat, from: 0.3, to: 0.8}
    rate: 60
    size: 0.2
    shape: {type: sphere, from: edge}
  - name: hit
    position: {x: 2, y: -2}
    bursts:
      - {time: 0.1, count: {param: heat, from: 10, to: 50}, interval: 0.2, cycles: 2, trigger: hit}
    speed: [1, 2]
    size: 0.3
    shape: {direction: random}
    gpu: true
  - {name: outro, position: {x: 2, y: 2}, start: 0.8, rate: 40, lifetime: 2, speed: 0.7, size: 0.3, tint: "#4f8", shape: {direction: random}}
