package engine

import "github.com/fxeditor/fxeditor/curves"

// Overflow says what a birth does when the simulation is full.
type Overflow uint8

const (
	// OverflowReplaceOldest kills the oldest particle to make room.
	OverflowReplaceOldest Overflow = iota
	// OverflowDrop spawns nothing.
	OverflowDrop
)

// Space says what particles' positions are measured from.
type Space uint8

const (
	// SpaceWorld has particles stay behind when the emitter moves.
	SpaceWorld Space = iota
	// SpaceLocal has their position, velocity and gravity in the emitter's frame, so they move
	// and turn with it.
	SpaceLocal
)

// A Region is a part of a texture, in fractions of its size from the top left.
type Region struct{ Left, Top, Right, Bottom float32 }

// An InitFunc sets up a newborn particle. The context is valid during the call.
type InitFunc func(p Particle, ctx *EmitContext)

// coreOptions are the fields of [Options] that belong to no behaviour. Run `go generate` after a change.
type coreOptions struct {
	// Capacity is the most particles alive at once, up to 134,217,728 (2²⁷); default 1000.
	Capacity int
	// Dimensions is 2 or 3, the default. In 2D every Z is 0.
	Dimensions int
	Overflow   Overflow
	Space      Space
	// Seed picks the random choices.
	Seed uint64
	// Random, if set, gives the numbers in [0, 1) for every random choice, in place of Seed.
	Random func() float64

	// Rate is births per second, and RatePerUnit births per unit that the emitter travels. Both are live.
	Rate, RatePerUnit float64
	// Where these are above Rate and RatePerUnit, each loop samples its rate between the two. They are live.
	MaxRate, MaxRatePerUnit float64
	// MinAlive tops the live count up after each step in which the rates may emit. It is live.
	MinAlive int
	// RateOverTime multiplies Rate, and runs from 0 to 1 over the Duration.
	RateOverTime curves.Curve
	Bursts       []Burst
	// NotEmitting stops the rates and Bursts, but not Emit. It is live.
	NotEmitting bool
	// Duration is how long the rates and Bursts go on; default for ever. With Loop they then start again.
	Duration float64
	Loop     bool
	// Start and Length narrow the emitter to a part of the Duration. Bursts count from Start.
	Start, Length float64
	// Hold is a part of the Duration that repeats until [Simulation.Release].
	Hold Hold
	// Pose places the emitter within its Transform. It is live.
	Pose Pose
	// SmoothEmission gives each birth its own moment and place within the step, so that a fast
	// emitter leaves an even line.
	SmoothEmission bool

	// Shape is where particles are born; default the emitter's origin.
	Shape Shape
	// Lifetime is 1 by default, and may be exactly infinite: its curves then stay at time 0.
	Lifetime Range
	// LifetimeOverTime multiplies the Lifetime at birth, and runs from 0 to 1 over the Duration.
	LifetimeOverTime curves.Curve
	// Speed is along the shape's direction. Velocity is added to it, along the emitter's axes.
	Speed    Range
	Velocity [3]Range
	// SpeedOverLife multiplies how far a particle's velocity carries it. It is live.
	SpeedOverLife *curves.Table

	// Frames are the texture regions that a particle's frame indexes; default the whole texture.
	// They are live.
	Frames []Region

	// These multiply what is drawn, by a particle's age over its lifetime. They are live.
	// SizeOverLife serves both axes unless HeightOverLife is set.
	SizeOverLife, HeightOverLife, OpacityOverLife *curves.Table
	ColorOverLife                                 *curves.ColorTable

	// Init sees each newborn that is made. Update sees each particle once it has moved, and may change
	// or kill it. OnStep runs next, before Rate and Bursts spawn. All are live, and all may call Emit.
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
	o.Lifetime = o.Lifetime.or(1)
	o.Size = o.Size.or(1)
	o.Opacity = o.Opacity.or(1)
	if o.FullSpeed == 0 {
		o.FullSpeed = 1
	}
	for axis, stretch := range o.Pose.Stretch {
		o.Pose.Stretch[axis] = stretch.or(1)
	}
	o.Shape.fillDefaults()
	o.Trail.fillDefaults()
}
