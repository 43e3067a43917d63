package engine

import (
	"cmp"
	"errors"

	"github.com/fxeditor/fxeditor/internal/base/exact"
)

// PerFrame describes particles in the terms of a game that counts in frames. In each frame:
//
//	velocity += Gravity
//	velocity *= AirFriction
//	position += velocity·FrameLength
//	rotation += angularVelocity·FrameLength
//
// The zero value of each term is its default.
type PerFrame struct {
	// PoolSize and Dimensions are the Capacity and Dimensions of [Options].
	PoolSize, Dimensions int
	// FrameLength is 1/60 by default. With 1, velocities and times are in frames too.
	FrameLength float64
	Gravity     Vec3
	// AirFriction is the share of velocity that is kept, such as new(0.98); default all of it.
	AirFriction *float64
	// MaxAge is the frame in which a particle dies; default 100.
	MaxAge int
}

// NewPerFrame gives an ordinary simulation, whose fixed step is one frame.
func NewPerFrame(terms PerFrame) (*Simulation, error) {
	options := Options{Capacity: terms.PoolSize, Dimensions: terms.Dimensions, NoInterpolation: true}
	if err := terms.convert(&options); err != nil {
		return nil, err
	}
	return New(options)
}

// Apply gives a running simulation these terms, PoolSize and Dimensions aside, unless they are wrong.
// Gravity and AirFriction reach live particles, and MaxAge those born later.
func (terms PerFrame) Apply(s *Simulation) error {
	options := s.Options()
	if err := terms.convert(&options); err != nil {
		return err
	}
	return s.SetOptions(options)
}

func (terms PerFrame) convert(o *Options) error {
	frame := cmp.Or(terms.FrameLength, 1.0/60)
	frames := float64(cmp.Or(terms.MaxAge, 100))
	friction := 1.0
	if terms.AirFriction != nil {
		friction = *terms.AirFriction
	}
	var check validator
	check.within("FrameLength", frame, 1e-6, largest)
	check.within("MaxAge", frames, 0, largest)
	check.within("AirFriction", friction, 0, largest)
	if err := errors.Join(check.faults...); err != nil {
		return err
	}
	// No finite drag is a friction of 0, but Exp gives exactly that for this much.
	const deadStop = 100
	o.AirDrag = float32(min(-exact.Log(friction), deadStop) / frame)
	o.Gravity = terms.Gravity.Scale(float32(1 / frame))
	o.Lifetime = Exactly(float32(frames * frame))
	o.FixedTimeStep = frame
	return nil
}
