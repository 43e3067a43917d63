package godot

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// The values of transform_align.
const (
	alignBillboard = 1
	alignVelocity  = 2
)

// face says which way particles lie and turn.
func (c *appearanceConverter) face(s surface) {
	aligned := c.process.flag("flag_align_y|particle_flag_align_y", false)
	aboutY := c.process.flag("flag_rotate_y|particle_flag_rotate_y", false)
	if aboutY && c.inPlane {
		aboutY = false
		c.unused("rotate_y", "with disable_z")
	}
	if aboutY && aligned {
		aligned = false
		c.unused("align_y", "with rotate_y")
	}
	if c.flat {
		c.faceFlat(aligned, aboutY)
	} else {
		c.faceSpatial(s, aligned, aboutY)
	}
}

func (c *appearanceConverter) faceFlat(aligned, aboutY bool) {
	e := c.emitter
	if aboutY {
		c.note(draft.LeftOut, "rotate_y", "particles of a 2D effect turn only about Z")
	}
	if aligned && c.moves(c.emitter) {
		c.spin(0, "with align_y")
		// Godot's +Y is the foot of the texture.
		e.Render.Facing = effect.FacingVelocity
		e.Rotation = constant(180)
		return
	}
	switch {
	case aligned:
		c.spin(0, "with align_y")
	case !c.inPlane:
		c.spin(0, "without disable_z")
	case c.local:
		c.spin(c.handedness(), "")
	default:
		c.spin(1, "")
	}
	var turn float64
	if c.local { // The emitter's turn adds to each particle's, and its tilt should not.
		turn = -c.tilt.angles()[2]
	} else if aligned || !c.inPlane { // Nothing replaces the turn that a particle is born with.
		turn = c.turn.angles()[2]
	}
	e.Rotation = between(e.Rotation.Min+turn, e.Rotation.Max+turn)
}

func (c *appearanceConverter) faceSpatial(s surface, aligned, aboutY bool) {
	r := &c.emitter.Render
	align := c.choice("transform_align", 0)
	if s.billboard != noBillboard && !s.custom {
		if aligned || aboutY || align != 0 {
			c.unused("align_y, rotate_y and transform_align", "as the material's billboard mode overrides them")
		}
		aligned = false
		aboutY = false
		align = 0
	}
	switch {
	case aligned || align >= alignVelocity:
		r.Facing = effect.FacingVelocity
		c.spin(0, "when particles face their motion")
	case aboutY && align != alignBillboard:
		c.fixFacing(vector{0, 1, 0}, true)
		c.spin(1, "")
	case s.billboard == particleBillboard, align == alignBillboard && c.inPlane:
		c.spin(-1, "")
	case s.billboard == uprightBillboard:
		r.Facing = effect.FacingUpright
		c.spin(0, "unless the billboard mode is Particle Billboard")
	case s.billboard != noBillboard || align == alignBillboard:
		if aboutY {
			c.note(draft.LeftOut, "rotate_y", "particles face the camera")
		}
		c.spin(0, "unless the billboard mode is Particle Billboard")
	case c.inPlane:
		c.fixFacing(vector{0, 0, 1}, true)
		c.spin(-1, "")
	default:
		c.fixFacing(vector{}, false)
		c.spin(0, "without rotate_y, disable_z or a particle billboard")
	}
}

// fixFacing lays particles along the node's axes, whatever the emitter's tilt. Those that Godot spins
// take the axes of its simulation space instead.
func (c *appearanceConverter) fixFacing(spinAxis vector, spun bool) {
	r := &c.emitter.Render
	emitter := c.tilt
	if spun && !c.local {
		emitter = c.turn.after(c.tilt)
	}
	body := rotationAboutX(r.Tilt.X.Min * degree)
	if r.Facing == effect.FacingPlane {
		normal := vector{r.Normal.X.Min, r.Normal.Y.Min, r.Normal.Z.Min}
		if !spun || normal == spinAxis {
			r.Normal = emitter.undo(normal).setting()
			return
		}
		right := vector{0, 1, 0}.cross(normal).unit(vector{1, 0, 0})
		body = basis{right, normal.cross(right), normal}
		r.Normal = vector{0, 1, 0}.setting()
	}
	r.Facing = effect.FacingEmitter
	r.Tilt = emitter.inverse().after(body).angles().setting()
	if spun && (spinAxis[2] == 0 || body != identity.basis) {
		r.SpinAxis = emitter.undo(spinAxis).setting()
	}
}

// spin carries over the angle and its change. sense is 1 where they run anticlockwise, and -1 where
// clockwise. It is 0 where Godot does not show them, and unshown then says when that is.
func (c *appearanceConverter) spin(sense float64, unshown string) {
	e := c.emitter
	angle := c.quantity("angle", 0)
	speed := c.quantity("angular_velocity", 0)
	if sense == 0 {
		if !angle.isZero() || !speed.isZero() {
			c.unused("angle and angular_velocity", unshown)
		}
		return
	}
	e.Rotation = angle.times(sense * angle.curve.At(0))
	e.AngularVelocity = speed.times(sense * c.pace)
	// Godot multiplies the age by the speed of the moment; it does not add the speed up.
	spun := func(t float64) float64 { return t * speed.curve.At(t) }
	lifetime := c.period * c.lived
	if c.version == 4 {
		lifetime = meanLifetime(c.emitter)
	}
	switch {
	case angle.isZero() || !varies(angle.curve):
		if !speed.isZero() && !speed.curve.IsZero() {
			e.SpinOverLife = slope(spun)
		}
		return
	case speed.isZero():
		e.AngularVelocity = angle.times(sense / lifetime)
		e.SpinOverLife = slope(angle.curve.At)
	default:
		e.AngularVelocity = constant(sense)
		e.SpinOverLife = slope(func(t float64) float64 { return angle.at(t)/lifetime + speed.middle()*c.pace*spun(t) })
	}
	if speed.isRandom() || angle.isRandom() && (!speed.isZero() || math.Abs(angle.curve.At(0)) > 1e-3) {
		c.note(draft.Approximated, "angle_curve", "it is a spin over life, right for a particle of mean angle and angular_velocity")
	}
}
