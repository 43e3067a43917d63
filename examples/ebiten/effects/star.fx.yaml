version: 1
name: Star
description: The star to catch.
dimensions: 2
duration: 2
loop: true
emitters:
  - name: twinkle
    space: local
    rate: 6
    speed: 0
    lifetime: 0.9
    rotation: [-25, 25]
    angularVelocity: [-40, 40]
    size: [0.45, 0.7]
    tint: "#70c8ff"
    sizeOverLife: [[0, 0.4, ease-out], [1, 1]]
    opacityOverLife: [[0, 0], [0.3, 1], [1, 0]]
    texture: builtin:star
    blend: additive
