# A smith's forge. Every setting of the first emitter differs from its default.
version: 1
name: Forge
dimensions: 2            # side view
duration: 3
loop: true
prewarm: 1.5
seed: 41
pixelsPerUnit: 64
fixedTimeStep: 1/120
maxStepsPerTick: 4
interpolate: false
camera: {position: {y: 1, z: 6}, height: 4}

emitters:                # back to front
  # The bed of coals.
  - name: coals
    enabled: false
    seed: 5
    capacity: 250
    overflow: drop
    space: local
    position: {x: -1, y: 0.25}
    orientation: {z: 30}       # leans left
    rate: 12.50
    bursts:
      # The first blow.
      - {time: 0.25, count: [4, 8], interval: 0.75, cycles: infinite}
      - time: 2                # the last one
        count: 30
    shape:
      type: cone
      radius: 0.5              # as wide as the hearth
      angle: 8
    speed: [2, 3]
    velocity: {x: [-0.5, 0.5]}
    lifetime: [0.5, 1.25]
    gravity: {y: -2}
    drag: 0.3
    rotation: [-10, 10]
    angularVelocity: 90
    size: {x: 0.1, y: [0.2, 0.3]}
    opacity: 0.9
    tint: ["#f80", "#ff000080"]
    sizeOverLife: {x: [0, 1, 0], y: 2}
    opacityOverLife:
      - [0, 0, step]           # unseen at first
      - [0.2, 1, [0.1, 0, 0.9, 1]]
      - [1, 0]
    colorOverLife: [[0, "#ffffff", ease-in], [1, "#402000"]]
    texture: art/coal.png
    frames: {columns: 3, rows: 2}
    frameSequence: [5, 4, 3]
    frameDuration: 0.1
    frameLoop: true
    blend: screen
    render: {mode: quad}

  # What rises from them.
  - name: smoke
    rate: 3
    # drag: 2

  - {name: sparks, rate: 9}    # on one line
# The end.
