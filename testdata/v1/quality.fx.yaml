version: 1
name: Quality
duration: 2
loop: true
camera: {position: {y: 2, z: 6}, target: {y: 1}}
emitters:
  - name: drops
    priority: 5
    minQuality: low
    position: {y: 2}
    rate: 40
    shape: {type: sphere, radius: 0.5}
    size: 0.1
    lifetime: 1.5
    gravity: {y: -9}
    colliders: [{type: plane, game: true, bounce: 0.3}]
    subEmitters: [{emitter: splashes, event: collision, count: 2}]
  - {name: splashes, minQuality: medium, shape: {type: cone}, speed: 1, size: 0.05, lifetime: 0.3}
  - name: extras
    priority: -3
    minQuality: high
    emitters:
      - {name: mist, priority: 1, rate: 5, shape: {type: circle}, opacity: 0.2}
exports:
  - {name: low, size: {width: 32, height: 32}, fps: 4, inputs: {quality: low}}
  - {name: medium, size: {width: 32, height: 32}, fps: 4, inputs: {quality: medium}}
  - {name: high, size: {width: 32, height: 32}, fps: 4, inputs: {quality: high}}
