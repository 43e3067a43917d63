version: 1
extends: part.fx.yaml
name: Variant
loop: true
overrides: {glow/core.speed: 1}
