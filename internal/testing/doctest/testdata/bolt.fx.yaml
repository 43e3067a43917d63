version: 1
name: Arcane bolt
duration: 2
hold: {start: 0.5, end: 1.5}
parameters:
  - {name: charge, value: 0.7, min: 0, max: 1}
  - {name: team, type: color, color: "#9a5cff"}
emitters:
  - name: core
    rate: {param: charge, from: 10, to: 40}
    tint: {param: team}
  - name: impact
    bursts:
      - {count: 20, trigger: impact}
    speed: 3
    events:
      - {name: camera shake, event: birth}
