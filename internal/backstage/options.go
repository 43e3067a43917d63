package backstage

import "github.com/fxeditor/fxeditor/curves"

// FileOptions are the options of a simulation that only effect files set.
type FileOptions[Range, Tint any] struct {
	// Where these are above Rate and RatePerUnit, each loop draws its rate between the two. They are live.
	MaxRate, MaxRatePerUnit float64
	// MinAlive tops the live count up after each step in which the rates may emit. It is live.
	MinAlive int
	// LifetimeOverTime multiplies the Lifetime at birth, and runs from 0 to 1 over the Duration.
	LifetimeOverTime curves.Curve
	// Start and Length narrow the emitter to a part of the Duration. Bursts count from Start.
	Start, Length float64
	Hold          Hold
	// Pose places the emitter within its Transform. It is live.
	Pose Pose[Range]
	// Aligned, in 2D, counts the Rotation from the direction that the Shape gives.
	Aligned bool
	// These, if set, are what the drawn size and tint change to over a particle's life.
	EndSize, EndHeight Range
	EndTint            Tint
	// These, if set, are how far each channel of Tint and of EndTint strays, either way.
	TintVariance, EndTintVariance Tint
	// These, if set, add the spin and the radial speed that bring a particle to an angle, and to a
	// distance from the emitter, as its life ends.
	EndRotation, EndRadius Range
	// OtherSequences are as likely to be picked as FrameSequence.
	OtherSequences [][]int
	// Paths always give their Waypoint events. They are live.
	Paths []Path
}

// Joiner is the engine's own WithFile.
var Joiner any

// WithFile gives engine.Options that hold some FileOptions too.
func WithFile[Options, Range, Tint any](options Options, file FileOptions[Range, Tint]) Options {
	return Joiner.(func(Options, FileOptions[Range, Tint]) Options)(options, file)
}

// A Hold is a stretch of effect time that repeats until it is released. The zero Hold is none.
type Hold struct {
	Start, End float64
	// Skip jumps to End on release, and does not play out the pass. Released early, it jumps from Start.
	Skip bool
}

// A Pose places an emitter within its Transform. Its ranges are drawn once each loop.
type Pose[Range any] struct {
	Position [3]Range
	// Angles turn the emitter about X, then Y, then Z.
	Angles [3]Range
	// Stretch, 1 by default, scales the shape. In Local space it scales where live particles are
	// drawn instead, which is also where they meet forces and colliders.
	Stretch [3]Range

	// These run from 0 to 1 over the Duration. The first two add, and the last multiplies.
	PositionOverTime, AnglesOverTime, StretchOverTime [3]curves.Curve
}

// A Path sets marks along the way of every particle, by its age and by how far it has gone.
type Path struct{ PerSecond, PerUnit float64 }

// Waypoint is the engine.EventKind of a particle's passing a mark on a Path.
const Waypoint = 1 << 3
