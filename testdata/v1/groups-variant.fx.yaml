version: 1
extends: groups-part.fx.yaml
name: A variant
loop: true
overrides: {sparks.tint: "#77ff33", glow.scale: 2}
