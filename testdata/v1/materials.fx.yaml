# Every key and choice of materials, rings and bloom.
version: 1
name: Materials
duration: 3
loop: true
camera: {position: {y: 2, z: 9}, target: {y: 0.5}}
bloom: {threshold: 0.8, strength: {param: power, from: 0.3, to: 0.9}, radius: 0.4}
parameters:
  - {name: power, value: 1, min: 0, max: 4}
  - {name: team, type: color, color: "#f80"}
emitters:
  - name: stone
    position: {x: -2.5, y: -1}
    bursts: [{count: 1}]
    lifetime: 3
    size: {x: 1, y: 0.6, z: [1.2, 1.6]}
    endSize: {x: 1, y: 1, z: 0.5}
    sizeOverLife: {x: [0.8, 1], z: [1, 2]}
    angularVelocity: 40
    texture: builtin:noise
    blend: opaque
    render: {mode: mesh, mesh: "builtin:cube", shading: 0.6, tilt: {x: 30, y: 30}}
    material: {cutout: 0.3}
  - name: wave
    position: {y: -1}
    rate: 1
    lifetime: 2
    size: 3
    render:
      mode: ring
      facing: plane
      ring:
        inner: {radius: [0.2, 0.3], radiusOverLife: [0.5, 1], height: -0.05, heightOverLife: [0, 1], color: "#08f", colorOverLife: ["#fff", "#8f8"]}
        outer: {radius: 0.6, radiusOverLife: [0.6, 1], height: 0.2, heightOverLife: [1, 0], color: {param: team}, colorOverLife: ["#fff", "#fff0"]}
        arc: 300
        arcOverLife: [0.3, 1]
        segments: 24
    material: {intensity: 2, softness: 0.2}
    colliders: [{type: plane, position: {y: -1.1}}]
  - name: trail
    position: {x: 2.5, y: -1.5}
    rate: 3
    speed: 2
    size: 0.4
    shape: {type: cone}
    render: {mode: trail, points: 12, erosionOverLife: [0, 0.8]}
    material:
      intensityOverLife: [3, 1]
      erosion: {texture: "builtin:noise", edgeWidth: 0.2, uv: {scroll: {x: 1}}}
  - name: auto
    position: {x: -2.2, y: 2.6}
    bursts: [{count: 1}]
    lifetime: 3
    size: 1.3
    texture: builtin:noise
    blend: alpha
    render: {mode: mesh, mesh: "builtin:sphere", erosionOverLife: [0, 0.3]}
    material:
      intensity: [1.5, 2.5]
      alphaFrom: alpha
      uv: {tiling: {x: 2, y: 1.5}, scroll: {x: 0.2, y: [-0.3, 0.3]}, offset: {x: [0, 1], y: 0.25}, offsetOverLife: {x: [0, 0.5], y: [0.25, 0]}, rotation: [0, 40], wrap: repeat}
      flow: {texture: "builtin:noise", strength: 0.05, strengthOverLife: [0.5, 1], channel: auto, uv: {tiling: {x: 2, y: 2}, scroll: {x: 0.2, y: [-0.3, 0.3]}, offset: {x: [0, 1], y: 0.25}, offsetOverLife: {x: [0, 0.5], y: [0.25, 0]}, rotation: [0, 40], wrap: repeat}}
      detail: {texture: "builtin:noise", blend: multiply, strength: 0.5, strengthOverLife: [0.5, 1], channel: auto, uv: {tiling: {x: 2, y: 2.5}, scroll: {x: 0.2, y: [-0.3, 0.3]}, offset: {x: [0, 1], y: 0.25}, offsetOverLife: {x: [0, 0.5], y: [0.25, 0]}, rotation: [0, 40], wrap: repeat}}
      mask: {texture: "builtin:noise", strength: 0.3, strengthOverLife: [0.5, 1], channel: auto, uv: {tiling: {x: 2, y: 3}, scroll: {x: 0.2, y: [-0.3, 0.3]}, offset: {x: [0, 1], y: 0.25}, offsetOverLife: {x: [0, 0.5], y: [0.25, 0]}, rotation: [0, 40], wrap: repeat}}
      erosion: {texture: "builtin:noise", amount: 0.1, edgeWidth: 0.1, edgeColor: "#f80", edgeIntensity: 4, channel: auto, uv: {tiling: {x: 2, y: 3.5}, scroll: {x: 0.2, y: [-0.3, 0.3]}, offset: {x: [0, 1], y: 0.25}, offsetOverLife: {x: [0, 0.5], y: [0.25, 0]}, rotation: [0, 40], wrap: repeat}}
      displace: {texture: "builtin:noise", strength: 0.1, strengthOverLife: [0.5, 1], channel: auto, uv: {tiling: {x: 2, y: 4}, scroll: {x: 0.2, y: [-0.3, 0.3]}, offset: {x: [0, 1], y: 0.25}, offsetOverLife: {x: [0, 0.5], y: [0.25, 0]}, rotation: [0, 40], wrap: repeat}}
      distortion: {texture: "builtin:noise", strength: 0.01, strengthOverLife: [0.5, 1], opacity: 1, channel: auto, uv: {tiling: {x: 2, y: 4.5}, scroll: {x: 0.2, y: [-0.3, 0.3]}, offset: {x: [0, 1], y: 0.25}, offsetOverLife: {x: [0, 0.5], y: [0.25, 0]}, rotation: [0, 40], wrap: repeat}}
      fresnel: {power: 2, color: "#8ff", strength: 1.5, strengthOverLife: [0.5, 1], opacity: 0.5}
      gradientMap: ["#002", "#f30", "#ffa"]
  - name: alpha
    position: {x: 0, y: 2.6}
    bursts: [{count: 1}]
    lifetime: 3
    size: 1.3
    texture: builtin:noise
    blend: alpha
    render: {mode: mesh, mesh: "builtin:sphere", erosionOverLife: [0, 0.3]}
    material:
      intensity: {param: power, from: 1, to: 3}
      alphaFrom: brightness
      uv: {tiling: {x: 2}, polar: false, wrap: clamp}
      flow: {texture: "builtin:noise", strength: 0.05, channel: alpha, uv: {tiling: {x: 2}, polar: false, wrap: clamp}}
      detail: {texture: "builtin:noise", blend: add, strength: 0.5, channel: alpha, uv: {tiling: {x: 2}, polar: false, wrap: clamp}}
      mask: {texture: "builtin:noise", strength: 0.3, channel: alpha, uv: {tiling: {x: 2}, polar: false, wrap: clamp}}
      erosion: {texture: "builtin:noise", amount: 0.1, edgeWidth: 0.1, edgeColor: {param: team}, edgeIntensity: 4, channel: alpha, uv: {tiling: {x: 2}, polar: false, wrap: clamp}}
      displace: {texture: "builtin:noise", strength: 0.1, channel: alpha, uv: {tiling: {x: 2}, polar: false, wrap: clamp}}
      distortion: {texture: "builtin:noise", strength: 0.01, opacity: 1, channel: alpha, uv: {tiling: {x: 2}, polar: false, wrap: clamp}}
      fresnel: {power: 2, color: "#8ff", strength: 1.5, opacity: -0.5}
  - name: brightness
    position: {x: 2.2, y: 2.6}
    bursts: [{count: 1}]
    lifetime: 3
    size: 1.3
    texture: builtin:noise
    blend: alpha
    render: {mode: mesh, mesh: "builtin:sphere", erosionOverLife: [0, 0.3]}
    material:
      intensity: 2
      alphaFrom: red
      uv: {tiling: {x: 2}, polar: true, wrap: mirror}
      flow: {texture: "builtin:noise", strength: 0.05, channel: brightness, uv: {tiling: {x: 2}, polar: true, wrap: mirror}}
      detail: {texture: "builtin:noise", blend: mix, strength: 0.5, channel: brightness, uv: {tiling: {x: 2}, polar: true, wrap: mirror}}
      mask: {texture: "builtin:noise", strength: 0.3, channel: brightness, uv: {tiling: {x: 2}, polar: true, wrap: mirror}}
      erosion: {texture: "builtin:noise", amount: 0.1, edgeWidth: 0.1, edgeColor: "#f80", edgeIntensity: 4, channel: brightness, uv: {tiling: {x: 2}, polar: true, wrap: mirror}}
      displace: {texture: "builtin:noise", strength: 0.1, channel: brightness, uv: {tiling: {x: 2}, polar: true, wrap: mirror}}
      distortion: {texture: "builtin:noise", strength: 0.01, opacity: 1, channel: brightness, uv: {tiling: {x: 2}, polar: true, wrap: mirror}}
      fresnel: {power: 2, color: "#8ff", strength: 1.5, opacity: 0}
      gradientMap: ["#002", "#f30", "#ffa"]
  - name: red
    position: {x: -2.2, y: 0.8}
    bursts: [{count: 1}]
    lifetime: 3
    size: 1.3
    texture: builtin:noise
    blend: alpha
    render: {mode: mesh, mesh: "builtin:sphere", erosionOverLife: [0, 0.3]}
    material:
      intensity: 2
      alphaFrom: green
      flow: {texture: "builtin:noise", strength: 0.05, channel: red}
      detail: {texture: "builtin:noise", blend: multiply, strength: 0.5, channel: red}
      mask: {texture: "builtin:noise", strength: 0.3, channel: red}
      erosion: {texture: "builtin:noise", amount: 0.1, edgeWidth: 0.1, edgeColor: "#f80", edgeIntensity: 4, channel: red}
      displace: {texture: "builtin:noise", strength: 0.1, channel: red}
      distortion: {texture: "builtin:noise", strength: 0.01, opacity: 1, channel: red}
      fresnel: {power: 2, color: "#8ff", strength: 1.5, opacity: 0.5}
  - name: green
    position: {x: 0, y: 0.8}
    bursts: [{count: 1}]
    lifetime: 3
    size: 1.3
    texture: builtin:noise
    blend: alpha
    render: {mode: mesh, mesh: "builtin:sphere", erosionOverLife: [0, 0.3]}
    material:
      intensity: 2
      alphaFrom: blue
      flow: {texture: "builtin:noise", strength: 0.05, channel: green}
      detail: {texture: "builtin:noise", blend: add, strength: 0.5, channel: green}
      mask: {texture: "builtin:noise", strength: 0.3, channel: green}
      erosion: {texture: "builtin:noise", amount: 0.1, edgeWidth: 0.1, edgeColor: "#f80", edgeIntensity: 4, channel: green}
      displace: {texture: "builtin:noise", strength: 0.1, channel: green}
      distortion: {texture: "builtin:noise", strength: 0.01, opacity: 1, channel: green}
      fresnel: {power: 2, color: "#8ff", strength: 1.5, opacity: -0.5}
      gradientMap: ["#002", "#f30", "#ffa"]
  - name: blue
    position: {x: 2.2, y: 0.8}
    bursts: [{count: 1}]
    lifetime: 3
    size: 1.3
    texture: builtin:noise
    blend: subtract
    render: {mode: mesh, mesh: "builtin:sphere", erosionOverLife: [0, 0.3]}
    material:
      intensity: 2
      alphaFrom: alpha
      flow: {texture: "builtin:noise", strength: 0.05, channel: blue}
      detail: {texture: "builtin:noise", blend: mix, strength: 0.5, channel: blue}
      mask: {texture: "builtin:noise", strength: 0.3, channel: blue}
      erosion: {texture: "builtin:noise", amount: 0.1, edgeWidth: 0.1, edgeColor: "#f80", edgeIntensity: 4, channel: blue}
      displace: {texture: "builtin:noise", strength: 0.1, channel: blue}
      distortion: {texture: "builtin:noise", strength: 0.01, opacity: 1, channel: blue}
      fresnel: {power: 2, color: "#8ff", strength: 1.5, opacity: 0}
