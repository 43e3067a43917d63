package pixi

import "github.com/fxeditor/fxeditor/internal/importer/internal/draft"

// readFlat reads the settings of versions 1 to 4.
func (r *emitterConfig) readFlat(root *node) {
	r.alpha = readList(root.get("alpha"), amount)
	r.color = readList(root.get("color"), colour)
	r.scale = readList(root.get("scale"), amount)
	r.scaleFactor = flatFactor(root, "scale", "minimumScaleMultiplier")
	r.launch = root.get("startRotation").span("min", "max")
	r.spin = root.get("rotationSpeed").span("min", "max")
	r.spinGain = root.get("rotationAcceleration")
	if root.get("noRotation").flag() {
		r.heldAngle = new(0.0)
	}
	r.readBlend(root.get("blendMode"))
	if ordered := root.get("orderedArt"); ordered.flag() {
		r.Note(draft.LeftOut, ordered.path(), "the file names no textures to take in turn")
	}
	r.readFlatMovement(root)
	r.readFlatSpawn(root)
}

// flatFactor finds a minimum multiplier: beside a list, or else inside a start and end.
func flatFactor(root *node, setting, key string) span {
	if value := root.get(setting); !value.get("list").given() {
		return upToOne(value.get(key))
	}
	return upToOne(root.get(key))
}

func (r *emitterConfig) readFlatMovement(root *node) {
	m := &r.movement
	m.speed = readList(root.get("speed"), amount)
	if len(m.speed.keys) > 0 {
		m.factor = flatFactor(root, "speed", "minimumSpeedMultiplier")
	}
	limit := root.get("maxSpeed").or(0)
	m.pull = root.get("acceleration").point()
	if m.pull == (point{}) {
		if limit > 0 {
			r.Note(draft.LeftOut, "maxSpeed", "PixiJS too applies it only with an acceleration")
		}
		if path := root.get("extraData").get("path"); path.given() {
			m.path = path
		}
		return
	}
	if m.speed.varies() {
		r.Note(draft.LeftOut, "speed", "with an acceleration, PixiJS too uses only the starting speed")
	}
	m.factor = m.factor.times(m.speed.first()[0])
	m.speed = list{}
	m.limit = limit
	// Spin won over facing the motion in the versions that these files were made for.
	m.faces = r.heldAngle == nil && r.spin == span{} && r.spinGain.or(0) == 0
}

func (r *emitterConfig) readFlatSpawn(root *node) {
	// Editors leave the settings of other types behind, and they do nothing.
	for _, key := range []string{"spawnRect", "spawnCircle", "spawnPolygon", "angleStart", "particleSpacing"} {
		root.get(key).markRead()
	}
	switch name := root.get("spawnType").choice(); name {
	case "", "point":
	case "rect":
		r.spawn = rectangle(root.need("spawnRect"))
	case "circle":
		circle := root.need("spawnCircle")
		r.spawn = torus(circle.point(), between(0, circle.get("r").or(0)), false)
	case "ring":
		circle := root.need("spawnCircle")
		r.spawn = torus(circle.point(), circle.span("minR", "r"), true)
	case "burst":
		r.spawn = burst(root.get("angleStart"), root.get("particleSpacing"), 0)
	case "polygonalchain":
		r.spawn = chains(root.get("spawnPolygon"))
	default:
		r.Note(draft.LeftOut, "spawnType", "PixiJS has no type %q; particles start from a point", name)
	}
}
