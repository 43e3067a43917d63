# Sprites that take the emitter's turn, and an export that is flipped.
version: 1
name: Flip
dimensions: 2
duration: 1
loop: true
camera: {position: {x: 1, z: 10}, target: {x: 1}, height: 6}
emitters:
  - name: flashes
    rate: 12
    position: {x: 0.5}
    orientationOverTime: {z: [0, -120]}
    shape: {spread: 20}
    speed: 2.5
    size: {x: 0.4, y: 0.9}
    rotation: 5
    inheritRotation: true
    texture: builtin:flame
    frames: {columns: 4, rows: 4}
exports:
  - {name: left, format: sheet, size: {width: 48}, fps: 4, inputs: {flip: x}}
  - {name: right, format: sheet, size: {width: 48}, fps: 4, inputs: {flip: none}}
