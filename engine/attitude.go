package engine

import "github.com/fxeditor/fxeditor/internal/base/exact"

// An Attitude says how particles are turned in space, as their children find them. A turn towards the
// camera is no part of it, since a simulation has no camera.
type Attitude struct {
	// Base is a turn within the emitter's axes, to which each particle's tilt and rotation add.
	Base Orientation
	// Each particle samples its tilt and its spin axis between two ends; see [NewTumble].
	Tilt, SpinAxis [2]Vec3
	// AlongVelocity first brings the emitter's +Y round to a particle's motion.
	AlongVelocity bool
	// FacesCamera has children that face the camera turn on the screen as their parent's picture does.
	FacesCamera bool
}

type attitudeOptions struct {
	// Attitude must be set for children to inherit a particle's rotation.
	Attitude *Attitude
}

var attitudeBehaviour = behaviour{
	order: 245,
	validate: func(o *Options, check *validator) {
		if a := o.Attitude; a != nil {
			for _, v := range [...]Vec3{a.Tilt[0], a.Tilt[1], a.SpinAxis[0], a.SpinAxis[1]} {
				check.vector("an Attitude's Tilt and SpinAxis", v)
			}
			check.require(exact.Finite(a.Base.dot(a.Base)), "an Attitude's Base", "finite")
		}
	},
	cpuOnly: runsOnGPU,
}

// A Tumble gives each particle of a simulation its own turn: its tilt, and its rotation.
type Tumble struct {
	tilt, spinAxis [2]Vec3
	keys           [6]uint32
	// tumbles is cleared if there is only a rotation about Z.
	tumbles bool
}

// NewTumble gives the Tumble of the simulation with a seed. A tilt is about X, then Y, then Z. A rotation is
// about the spin axis, or about the particle's own tilted Z if that is zero.
func NewTumble(seed uint64, tilt, spinAxis [2]Vec3) Tumble {
	t := Tumble{tilt: tilt, spinAxis: spinAxis, tumbles: tilt != [2]Vec3{} || spinAxis != [2]Vec3{}}
	if t.tumbles {
		t.keys = TumbleKeys(seed)
	}
	return t
}

// TumbleKeys gives the RNG keys of the three tilts, then of the spin axis.
func TumbleKeys(seed uint64) (keys [6]uint32) {
	// Far from the RNG streams of the behaviours and the player.
	const firstStream = 1 << 17
	for i := range keys {
		keys[i] = exact.Key(seed, firstStream+uint32(i))
	}
	return keys
}

// At gives the turn of the particle with a serial, at a rotation.
func (t *Tumble) At(serial uint32, rotation float32) Orientation {
	if !t.tumbles {
		return About(Vec3{Z: 1}, rotation)
	}
	angles := sampleBetween(t.tilt, t.keys[:3], serial)
	axis := sampleBetween(t.spinAxis, t.keys[3:], serial).Unit()
	tilt := Euler(float64(angles.X), float64(angles.Y), float64(angles.Z))
	if axis == (Vec3{}) {
		return tilt.After(About(Vec3{Z: 1}, rotation))
	}
	return About(axis, rotation).After(tilt)
}

func sampleBetween(ends [2]Vec3, keys []uint32, serial uint32) Vec3 {
	return Vec3{
		X: exact.Lerp(ends[0].X, ends[1].X, exact.Roll(keys[0], serial)),
		Y: exact.Lerp(ends[0].Y, ends[1].Y, exact.Roll(keys[1], serial)),
		Z: exact.Lerp(ends[0].Z, ends[1].Z, exact.Roll(keys[2], serial)),
	}
}

// A particlePose is a particle in the world, as its children find it. Its Scale is its drawn width.
type particlePose struct {
	Transform
	// roll is what a picture that faces the camera adds to its rotation, to turn with the particle.
	roll float32
}

// drawnWidth gives a particle's width in the world, with its curves.
func (ps *particles) drawnWidth(slot int, life float32) float32 {
	store := ps.store
	o := ps.state.emitter
	own := exact.Lerp(store.float(width, slot), store.float(store.lastWidth(), slot), life)
	own = float32(own * ps.factorAt(o.SizeOverLife, mixSize, slot, life))
	if o.SizeBySpeed != nil {
		own = float32(own * ps.curveAt(o.SizeBySpeed, mixSizeBySpeed, slot, ps.motion(slot, life).Length()/float32(o.FullSpeed*ps.state.birthFrame().scale)))
	}
	return exact.Bound(exact.Abs(own)*ps.worldScale(slot), largest)
}

// orientation gives a particle's turn in the world, and its roll. The emitter must have an Attitude.
func (ps *particles) orientation(slot int, life float32, tumble *Tumble) (turn Orientation, roll float32) {
	o := ps.state.emitter
	flat := o.Dimensions == 2
	angle := ps.store.float(rotation, slot)
	turn = ps.emitterAxes(slot)
	if o.Aligned && flat {
		turn = ps.spaceAxes(slot) // Its rotation holds the emitter's turn already.
	}
	if o.Attitude.AlongVelocity {
		turn = turn.withYAlong(ps.worldMotion(slot, ps.drawnMotion(slot, life)))
	}
	if id := ps.store.bits(serial, slot); ps.isOtherHanded(slot) {
		turn = turn.After(o.Attitude.Base.mirrored()).after(tumble.At(id, -angle).mirrored())
	} else {
		turn = turn.After(o.Attitude.Base).after(tumble.At(id, angle))
	}
	switch {
	case o.Attitude.FacesCamera && (!tumble.tumbles || tumble.spinAxis == [2]Vec3{}):
		roll = angle + ps.inheritedRoll(slot)
	case flat:
		roll = turn.angleAboutZ()
	}
	return turn, roll
}

// tumble gives the simulation's own, or nil if it has no Attitude.
func (in *instance) tumble(room *Tumble) *Tumble {
	a := in.emitter.Attitude
	if a == nil {
		return nil
	}
	*room = NewTumble(in.seed, a.Tilt, a.SpinAxis)
	return room
}
