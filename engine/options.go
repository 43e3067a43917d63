package engine

import "github.com/fxeditor/fxeditor/curves"

// Overflow says what a birth does when the simulation is full.
type Overflow uint8

const (
	// ReplaceOldest kills the oldest particle to make room.
	ReplaceOldest Overflow = iota
	// Drop spawns nothing.
	Drop
)

// Space says what particles' positions are measured from.
type Space uint8

const (
	// World particles stay behind when the emitter moves.
	World Space = iota
	// Local particles have their position, velocity and gravity in the emitter's frame, and move
	// and turn with it.
	Local
)

// A Region is a part of a texture, in fractions of its size from the top left.
type Region struct{ Left, Top, Right, Bottom float32 }

// An InitFunc sets up a newborn particle. The context is valid during the call.
type InitFunc func(p Particle, ctx *EmitContext)

// Options describe a simulation. The zero value of each is its default.
//
// A live option is read on every step, so a change shows at once; the others reach only particles
// born later. The simulation keeps the slices, which must not change while it has them.
type Options struct {
	// Capacity is the most particles alive at once; default 1000.
	Capacity int
	// Dimensions is 2 or 3, the default. In 2D every Z is 0.
	Dimensions int
	Overflow   Overflow
	Space      Space
	// Seed picks the random choices.
	Seed uint64
	// Random, if set, gives the numbers in [0, 1) for every random choice, in place of Seed.
	Random func() float64

	// Rate is births per second. It is live.
	Rate float64
	// MaxRate, if above Rate, makes each loop draw its rate between the two.
	MaxRate float64
	Bursts  []Burst
	// NotEmitting stops Rate and Bursts, but not Emit. It is live.
	NotEmitting bool
	// Duration is how long Rate and Bursts go on; default for ever. With Loop they then start again.
	Duration float64
	Loop     bool

	// Pose places the emitter within its Transform. It is live.
	Pose Pose
	// Shape is where particles are born; default the emitter's origin.
	Shape Shape
	// Lifetime is 1 by default, and may be exactly infinite: its curves then stay at time 0.
	Lifetime Range
	// Speed is along the shape's direction. Velocity is added to it, along the emitter's axes.
	Speed    Range
	Velocity [3]Range
	// Acceleration is each particle's own, in simulation space.
	Acceleration [3]Range
	// Drag is per second: velocity is multiplied by exp(−drag·dt).
	Drag                      Range
	Rotation, AngularVelocity Range
	// Size is a square's side, 1 by default, or the width if Height is set.
	Size, Height Range
	// Opacity is 1 by default.
	Opacity Range
	Tint    Tint

	// Gravity is in units/s². It is live.
	Gravity Vec3

	// Frames are the texture regions that a particle's frame indexes; default the whole texture.
	// They are live.
	Frames []Region
	// FrameSequence, FrameDuration and FrameLoop are each particle's starting [Animation].
	FrameSequence []int
	FrameDuration Range
	FrameLoop     bool

	// These multiply what is drawn, by a particle's age over its lifetime. They are live.
	// SizeOverLife serves both axes unless HeightOverLife is set.
	SizeOverLife, HeightOverLife, OpacityOverLife *curves.Table
	ColorOverLife                                 *curves.ColorTable

	// Init sees each newborn. Update sees each particle once it has moved, and may change or kill
	// it. OnStep runs next, before Rate and Bursts spawn. All are live, and all may call Emit.
	Init   InitFunc
	Update func(p Particle, dt float64)
	OnStep func(dt float64)

	// FixedTimeStep, if set, is the length of the steps that Advance runs.
	FixedTimeStep float64
	// MaxStepsPerTick is the most steps that one Advance runs; default 8.
	MaxStepsPerTick int
	// NoInterpolation shows each fixed step as it is.
	NoInterpolation bool
}

const defaultCapacity = 1000

func (o *Options) fillDefaults() {
	if o.Capacity == 0 {
		o.Capacity = defaultCapacity
	}
	if o.Dimensions == 0 {
		o.Dimensions = 3
	}
	o.Lifetime, o.Size, o.Opacity = o.Lifetime.or(1), o.Size.or(1), o.Opacity.or(1)
	o.Shape.fillDefaults()
}
