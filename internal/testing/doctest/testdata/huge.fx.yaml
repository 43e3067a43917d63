version: 1
emitters:
  - name: sparks
    capacity: 5000000
