# The least that each kind of thing can say, so that all else is a default.
version: 1
camera: {position: {z: 30}}
hold: {}
parameters:
  - {name: number}
  - {name: color, type: color}
  - {name: point, type: point}
emitters:
  - {name: bare, position: {x: -10.5, y: 9}, rate: 10}
  - {name: line, position: {x: -7.5, y: 9}, rate: 10, speed: 0.5, shape: {type: line}}
  - {name: circle, position: {x: -4.5, y: 9}, rate: 10, speed: 0.5, shape: {type: circle}}
  - {name: ring, position: {x: -1.5, y: 9}, rate: 10, speed: 0.5, shape: {type: ring}}
  - {name: rectangle, position: {x: 1.5, y: 9}, rate: 10, speed: 0.5, shape: {type: rectangle}}
  - {name: sphere, position: {x: 4.5, y: 9}, rate: 10, speed: 0.5, shape: {type: sphere}}
  - {name: hemisphere, position: {x: 7.5, y: 9}, rate: 10, speed: 0.5, shape: {type: hemisphere}}
  - {name: box, position: {x: 10.5, y: 9}, rate: 10, speed: 0.5, shape: {type: box}}
  - {name: cone, position: {x: -10.5, y: 5.5}, rate: 10, speed: 0.5, shape: {type: cone}}
  - {name: cylinder, position: {x: -7.5, y: 5.5}, rate: 10, speed: 0.5, shape: {type: cylinder}}
  - {name: torus, position: {x: -4.5, y: 5.5}, rate: 10, speed: 0.5, shape: {type: torus}}
  - {name: texture, position: {x: -1.5, y: 5.5}, rate: 10, speed: 0.5, shape: {type: texture, texture: "builtin:ring"}}
  - {name: even, position: {x: 1.5, y: 5.5}, rate: 10, shape: {type: circle, even: true}}
  - {name: fixed, position: {x: 4.5, y: 5.5}, rate: 10, speed: 1, shape: {direction: fixed}}
  - {name: burst, position: {x: 7.5, y: 5.5}, rate: 10, bursts: [{}]}
  - {name: by speed, position: {x: 10.5, y: 5.5}, rate: 10, speed: 2, sizeBySpeed: [0, 1]}
  - {name: sequence, position: {x: -10.5, y: -5}, rate: 10, texture: "builtin:smoke", frames: {columns: 4}, frameSequence: [0, 1], otherSequences: [{}]}
  - {name: parameters, position: {x: -7.5, y: -5}, rate: 10, speed: {param: number}, tint: {param: color}, gravity: {param: point}}
  - {name: turbulence, position: {x: -4.5, y: -5}, rate: 10, forces: [{type: turbulence}]}
  - {name: wind, position: {x: -1.5, y: -5}, rate: 10, forces: [{type: wind}]}
  - {name: radial, position: {x: 1.5, y: -5}, rate: 10, forces: [{type: radial}]}
  - {name: vortex, position: {x: 4.5, y: -5}, rate: 10, forces: [{type: vortex}]}
  - {name: gusts, position: {x: 7.5, y: -5}, rate: 10, forces: [{type: wind, gust: 1}]}
  - {name: force, position: {x: 10.5, y: -5}, rate: 10, forces: [{}]}
  - {name: trail, position: {x: -10.5, y: -8.5}, rate: 10, speed: 2, render: {mode: trail}}
  - {name: ribbon, position: {x: -7.5, y: -8.5}, rate: 10, speed: 2, render: {mode: ribbon}}
  - {name: mesh, position: {x: -4.5, y: -8.5}, rate: 10, speed: 2, render: {mode: mesh}}
  - {name: facing a plane, position: {x: -1.5, y: -8.5}, rate: 10, render: {facing: plane}}
  - {name: eroded, position: {x: 1.5, y: -8.5}, rate: 10, render: {erosionOverLife: [0, 1]}}
  - {name: parent, position: {x: 4.5, y: -8.5}, rate: 10, subEmitters: [{emitter: bare}], events: [{}]}
  # These act about the origin.
  - {name: linear falloff, position: {x: 0.2, y: 2}, rate: 10, velocity: {y: -4}, forces: [{type: radial, falloff: linear}]}
  - {name: sphere volume, position: {x: 0.2, y: 2}, rate: 10, velocity: {y: -4}, forces: [{type: wind, volume: {}}]}
  - {name: box volume, position: {x: 0.2, y: 2}, rate: 10, velocity: {y: -4}, forces: [{type: wind, volume: {type: box}}]}
  - {name: plane collider, position: {x: 0.2, y: 2}, rate: 10, velocity: {y: -4}, colliders: [{}]}
  - {name: sphere collider, position: {x: 0.2, y: 2}, rate: 10, velocity: {y: -4}, colliders: [{type: sphere}]}
  - {name: box collider, position: {x: 0.2, y: 2}, rate: 10, velocity: {y: -4}, colliders: [{type: box}]}
exports:
  - {to: 0.1}
  - {name: rectangle, to: 0.1, rectangle: {}}
