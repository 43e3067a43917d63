# The built-in textures for a material's layers, and the smooth meshes.
version: 1
name: Layer art
camera: {position: {y: 2, z: 9}, target: {y: 0}}
emitters:
  - {name: cloud, position: {x: -3, y: 1.6}, minAlive: 1, texture: "builtin:cloud"}
  - {name: cells, position: {x: -1.8, y: 1.6}, minAlive: 1, texture: "builtin:cells"}
  - {name: streaks, position: {x: -0.6, y: 1.6}, minAlive: 1, texture: "builtin:streaks"}
  - {name: caustics, position: {x: 0.6, y: 1.6}, minAlive: 1, texture: "builtin:caustics"}
  - {name: hexagons, position: {x: 1.8, y: 1.6}, minAlive: 1, texture: "builtin:hexagons"}
  - {name: hexagon-cells, position: {x: 3, y: 1.6}, minAlive: 1, texture: "builtin:hexagon-cells"}
  - {name: haze, position: {x: -3, y: 0.4}, minAlive: 1, texture: "builtin:haze"}
  - {name: ripple, position: {x: -1.8, y: 0.4}, minAlive: 1, texture: "builtin:ripple"}
  - {name: ramp, position: {x: -0.6, y: 0.4}, minAlive: 1, texture: "builtin:ramp"}
  - {name: ramp-down, position: {x: 0.6, y: 0.4}, minAlive: 1, texture: "builtin:ramp-down"}
  - {name: ramp-middle, position: {x: 1.8, y: 0.4}, minAlive: 1, texture: "builtin:ramp-middle"}
  - {name: ramp-radial, position: {x: 3, y: 0.4}, minAlive: 1, texture: "builtin:ramp-radial"}
  - {name: cylinder, position: {x: -3, y: -1}, minAlive: 1, texture: "builtin:hexagons", render: {mode: mesh, mesh: "builtin:cylinder", facing: emitter}}
  - {name: dome, position: {x: -1.8, y: -1}, minAlive: 1, texture: "builtin:hexagons", render: {mode: mesh, mesh: "builtin:dome", facing: emitter}}
  - {name: disc, position: {x: -0.6, y: -1}, minAlive: 1, texture: "builtin:hexagons", render: {mode: mesh, mesh: "builtin:disc", facing: emitter}}
  - {name: torus, position: {x: 0.6, y: -1}, minAlive: 1, texture: "builtin:hexagons", render: {mode: mesh, mesh: "builtin:torus", facing: emitter}}
  - {name: helix, position: {x: 1.8, y: -1}, minAlive: 1, texture: "builtin:hexagons", render: {mode: mesh, mesh: "builtin:helix", facing: emitter}}
  - {name: funnel, position: {x: 3, y: -1}, minAlive: 1, texture: "builtin:hexagons", render: {mode: mesh, mesh: "builtin:funnel", facing: emitter}}
