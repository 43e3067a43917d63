version: 1
name: Motion
duration: 3
hold: {start: 0.5, end: 1.5}
parameters:
  - {name: purse, type: point, point: {x: 2, y: 3}}
  - {name: power, value: 0.5}
  - {name: team, type: color}
emitters:
  - name: coins
    rate: 20
    bursts: [{count: 10, trigger: hit}]
    shape: {type: sphere, radius: 0.3}
    speed: [1, 3]
    size: {param: power, from: 0.1, to: 0.3}
    tint: {param: team}
    gravity: {y: -4}
    arrive: {at: {param: purse}, space: world}
    events: [{name: arrived, event: death}]
  - name: homing
    space: local
    rate: 15
    orientation: {z: 40}
    speed: 2
    size: 0.15
    tint: "#60c0ff"
    gravity: {y: [-3, -2]}
    gravitySpace: world
    arrive: {at: {x: [-3, -2], y: 2}, ease: [0, -0.1, 1], space: effect}
    render: {facing: velocity, stretch: 0.1}
  - name: thorns
    bursts: [{count: 40}]
    lifetime: 3
    position: {y: -1.5}
    shape: {type: mesh, mesh: builtin:torus, size: 2, align: true}
    size: {x: 0.1, y: 0.4}
    tint: "#80e060"
    gravitySpace: emitter
    render: {mode: mesh, mesh: builtin:cone, facing: emitter, pivot: {y: -0.5}}
  - name: corners
    rate: 20
    position: {x: 2.5, y: -1}
    shape: {type: mesh, mesh: builtin:cube, vertices: true, align: true}
    speed: 0.3
    size: {x: 0.08, y: 0.4}
    tint: "#ff8040"
exports:
  - name: hit
    inputs:
      set: {power: 1, team: "#ffd040", purse: {x: 1, y: 2}}
      triggers: [{name: hit, time: 0.25}]
      release: 2
