version: 1
name: Between two curves, and bound stops
duration: 1
loop: true
parameters:
  - {name: team, type: color, color: "#3af"}
  - {name: height, value: 0.5, max: 2}
emitters:
  - name: motes
    rate: 40
    rateOverTime: {between: [[1, 0.5], [0.5, 2]]}
    position: {x: -2, y: {param: height}}
    positionOverTime: {x: {between: [[0, 0.5], [[0, 0, step], [0.5, -0.5]]]}}
    orientationOverTime: {z: {between: [-20, 20]}}
    scaleOverTime: {x: {between: [1, 2]}, z: {between: [1, 2]}}
    shape: {type: sphere, radius: 0.3}
    lifetime: 1.5
    lifetimeOverTime: {between: [0.6, 1]}
    speed: 1.5
    size: 0.3
    drag: 1
    thrust: 1
    angularVelocity: 120
    texture: builtin:star
    sizeOverLife: {x: {between: [[0, 1, 0], {keys: [0, 1, 0.5], multiplier: 2}]}, y: {between: [1, 2]}}
    opacityOverLife: {between: [[1, 0], 1]}
    colorOverLife: {between: [["#fff", {param: team}], [[0, "#f80", ease-in], [1, "#f00"]]]}
    speedOverLife: {between: [1, [1, 0]]}
    spinOverLife: {between: [-1, 1]}
    dragOverLife: {between: [0, [0, 3]]}
    thrustOverLife: {between: [[1, 0], [0, 1]]}
    velocityOverLife: {x: {between: [-0.5, 0.5]}, z: {between: [-0.5, 0.5]}}
    accelerationOverLife: {y: {between: [[0, -2], [0, 2]]}}
    fullSpeed: 2
    sizeBySpeed: {between: [[0.5, 1], 1]}
    colorBySpeed: {between: ["#fff", [{param: team}, "#fff"]]}
    render:
      erosionOverLife: {between: [0, [0, 0.8]]}
      additiveOverLife: {between: [0, 1]}
  - name: trails
    rate: 8
    shape: {type: cone, angle: 25}
    speed: 3
    size: 0.15
    gravity: {y: -3}
    render:
      mode: trail
      widthOverLength: {between: [[1, 0], [1, 3]]}
      opacityOverLength: {between: [[1, 0], 1]}
      colorOverLength: {between: [["#fff", {param: team}], ["#ff0", "#f00"]]}
  - name: rings
    rate: 3
    position: {x: 2, y: 1}
    size: 2
    material:
      gradientMap: ["#000", {param: team}, "#fff"]
      intensityOverLife: {between: [[1, 0], [2, 1]]}
      uv: {offsetOverLife: {x: {between: [0, [0, 1]]}}}
    render:
      mode: ring
      ring:
        arcOverLife: {between: [0.5, 1]}
        inner: {radiusOverLife: {between: [[0, 0.6], [0, 1]]}}
        outer:
          radiusOverLife: {between: [[0, 0.6], [0, 1]]}
          colorOverLife: {between: [{param: team}, "#fff"]}
