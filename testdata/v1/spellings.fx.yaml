# Other spellings that read as meant, with a byte-order mark and CRLF.
Version: 1
NAME: Spellings
duration: "2"
loop: yes
fixedTimeStep: 1 / 30
x-shared: &shared
  rate: 2e1
  size: .4
  Speed: ["2", +1]
emitters:
  - <<: *shared
    name: merged
    blend: Additive
    tint: 0xFF8040
    drag: null
    sizeOverLife: [[0, 1, smooth], [1, 0.2]]
    texture: BUILTIN:Star
  - {"name": "json", "position": {"x": 1}, "rate": 5, "speed": 0.5, "size": 0.3, "lifetime": .inf, "capacity": 1_0}
