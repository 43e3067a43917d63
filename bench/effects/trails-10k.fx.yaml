# 10,000 curved trails, each at its full 16 points.
version: 1
name: Trails 10k
duration: 1000
loop: true
camera: {position: {y: 2, z: 20}}
emitters:
  - name: trails
    capacity: 10000
    rate: 0
    bursts:
      - {count: 10000}
    lifetime: 1000
    shape: {type: sphere, radius: 4}
    speed: [2, 4]
    drag: 0.5
    size: 0.02
    forces:
      - {type: vortex, strength: 3, axis: {y: 1}}
    render: {mode: trail, points: 16}
