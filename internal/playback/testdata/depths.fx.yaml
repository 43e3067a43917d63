# Sizes along Z, on rings that a parent sizes.
version: 1
duration: 2
emitters:
  - name: parent
    rate: 10
    lifetime: 0.3
    size: [0.5, 2]
    subEmitters: [{emitter: ring, event: death, count: 2, inheritSize: true}]
  - name: ring
    size: {x: [1, 2], z: [2, 3]}
    endSize: {x: 2, z: [0, 1]}
    sizeOverLife: {z: [1, 2]}
    render: {mode: ring, ring: {outer: {height: 1}}}
