package compat

// seals has a digest of each frozen file. The line of an effect never changes; that of its pins
// changes only with a correction.
var seals = map[string]string{
	"bundle.fxpack":     "317801cc8e6dda42",
	"bundle.pins":       "66de4f9b2a88cdbe",
	"curves.fx.yaml":    "6b008022948c31cd",
	"curves.pins":       "bccf12de5ed371ae",
	"defaults.fx.yaml":  "a384571c7d06513e",
	"defaults.pins":     "37f9cb630baedbc2",
	"defaults.txt":      "b6402c03d0506eef",
	"drawn.fx.yaml":     "a7fc292efcb677a3",
	"drawn.pins":        "29ba83cd7dc30ed8",
	"exports.fx.yaml":   "d90b35804af334c7",
	"exports.pins":      "30d842166e2be1a2",
	"flat.fx.yaml":      "91bc910a7e99cbed",
	"flat.pins":         "743890804ebf370f",
	"forces.fx.yaml":    "9dd33d0969bd870b",
	"forces.pins":       "5c0dd84235eece48",
	"game.fx.yaml":      "b913579aff73fde5",
	"game.pins":         "ee83cc7771aa73d2",
	"layer-art.fx.yaml": "d64a61b365d0de64",
	"layer-art.pins":    "8ec06fd2f36ea8c5",
	"least.fx.yaml":     "aa542b402803a1e6",
	"least.pins":        "f2c4b0cacae6346e",
	"shapes.fx.yaml":    "1ce72888fae1a5be",
	"shapes.pins":       "aafb4ea3fec6fd84",
	"spellings.fx.yaml": "408054fb72473499",
	"spellings.pins":    "f33bdd60fe3c843f",
	"textures.fx.yaml":  "da59a359e63f37a2",
	"textures.pins":     "ee08d216c3c6c76d",
}
