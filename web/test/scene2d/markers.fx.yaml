version: 1
name: Markers
description: Three still squares. Red is 20 pixels right of the origin and green 20 above. Blue is 20 below, and stays in the world.
dimensions: 2
duration: 100
pixelsPerUnit: 50
emitters:
  - {name: red, space: local, position: {x: 0.4}, tint: "#ff0000", rate: 0, bursts: [{time: 0, count: 1}], speed: 0, lifetime: 100, size: 0.2, texture: builtin:square, blend: alpha}
  - {name: green, space: local, position: {y: 0.4}, tint: "#00ff00", rate: 0, bursts: [{time: 0, count: 1}], speed: 0, lifetime: 100, size: 0.2, texture: builtin:square, blend: alpha}
  - {name: blue, space: world, position: {y: -0.4}, tint: "#0000ff", rate: 0, bursts: [{time: 0, count: 1}], speed: 0, lifetime: 100, size: 0.2, texture: builtin:square, blend: alpha}
