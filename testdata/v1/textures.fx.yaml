# Every built-in texture.
version: 1
name: Textures
dimensions: 2
camera: {height: 7}
emitters:
  - {name: bubble, position: {x: -2.6, y: 2.6}, minAlive: 1, texture: "builtin:bubble"}
  - {name: coin, position: {x: -1.3, y: 2.6}, minAlive: 1, texture: "builtin:coin"}
  - {name: cross, position: {x: 0, y: 2.6}, minAlive: 1, texture: "builtin:cross"}
  - {name: dot, position: {x: 1.3, y: 2.6}, minAlive: 1, texture: "builtin:dot"}
  - {name: droplet, position: {x: 2.6, y: 2.6}, minAlive: 1, texture: "builtin:droplet"}
  - {name: explosion, position: {x: -2.6, y: 1.3}, minAlive: 1, texture: "builtin:explosion"}
  - {name: flame, position: {x: -1.3, y: 1.3}, minAlive: 1, texture: "builtin:flame"}
  - {name: flare, position: {x: 0, y: 1.3}, minAlive: 1, texture: "builtin:flare"}
  - {name: glow, position: {x: 1.3, y: 1.3}, minAlive: 1, texture: "builtin:glow"}
  - {name: leaf, position: {x: 2.6, y: 1.3}, minAlive: 1, texture: "builtin:leaf"}
  - {name: lightning, position: {x: -2.6, y: 0}, minAlive: 1, texture: "builtin:lightning"}
  - {name: line, position: {x: -1.3, y: 0}, minAlive: 1, texture: "builtin:line"}
  - {name: noise, position: {x: 0, y: 0}, minAlive: 1, texture: "builtin:noise"}
  - {name: ring, position: {x: 1.3, y: 0}, minAlive: 1, texture: "builtin:ring"}
  - {name: rune, position: {x: 2.6, y: 0}, minAlive: 1, texture: "builtin:rune"}
  - {name: shard, position: {x: -2.6, y: -1.3}, minAlive: 1, texture: "builtin:shard"}
  - {name: slash, position: {x: -1.3, y: -1.3}, minAlive: 1, texture: "builtin:slash"}
  - {name: smoke, position: {x: 0, y: -1.3}, minAlive: 1, texture: "builtin:smoke"}
  - {name: snowflake, position: {x: 1.3, y: -1.3}, minAlive: 1, texture: "builtin:snowflake"}
  - {name: spark, position: {x: 2.6, y: -1.3}, minAlive: 1, texture: "builtin:spark"}
  - {name: square, position: {x: -2.6, y: -2.6}, minAlive: 1, texture: "builtin:square"}
  - {name: star, position: {x: -1.3, y: -2.6}, minAlive: 1, texture: "builtin:star"}
  - {name: streak, position: {x: 0, y: -2.6}, minAlive: 1, texture: "builtin:streak"}
  - {name: sweep, position: {x: 1.3, y: -2.6}, minAlive: 1, texture: "builtin:sweep"}
