version: 1
name: crowd
dimensions: 2
duration: 2
emitters:
  - name: motes
    rate: 10
    minAlive: 25
    gpu: true
    lifetime: [0.5, 1]
    lifetimeOverTime: [1, 0.3]
    speed: 2
    shape: {direction: random}
