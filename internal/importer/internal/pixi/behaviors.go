package pixi

import "github.com/fxeditor/fxeditor/internal/importer/internal/draft"

// A behavior reads one type of entry. Of several with one role, the last counts; rotations add up.
type behavior struct {
	role string
	read func(r *emitterConfig, config *node)
}

var behaviors = map[string]behavior{
	"alpha":       {"alpha", func(r *emitterConfig, c *node) { r.alpha = readList(c.need("alpha"), amount) }},
	"alphaStatic": {"alpha", func(r *emitterConfig, c *node) { r.alpha = steady(amount(c.need("alpha"))) }},
	"color":       {"colour", func(r *emitterConfig, c *node) { r.color = readList(c.need("color"), colour) }},
	"colorStatic": {"colour", func(r *emitterConfig, c *node) { r.color = steady(colour(c.need("color"))) }},
	"scale": {"scale", func(r *emitterConfig, c *node) {
		r.scale = readList(c.need("scale"), amount)
		r.scaleFactor = upToOne(c.get("minMult"))
	}},
	"scaleStatic": {"scale", func(r *emitterConfig, c *node) { r.scale, r.scaleFactor = list{}, c.span("min", "max") }},
	"blendMode":   {"blend", func(r *emitterConfig, c *node) { r.readBlend(c.get("blendMode")) }},

	"moveSpeedStatic": {"movement", func(r *emitterConfig, c *node) { r.movement = movement{factor: c.span("min", "max")} }},
	"moveSpeed":       {"movement", func(r *emitterConfig, c *node) { r.movement = listedSpeed(c) }},
	"movePath": {"movement", func(r *emitterConfig, c *node) {
		r.movement = listedSpeed(c)
		r.movement.path = c.get("path")
	}},
	"moveAcceleration": {"movement", func(r *emitterConfig, c *node) {
		r.movement = movement{
			factor: c.span("minStart", "maxStart"), pull: c.get("accel").point(),
			limit: c.get("maxSpeed").or(0), faces: c.get("rotate").flag(),
		}
	}},

	"rotationStatic": {"", func(r *emitterConfig, c *node) { r.addLaunch(c.span("min", "max")) }},
	"rotation": {"", func(r *emitterConfig, c *node) {
		r.addLaunch(c.span("minStart", "maxStart"))
		r.spin = c.span("minSpeed", "maxSpeed")
		r.spinGain = c.get("accel")
	}},
	"noRotation": {"angle", func(r *emitterConfig, c *node) { r.heldAngle = new(c.get("rotation").or(0)) }},

	"textureSingle":  {"texture", func(r *emitterConfig, c *node) { r.art = stills(c, c.get("texture")) }},
	"textureRandom":  {"texture", func(r *emitterConfig, c *node) { r.art = stills(c, c.get("textures").items()...) }},
	"textureOrdered": {"texture", (*emitterConfig).readOrdered},
	"animatedSingle": {"texture", func(r *emitterConfig, c *node) { r.readAnimations(c, c.need("anim")) }},
	"animatedRandom": {"texture", func(r *emitterConfig, c *node) { r.readAnimations(c, c.need("anims").items()...) }},

	"spawnPoint": {"", func(*emitterConfig, *node) {}},
	"spawnBurst": {"spawn", func(r *emitterConfig, c *node) {
		r.spawn = burst(c.get("start"), c.get("spacing"), c.get("distance").or(0))
	}},
	"spawnShape": {"spawn", (*emitterConfig).readShape},
}

func (r *emitterConfig) readBehaviors(entries *node) {
	taken := map[string]*node{}
	for _, entry := range entries.items() {
		name := entry.need("type").words()
		b, known := behaviors[name]
		if !known {
			r.Note(draft.LeftOut, entry.path(), "%q is a game's own behaviour, and not one of PixiJS's", name)
			entry.markRead()
			continue
		}
		if earlier := taken[b.role]; earlier != nil && b.role != "" {
			r.Note(draft.LeftOut, earlier.path(), "a later behaviour, %s, also sets the %s", name, b.role)
		}
		taken[b.role] = entry
		b.read(r, entry.get("config"))
	}
}

func (r *emitterConfig) readShape(config *node) {
	data := config.get("data")
	switch name := config.need("type").choice(); name {
	case "rect":
		r.spawn = rectangle(data)
	case "torus", "circle":
		r.spawn = torus(data.point(), data.span("innerRadius", "radius"), data.get("affectRotation").flag())
	case "polygonalchain":
		r.spawn = chains(data)
	default:
		r.Note(draft.LeftOut, config.path(), "%q is a game's own shape; particles start from a point", name)
		data.markRead()
	}
}

func (r *emitterConfig) addLaunch(more span) {
	r.launch = span{r.launch.low + more.low, r.launch.high + more.high}
}

func listedSpeed(config *node) movement {
	return movement{speed: readList(config.need("speed"), amount), factor: upToOne(config.get("minMult"))}
}

// upToOne gives the range that a minimum multiplier stands for.
func upToOne(least *node) span { return between(least.or(1), 1) }
