version: 1
emitters:
  - name: sparks
    lifetme: 1
