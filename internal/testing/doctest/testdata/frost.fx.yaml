version: 1
extends: impact.fx.yaml
overrides:
  spark.tint: "#8cf"
