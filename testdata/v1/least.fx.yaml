emitters:
  - {name: a, rate: 10, speed: 1}
