version: 1
emitters:
  - name: landing
    effect: frost.fx.yaml
