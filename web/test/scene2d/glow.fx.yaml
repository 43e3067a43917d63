version: 1
name: Glow
description: A bright red square 20 pixels above the origin, with a bloom.
dimensions: 2
duration: 100
bloom: {threshold: 0.5, strength: 1, radius: 0.25}
emitters:
  - {name: red, position: {y: 0.2}, tint: "#ff0000", rate: 0, bursts: [{time: 0, count: 1}], speed: 0, lifetime: 100, size: 0.1, texture: builtin:square, material: {intensity: 8}}
