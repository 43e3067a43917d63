package engine

import "github.com/fxeditor/fxeditor/internal/base/exact"

// An Attitude says how particles are turned in space, as their children find them. A turn towards the
// camera is no part of it, since a simulation has no camera.
type Attitude struct {
	// Base is a turn within the emitter's axes, to which each particle's tilt and rotation add.
	Base Orientation
	// Each particle samples its tilt and its spin axis between two ends; see [NewTumble].
	Tilt, SpinAxis [2]Vec3
	// TiltMotion changes that tilt as a particle ages.
	TiltMotion TiltMotion
	// AlongVelocity first brings the emitter's +Y round to a particle's motion.
	AlongVelocity bool
	// FacesCamera has children that face the camera turn on the screen as their parent's picture does.
	FacesCamera bool
	// GivesSize keeps each particle's height and depth too, for the links that have InheritStretch.
	GivesSize bool
}

// A TiltMotion adds to the three angles of a particle's tilt as it ages. The zero value adds nothing.
type TiltMotion struct {
	// Velocity is in radians a second. Each particle samples its own between the two ends.
	Velocity [2]Vec3
	// OverLife is in radians.
	OverLife AxisTables
}

type attitudeOptions struct {
	// Attitude must be set for children to inherit a particle's rotation.
	Attitude *Attitude
}

var attitudeBehaviour = behaviour{
	order: 245,
	validate: func(o *Options, check *validator) {
		if a := o.Attitude; a != nil {
			for _, v := range [...]Vec3{a.Tilt[0], a.Tilt[1], a.SpinAxis[0], a.SpinAxis[1], a.TiltMotion.Velocity[0], a.TiltMotion.Velocity[1]} {
				check.vector("an Attitude's Tilt, TiltMotion and SpinAxis", v)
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
	// motion is nil if the tilt stays as it is. motionKeys are those of its velocities, then of its mixes.
	motion     *TiltMotion
	motionKeys [6]uint32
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

// SetMotion has the tilts change with age, and keeps the pointer. The seed is the one that NewTumble had.
func (t *Tumble) SetMotion(seed uint64, motion *TiltMotion) {
	if *motion == (TiltMotion{}) {
		return
	}
	t.tumbles = true
	t.motion = motion
	t.keys = TumbleKeys(seed)
	for i := range t.motionKeys {
		t.motionKeys[i] = exact.Key(seed, firstTumbleStream+uint32(len(t.keys)+i))
	}
}

// firstTumbleStream is far from the RNG streams of the behaviours and the player.
const firstTumbleStream = 1 << 17

// TumbleKeys gives the RNG keys of the three tilts, then of the spin axis.
func TumbleKeys(seed uint64) (keys [6]uint32) {
	for i := range keys {
		keys[i] = exact.Key(seed, firstTumbleStream+uint32(i))
	}
	return keys
}

// At gives the turn of the particle with a serial, at a rotation, as it is born.
func (t *Tumble) At(serial uint32, rotation float32) Orientation {
	return t.AtAge(serial, rotation, 0, 0)
}

// AtAge is At for a particle of an age in seconds, which is a share of its life.
func (t *Tumble) AtAge(serial uint32, rotation float32, age float64, life float32) Orientation {
	if !t.tumbles {
		return About(Vec3{Z: 1}, rotation)
	}
	angles := sampleBetween(t.tilt, t.keys[:3], serial)
	axis := sampleBetween(t.spinAxis, t.keys[3:], serial).Unit()
	turns := [3]float64{float64(angles.X), float64(angles.Y), float64(angles.Z)}
	if t.motion != nil {
		t.addMotion(&turns, serial, age, life)
	}
	tilt := Euler(turns[0], turns[1], turns[2])
	if axis == (Vec3{}) {
		return tilt.After(About(Vec3{Z: 1}, rotation))
	}
	return About(axis, rotation).After(tilt)
}

func (t *Tumble) addMotion(angles *[3]float64, serial uint32, age float64, life float32) {
	for axis, rate := range sampleBetween(t.motion.Velocity, t.motionKeys[:3], serial).axes() {
		angles[axis] += float64(float64(rate) * age)
		if curve := tableOf(t.motion.OverLife[axis]); curve.Other() != nil {
			angles[axis] += float64(curve.MixAt(life, exact.Roll(t.motionKeys[3+axis], serial)))
		} else if curve != nil {
			angles[axis] += float64(curve.At(life))
		}
	}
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
	// size is its drawn width, height and depth, if its Attitude has GivesSize.
	size Vec3
}

// A lifePoint is a particle's age, in seconds and as a share of its life.
type lifePoint struct {
	age  float64
	life float32
}

// drawnWidth gives a particle's width in the world, with its curves.
func (ps *particles) drawnWidth(slot int, at lifePoint, tumble *Tumble) float32 {
	life := at.life
	store := ps.store
	o := ps.state.emitter
	own := exact.Lerp(store.float(width, slot), store.float(store.lastWidth(), slot), life)
	own = float32(own * ps.factorAt(o.SizeOverLife, mixSize, slot, life))
	own = float32(own * ps.sizeBySpeed(slot, life))
	if ps.state.stretchesFollowers() {
		own = float32(exact.Bound(own, largest) * ps.inheritedStretch(slot, at, 1, tumble).X)
	}
	return exact.Bound(exact.Abs(own)*ps.worldScale(slot), largest)
}

// sizeBySpeed gives the factor of SizeBySpeed, or 1 if there is none.
func (ps *particles) sizeBySpeed(slot int, life float32) float32 {
	o := ps.state.emitter
	if o.SizeBySpeed == nil {
		return 1
	}
	return ps.curveAt(o.SizeBySpeed, mixSizeBySpeed, slot, ps.motion(slot, life).Length()/float32(o.FullSpeed*ps.state.birthFrame().scale))
}

// drawnRotation gives a particle's own rotation, with its curve.
func (ps *particles) drawnRotation(slot int, life float32) float32 {
	angle := ps.store.float(rotation, slot)
	if ps.state.emitter.RotationOverLife != nil {
		angle += ps.addedRotation(slot, life)
	}
	return angle
}

// withOwnTurn adds the Attitude's base, a particle's tilt and an angle of rotation to its emitter's axes.
func (ps *particles) withOwnTurn(axes Orientation, slot int, at lifePoint, angle float32, tumble *Tumble) Orientation {
	base := ps.state.emitter.Attitude.Base
	id := ps.store.bits(serial, slot)
	if ps.isOtherHanded(slot) {
		return axes.After(base.mirrored()).after(tumble.AtAge(id, -angle, at.age, at.life).mirrored())
	}
	return axes.After(base).after(tumble.AtAge(id, angle, at.age, at.life))
}

// orientation gives a particle's turn in the world, and its roll. The emitter must have an Attitude.
func (ps *particles) orientation(slot int, at lifePoint, tumble *Tumble) (turn Orientation, roll float32) {
	o := ps.state.emitter
	flat := o.Dimensions == 2
	angle := ps.drawnRotation(slot, at.life)
	turn = ps.emitterAxes(slot)
	if o.Aligned && flat {
		turn = ps.spaceAxes(slot) // Its rotation holds the emitter's turn already.
	}
	if o.Attitude.AlongVelocity {
		turn = turn.withYAlong(ps.worldMotion(slot, ps.drawnMotion(slot, at.life)))
	}
	turn = ps.withOwnTurn(turn, slot, at, angle, tumble)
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
	room.SetMotion(in.seed, &a.TiltMotion)
	return room
}
