package gdx

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// allRound is the reach from which an angle is as good as any; artists write 1 to 360 as often as 0 to 360.
const allRound = 179

func (v scaled) isZero() bool {
	return !slices.ContainsFunc(v.keys(), func(key span) bool { return key != span{} })
}

// fromRim reports whether a particle's place on the ellipse gives its angle.
func (c *conversion) fromRim() bool {
	return c.to.Shape.From == effect.FromEdge && len(c.from.angle.times) < 2
}

func (c *conversion) drifts() bool {
	return c.from.velocity.active && (!c.from.wind.isZero() || !c.from.gravity.isZero())
}

func (c *conversion) motion() {
	from, to := c.from, c.to
	// Wind and gravity too wait for the velocity to be active.
	if !from.velocity.active {
		if !from.wind.isZero() || !from.gravity.isZero() {
			c.note(draft.LeftOut, "Wind, Gravity", "libGDX does not show them either, while Velocity is not active")
		}
		return
	}
	// A turn that all particles share can be written out as a velocity over life.
	steered := from.angle.varies() && !from.angle.random() && !from.velocity.random() && !from.velocity.isZero()
	if !steered && !from.velocity.isZero() {
		to.Speed, to.SpeedOverLife = c.factored("Velocity", from.velocity)
		c.aim()
	}
	wind := c.drift("Wind", from.wind, &to.Velocity.X, &to.Gravity.X)
	gravity := c.drift("Gravity", from.gravity, &to.Velocity.Y, &to.Gravity.Y)
	if steered || c.tilt != 0 && (!wind.isZero() || !gravity.isZero()) {
		c.trace(wind, gravity, steered)
		return
	}
	if !wind.isZero() {
		to.VelocityOverLife.X = wind.means(1)
	}
	if !gravity.isZero() {
		to.VelocityOverLife.Y = gravity.means(1)
	}
}

func (c *conversion) aim() {
	if c.fromRim() {
		return
	}
	angle := c.from.angle
	shape := &c.to.Shape
	heading := angle.average()
	if angle.varies() {
		heading = c.turn()
	}
	if heading.reach >= allRound {
		shape.Direction = effect.DirectionRandom
		if over := math.Mod(heading.reach+1, 180); over > 2 {
			c.note(draft.Approximated, "Angle", "a range of more than a full turn favours no direction")
		}
		return
	}
	sin, cos := math.Sincos((heading.mean - c.tilt) * degree)
	shape.Direction = effect.DirectionFixed
	shape.Spread = effect.Constant(heading.reach)
	shape.Toward = effect.Vector{X: effect.Constant(cos), Y: effect.Constant(sin)}
}

// turn stands in for an angle that changes, and gives the one to set off at.
func (c *conversion) turn() span {
	angle := c.from.angle
	start := angle.at(0)
	// A steady turn from the emitter draws the same arc as an orbit round it.
	orbit := angle.change().times(2 * (angle.meanShare() - angle.shares[0]) / c.life)
	curls := start.reach >= allRound || angle.ramps() && math.Abs(orbit.mean) > orbit.reach
	if kind := c.to.Shape.Type; curls && !c.drifts() && (kind == effect.ShapePoint || kind == effect.ShapeCircle) {
		c.to.Orbit = orbit.number()
		c.note(draft.Approximated, "Angle", "its curve is a steady orbit round the emitter")
		return start
	}
	c.note(draft.Approximated, "Angle", "each particle flies straight, at its mean angle")
	if start.reach >= allRound {
		return start
	}
	return angle.average()
}

// drift carries a random wind or gravity over as a velocity or an acceleration where it can, and
// gives what is left for a curve that all particles share.
func (c *conversion) drift(title string, v scaled, velocity, acceleration *effect.Number) scaled {
	if !v.random() {
		return v
	}
	if c.tilt != 0 || !c.to.SpeedOverLife.IsZero() || v.varies() && !v.ramps() {
		c.note(draft.Approximated, title, "every particle takes the middle of its range")
		return v
	}
	*velocity = v.at(0).number()
	if v.varies() {
		*acceleration = v.change().times((v.shares[1] - v.shares[0]) / c.life).number()
		c.note(draft.Approximated, title, "its curve is a steady pull, right for a particle of mean lifetime")
	}
	return scaled{}
}

