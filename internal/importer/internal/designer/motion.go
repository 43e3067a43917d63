package designer

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// leastRadius keeps a particle that starts at the centre off it, so that it has a way out.
const leastRadius = 0.01

var (
	gravityKeys = []string{
		"speed", "speedVariance", "gravityx", "gravityy", "sourcePositionVariancex", "sourcePositionVariancey", "rotationIsDir",
		"radialAcceleration", "radialAccelVariance", "tangentialAcceleration", "tangentialAccelVariance",
	}
	radiusKeys = []string{"maxRadius", "maxRadiusVariance", "minRadius", "minRadiusVariance", "rotatePerSecond", "rotatePerSecondVariance"}
)

func (c *conversion) motion() {
	switch math.Trunc(c.number("emitterType")) {
	case 0:
		c.gravityMode()
		c.ignore(radiusKeys...)
	case 1:
		c.radiusMode()
		c.ignore(gravityKeys...)
	default:
		c.fail("emitterType", "must be 0 for gravity or 1 for radius, not %.40q", c.text("emitterType"))
	}
}

// flip gives cocos2d's yCoordFlipped.
func (c *conversion) flip() float64 {
	if c.runtime == Starling || c.text("yCoordFlipped") == "" {
		return 1
	}
	flip := math.Trunc(c.number("yCoordFlipped"))
	if flip != 1 && flip != -1 {
		c.note(draft.Changed, "yCoordFlipped", "%g is neither 1 nor -1; taken as 1", flip)
		return 1
	}
	return flip
}

// upward is -1 where the source's Y runs down.
func (c *conversion) upward() float64 {
	if c.runtime == Starling {
		return -1
	}
	return 1
}

// angle gives the launch direction or orbit phase, with a variance of at most half a turn.
func (c *conversion) angle() varied {
	angle := c.varied("angle")
	if angle.variance > 180 && math.Mod(angle.variance, 180) > 1 {
		c.note(draft.Approximated, "angleVariance", "± %g° overlaps itself; every direction is now as likely as the next", tidy(angle.variance))
	}
	angle.variance = min(angle.variance, 180)
	return angle
}

func (c *conversion) gravityMode() {
	e := &c.emitter
	flip := c.flip()
	up := c.upward()
	if x, y := math.Abs(c.number("sourcePositionVariancex")), math.Abs(c.number("sourcePositionVariancey")); x+y > 0 {
		e.Shape.Type = effect.ShapeRectangle
		e.Shape.Size.X = constant(2 * x)
		e.Shape.Size.Y = constant(2 * y)
	}
	angle := c.angle().times(up)
	e.Shape.Direction = effect.DirectionRandom
	if angle.variance < 180 {
		sin, cos := math.Sincos(angle.base * math.Pi / 180)
		e.Shape.Direction = effect.DirectionFixed
		e.Shape.Spread = constant(angle.variance)
		e.Shape.Toward = effect.Vector{X: constant(cos * flip), Y: constant(sin * flip)}
	}
	// A flip reverses the motion along both axes.
	e.Speed = c.varied("speed").number()
	e.Gravity = effect.Vector{X: constant(c.number("gravityx") * flip), Y: constant(c.number("gravityy") * flip * up)}
	e.RadialAcceleration = c.pair("radialAcceleration", "radialAccelVariance").times(flip).number()
	e.TangentialAcceleration = c.pair("tangentialAcceleration", "tangentialAccelVariance").times(flip * up).number()
	c.draft.KeepOnCentre(e, "radialAcceleration, tangentialAcceleration", false)

	start, end := c.rotations()
	if c.number("rotationIsDir") != 0 {
		start, end = c.alignToLaunch(start, end, flip)
	}
	c.turn(start, end)
}

// alignToLaunch starts each particle along its launch. It then turns by as much as it would have.
func (c *conversion) alignToLaunch(start, end varied, flip float64) (first, last varied) {
	if c.runtime == Starling {
		c.note(draft.LeftOut, "rotationIsDir", "Starling does not read it either")
		return start, end
	}
	speed := c.varied("speed")
	if speed.low() < 0 && speed.high() > 0 {
		c.note(draft.Approximated, "rotationIsDir", "a particle whose speed has the rarer sign points backwards")
	}
	// A particle at rest has no launch to follow.
	c.emitter.Aligned = speed != varied{}
	// It follows its velocity, which a negative speed reverses and a flip does not.
	if speed.base*flip < 0 {
		first.base = 180
	}
	return first, varied{first.base + end.base - start.base, math.Hypot(start.variance, end.variance)}
}

func (c *conversion) radiusMode() {
	e := &c.emitter
	sense := c.flip() * c.upward()
	if c.runtime == Cocos && c.text("configName") != "" {
		c.truncate("maxRadius", "minRadius", "rotatePerSecond")
	}
	// A particle lies opposite its angle.
	phase := c.angle().times(sense).plus(180)
	e.Shape.Type = effect.ShapeCircle
	e.Shape.From = effect.FromEdge
	e.Shape.Radius = c.radius("maxRadius")
	e.Shape.Radius = between(max(e.Shape.Radius.Min, leastRadius), max(e.Shape.Radius.Max, leastRadius))
	if phase.variance < 180 {
		e.Shape.Arc = constant(2 * phase.variance)
		e.Orientation.Z = constant(math.Mod(phase.low(), 360))
	}
	e.Orbit = c.varied("rotatePerSecond").times(sense).number()
	if c.runtime == Starling || c.number("minRadius") != sameAsStart {
		end := c.radius("minRadius")
		e.EndRadius = &end
	}
	c.ignore(radiusKeys...)

	start, end := c.rotations()
	if c.runtime == Starling {
		// In local space the emitter's own turn adds to each particle's.
		e.Space = effect.SpaceLocal
		start, end = start.plus(-e.Orientation.Z.Min), end.plus(-e.Orientation.Z.Min)
	}
	c.turn(start, end)
}

// radius gives a distance from the centre. In the source a negative one lies on the far side.
func (c *conversion) radius(key string) effect.Number {
	v := c.varied(key)
	low, high := v.low(), v.high()
	if tidy(low) >= 0 {
		return v.number()
	}
	n := between(-high, -low)
	if high > 0 {
		n = between(0, (low*low+high*high)/(high-low))
	}
	c.note(draft.Approximated, key, "%g ± %g reaches past the centre; %g to %g on the near side has the same mean distance", tidy(v.base), tidy(v.variance), n.Min, n.Max)
	return n
}

// rotations gives a particle's first and last angle, anticlockwise.
func (c *conversion) rotations() (start, end varied) {
	return c.varied("rotationStart").times(-1), c.varied("rotationEnd").times(-1)
}

func (c *conversion) turn(start, end varied) {
	c.emitter.Rotation = start.number()
	if last := end.number(); last != c.emitter.Rotation || start.variance > 0 {
		c.emitter.EndRotation = &last
	}
}
