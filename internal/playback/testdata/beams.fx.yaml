version: 1
loop: true
emitters:
  - name: bolt
    rate: 9
    speed: [1, 2]
    render:
      {mode: beam, to: {x: 3}, segments: 9, jitter: 0.4, jitterRate: 7, jitterGlide: 0.5, forks: 2, forkLength: 0.2, forkAngle: 50, forkWidth: 0.8}
  - {name: rope, rate: 4, render: {mode: beam, to: {z: 2}, toSpace: world, sag: 1}}
  - {name: ray, rate: 4, speed: 1, render: {mode: beam, to: {y: [1, 2]}, toSpace: particle}}