// trace writes out a velocity over life along the emitter's tilted axes.
func (c *conversion) trace(wind, gravity scaled, steered bool) {
	times := slices.Concat([]float64{0, 1}, wind.times, gravity.times)
	if steered {
		const pieces = 32
		times = slices.Concat(times, c.from.velocity.times, c.from.angle.times)
		for i := range pieces {
			times = append(times, float64(i)/pieces)
		}
	}
	slices.Sort(times)
	path := &c.to.VelocityOverLife
	tiltSin, tiltCos := math.Sincos(c.tilt * degree)
	for _, time := range slices.Compact(times) {
		x, y := wind.at(time).mean, gravity.at(time).mean
		if steered {
			sin, cos := math.Sincos(c.from.angle.at(time).mean * degree)
			speed := c.from.velocity.at(time).mean
			x, y = x+speed*cos, y+speed*sin
		}
		path.X.Keys = append(path.X.Keys, curves.Key{Time: time, Value: x*tiltCos + y*tiltSin})
		path.Y.Keys = append(path.Y.Keys, curves.Key{Time: time, Value: y*tiltCos - x*tiltSin})
	}
}

func (c *conversion) rotation() {
	rotation := c.from.rotation
	to := c.to
	base := c.alignment()
	if to.Space == effect.SpaceLocal && !c.from.aligned {
		base.mean -= c.tilt
	}
	start := rotation.at(0).plus(base)
	to.Rotation = start.number()
	if !rotation.varies() {
		return
	}
	if rotation.ramps() && base.reach == 0 && (start.reach == 0 || !rotation.relative && rotation.shares[0]*rotation.shares[1] == 0) {
		to.EndRotation = new(rotation.at(1).plus(base).number())
		return
	}
	pace := 1.0
	if rotation.ramps() {
		pace = rotation.shares[1] - rotation.shares[0]
	} else {
		to.SpinOverLife = rotation.slopes()
	}
	to.AngularVelocity = rotation.change().times(pace / c.life).number()
	if c.from.life.random() || c.from.life.varies() || !rotation.relative && rotation.low.reach > 0 {
		c.note(draft.Approximated, "Rotation", "its curve is a spin, right for a particle of mean lifetime and starting angle")
	}
}

// alignment gives what "aligned" adds to the rotation, and turns particles along their motion if that is needed.
func (c *conversion) alignment() span {
	from := c.from
	switch {
	case !from.aligned:
		return span{}
	case !from.angle.varies() || from.velocity.isZero():
		if from.angle.varies() {
			c.note(draft.Approximated, "aligned", "particles at rest do not follow the curve of the angle")
		}
		c.aim()
		c.to.Aligned = true
		return span{}
	case c.drifts():
		c.note(draft.Approximated, "aligned", "particles turn with wind and gravity too")
	}
	// Facing puts the top of the image first, and libGDX its right side.
	c.to.Render.Facing = effect.FacingVelocity
	return span{mean: 90}
}

// slopes gives how fast the share changes, as a stepped curve.
func (v scaled) slopes() (c curves.Curve) {
	if v.times[0] > 0 {
		c.Keys = append(c.Keys, curves.Key{Ease: curves.Step})
	}
	for i, time := range v.times {
		key := curves.Key{Time: time, Ease: curves.Step}
		if i+1 < len(v.times) {
			if v.times[i+1] == time {
				continue
			}
			key.Value = (v.shares[i+1] - v.shares[i]) / (v.times[i+1] - time)
		}
		c.Keys = append(c.Keys, key)
	}
	return c
}
