version: 1
name: Energy shield
description: A dome of drifting hexagons that burns into being and away. Fire the trigger "hit" to send a ripple through the air.
tags: magic, support, material, 3d
duration: 5
seed: 3
camera:
  position: {y: 2, z: 6.3}
  target: {y: 1}
bloom: {threshold: 0.9, strength: 1, radius: 0.8}
parameters:
  - {name: team, type: color, color: "#2890ff"}
emitters:
  - name: pool
    space: local
    position: {y: 0.01}
    bursts: [{count: 1}]
    lifetime: 5
    size: 3.3
    tint: {param: team}
    opacityOverLife: &presence [[0, 0, ease-out], [0.1, 1], [0.85, 1, ease-in], [1, 0]]
    texture: builtin:caustics
    render:
      mode: ring
      facing: plane
      ring:
        inner: {radius: 0.15, color: "#fff0"}
        outer: {radius: 0.5, color: "#fffa"}
    material:
      intensity: 1.2
      uv: {tiling: {x: 4, y: 0.6}, scroll: {y: -0.08}}
      flow: {strength: 0.01, uv: {tiling: {x: 3}, scroll: {x: 0.1}}}

  - name: seam
    space: local
    position: {y: 0.02}
    bursts: [{count: 1}]
    lifetime: 5
    size: 3.3
    tint: {param: team}
    sizeOverLife: [[0, 0.3, ease-out-strong], [0.1, 1]]
    opacityOverLife: *presence
    render:
      mode: ring
      facing: plane
      ring: {inner: {radius: 0.485}, outer: {radius: 0.515}, segments: 64}
    material:
      intensity: 4
      detail: {texture: "builtin:streaks", strength: 0.7, uv: {tiling: {x: 3, y: 0.3}, scroll: {x: 0.3}}}

  # Dark glass, so that the light on it shows by day.
  - name: glass
    space: local
    position: &centre {y: 0.75}
    bursts: [{count: 1}]
    lifetime: 5
    size: 3.6
    tint: {param: team}
    colliders: &ground [{type: plane, space: effect}]
    render: &shell
      mode: mesh
      mesh: builtin:sphere
      facing: emitter
      backFaces: false
      erosionOverLife: [[0, 1], [0.04, 1], [0.26, 0], [0.78, 0], [1, 1]]
    material:
      softness: 0.15
      detail: {texture: "builtin:caustics", strength: 0.5, uv: {tiling: {x: 3, y: 1.5}, scroll: {y: 0.1}}}
      gradientMap: [[0.5, "#124"], [0.8, "#249"], [1, "#8cf"]]
      erosion: {uv: &burn {tiling: {x: 3, y: 1.5}}}
      fresnel: {power: 1, strength: 0, opacity: 0.6}

  - name: hexagons
    space: local
    position: *centre
    bursts: [{count: 1}]
    lifetime: 5
    size: 3.6
    tint: {param: team}
    texture: builtin:hexagons
    colliders: *ground
    render: *shell
    material:
      intensity: 3.2
      softness: 0.25
      uv: {tiling: {x: 6, y: 3}, scroll: {x: 0.06}}
      gradientMap: ["#000", "#789", "#fff"]
      mask: {strength: 0.92, uv: {tiling: {x: 2}, scroll: {x: 0.04, y: 0.18}}}
      erosion: {uv: *burn}
      fresnel: {power: 1, strength: 0, opacity: 0.65}

  # Black, so that only its rim and its burning edge show.
  - name: rim
    space: local
    position: *centre
    bursts: [{count: 1}]
    lifetime: 5
    size: 3.7
    tint: "#000"
    blend: additive
    colliders: *ground
    render: *shell
    material:
      softness: 0.25
      erosion: {edgeWidth: 0.12, edgeColor: "#ff480c", edgeIntensity: 3.2, uv: *burn}
      fresnel: {power: 4, color: {param: team}, strength: 4.5, opacity: -1}

  - name: motes
    space: local
    start: 0.3
    length: 3.4
    rate: 30
    shape: {type: circle, radius: 1.64, from: edge, direction: fixed}
    lifetime: [0.6, 1.3]
    speed: [0.2, 0.9]
    size: [0.02, 0.06]
    tint: {param: team}
    opacityOverLife: [0, 1, 1, 0]
    material: {intensity: 6}

  - name: pulse
    space: local
    position: {y: 0.03}
    bursts: &hits [{time: 2.2, count: 1}, {count: 1, trigger: hit}]
    lifetime: 0.6
    size: 4.8
    tint: {param: team}
    sizeOverLife: [[0, 0.68, ease-out], [1, 1]]
    opacityOverLife: [[0, 1, ease-out], [1, 0]]
    texture: builtin:streaks
    render: {mode: ring, facing: plane, ring: {inner: {radius: 0.42, color: "#fff0"}}}
    material: {intensity: 4, uv: {tiling: {x: 3, y: 0.3}}}

  - name: ripple
    space: local
    position: *centre
    bursts: *hits
    lifetime: 0.6
    size: 7
    sizeOverLife: [[0, 0.15, ease-out], [1, 1]]
    texture: builtin:square
    material:
      distortion: {texture: "builtin:ripple", strength: 0.018, strengthOverLife: [1, 0]}
exports:
  - {name: sheet, size: {width: 192, height: 192}, fps: 15}
