version: 1
name: Groups and links
duration: 1.2
loop: true
camera: {position: {y: 1, z: 10}, target: {y: 1}, height: 8}
parameters:
  - {name: power, value: 1, min: 0, max: 5}
  - {name: team, type: color, color: "#ff8800"}
emitters:
  - name: launcher
    seed: 3
    position: {x: [-3, -2.5], y: -1}
    orientation: {z: -25}
    scale: 1.2
    tint: {param: team}
    start: 0.1
    emitters:
      - name: shells
        rate: 4
        velocity: {y: [3, 4]}
        gravity: {y: -2}
        size: 0.3
        lifetime: 0.7
        subEmitters: [{emitter: impact, inheritColor: true, inheritVelocity: 0.25}]
      - name: pulse
        timeScale: 1.5
        duration: 0.6
        loop: true
        hold: {start: 0.1, end: 0.4, skip: true}
        emitters:
          - {name: ring, space: local, bursts: [{time: 0.15, count: 6}], shape: {type: ring, radius: 0.2}, speed: 1, size: 0.15}
  - name: impact
    effect: groups-part.fx.yaml
    set: {force: {param: power, from: 1, to: 3}}
  - name: blast
    effect: groups-variant.fx.yaml
    trigger: hit
    position: {x: 2.5, y: 2}
    start: 0.05
    overrides: {sparks.drag: 2}
  - {name: beacon, effect: groups-part.fx.yaml, position: {x: 2, y: -1}, start: 0.4, timeScale: 0.5}
  - {name: spare, enabled: false, emitters: [{name: unseen, rate: 9}]}
