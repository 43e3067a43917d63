package engine

import (
	"image/color"

	"github.com/fxeditor/fxeditor/curves"
)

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

// Options describe a simulation. The zero value of each is its default. Write them with field names.
//
// A live option is read on every step, so a change shows at once; the others reach only particles
// born later. The simulation keeps the slices, which must not change while it has them.
type Options struct {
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
	// InheritVelocity is the share of the emitter's own velocity that is added, in SpaceWorld.
	InheritVelocity Range
	// Acceleration is each particle's own, in simulation space.
	Acceleration [3]Range
	// These are away from the emitter's origin, and anticlockwise about its Y axis, or Z in 2D.
	RadialAcceleration, TangentialAcceleration Range
	// Orbit, in radians/s, and RadialSpeed move positions in those directions, apart from velocity.
	Orbit, RadialSpeed Range
	// Thrust accelerates a particle along its own velocity. If negative it brakes, as far as a stop.
	Thrust Range
	// Drag is per second: velocity is multiplied by exp(−drag·dt).
	Drag                      Range
	Rotation, AngularVelocity Range
	// Aligned, in 2D, counts the Rotation from the direction that the Shape gives.
	Aligned bool
	// These, if set, add the spin and the radial speed that bring a particle to an angle, and to a
	// distance from the emitter, as its life ends.
	EndRotation, EndRadius Range
	// Size is a square's side, 1 by default, or the width if Height is set.
	Size, Height Range
	// FlipX and FlipY are the chances of being mirrored, which makes that side negative.
	FlipX, FlipY float32
	// Opacity is 1 by default.
	Opacity Range
	Tint    Tint
	// These, if set, are what the drawn size and tint change to over a particle's life.
	EndSize, EndHeight Range
	EndTint            Tint
	// These, if set, are how far each channel of Tint and of EndTint strays, either way.
	TintVariance, EndTintVariance Tint
	// Palette, if set, multiplies each particle's tint by one of its colours.
	Palette []color.NRGBA

	// Gravity is in units/s², and AirDrag adds to every particle's drag. All in this group are live.
	Gravity   Vec3
	AirDrag   float32
	Forces    []Force
	Colliders []Collider
	Modules   []Module
	// Record says which Events to keep.
	Record EventKind
	// Paths give an EventPath at each of their marks, whatever Record says. They are live.
	Paths []Path

	// These multiply how far a particle's velocity carries it, its spin, drag and thrust. They are live.
	SpeedOverLife, SpinOverLife, DragOverLife, ThrustOverLife *curves.Table
	// VelocityOverLife carries particles along the emitter's axes, apart from velocity, and
	// AccelerationOverLife adds to Gravity. MaxSpeed, if set, limits velocity. All are live.
	VelocityOverLife, AccelerationOverLife AxisTables
	MaxSpeed                               float32

	// KeepsHeading has a particle that comes to rest keep facing the way that it last moved. Set it
	// for one that is drawn along its velocity.
	KeepsHeading bool
	// Trail and Ribbon keep what package render needs to draw them. A ribbon breaks at a Teleport,
	// and where emission stops and resumes.
	Trail  Trail
	Ribbon bool
	// RibbonAxis, if set, is the direction of the emitter in which a ribbon reaches out from its
	// particles, as a blade from its hilt.
	RibbonAxis Vec3

	// Frames are the texture regions that a particle's frame indexes; default the whole texture.
	// They are live.
	Frames []Region
	// FrameSequence, FrameDuration and FrameLoop are each particle's starting [Animation].
	FrameSequence []int
	FrameDuration Range
	FrameLoop     bool
	// OtherSequences are as likely to be picked as FrameSequence.
	OtherSequences [][]int
	// StartFrame is the entry of its sequence on which a particle starts or, with none, its frame.
	StartFrame Range

	// These multiply what is drawn, by a particle's age over its lifetime. They are live.
	// SizeOverLife serves both axes unless HeightOverLife is set.
	SizeOverLife, HeightOverLife, OpacityOverLife *curves.Table
	ColorOverLife                                 *curves.ColorTable
	// These multiply what is drawn, by speed over FullSpeed, which is 1 by default. They are live.
	SizeBySpeed  *curves.Table
	ColorBySpeed *curves.ColorTable
	FullSpeed    float32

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
	o.Lifetime, o.Size, o.Opacity = o.Lifetime.or(1), o.Size.or(1), o.Opacity.or(1)
	if o.FullSpeed == 0 {
		o.FullSpeed = 1
	}
	for axis, stretch := range o.Pose.Stretch {
		o.Pose.Stretch[axis] = stretch.or(1)
	}
	o.Shape.fillDefaults()
	o.Trail.fillDefaults()
}
