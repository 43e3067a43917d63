package backstage

import "image/color"

// An Orientation can be assigned to the engine's.
type Orientation = struct{ X, Y, Z, W float64 }

// A Door opens on one simulation.
type Door interface {
	// Seed is the options' Seed, and Orientation the emitter's in the world: its Pose, then its Transform.
	Seed() uint64
	Orientation() Orientation
	// SetShade multiplies the drawn tint of every particle, alive or to come.
	SetShade(color.NRGBA)
	// Release lets effect time run on past the Hold. A loop holds again in its next lap.
	Release()
	// RestartEarly restarts with no particles and the clock some steps of dt before 0, for a prewarm.
	RestartEarly(steps int64, dt float64)
	// Freeze has steps give births and deaths but no motion, so that they can be of any length.
	Freeze(frozen bool)
	// SetClock counts the present time as some steps of dt, as if no longer step had led to it.
	SetClock(steps int64, dt float64)
	// AppendAges adds each particle's age, oldest first, at a fraction of the way through the last step.
	AppendAges(ages []float64, fraction float64) []float64
	// Reserve gives an *engine.Snapshot room for as many particles as the simulation has room for, and
	// keeps what it holds.
	Reserve(snapshot any)
	// PathOf gives the place among the Paths of the Waypoint at an index of the events, and else 0.
	PathOf(event int) int
	// Keep has the simulation fill in a watch from now on.
	Keep(*Watch)
	// WeightOf gives how many particles that of the event at an index stands for at density 1.
	WeightOf(event int) float32
	// Forgo counts births as made and replaced, without making them.
	Forgo(count uint64)
	// Push gives what the forces do to a particle at rest at a point, all in world space.
	Push(at [3]float32, time float64, dt float32) [3]float32
	// HandOver leaves the moving of particles to a graphics card. From then on the simulation knows
	// only when each was born and when it dies. Card gives what the card needs, or nil before that.
	HandOver()
	Card() *Card
	// Show fills in the card's Shown, for a fraction of the way through the last step.
	Show(fraction float64)
}

// Of gives the door to an *engine.Simulation.
var Of func(simulation any) Door

// TurnOf gives the part of each Rotation in an *engine.Buffers that a local emitter's turn adds in 2D.
var TurnOf func(buffers any) float32

// A Bookmark is a scheduler's place in time. The zero Bookmark is its start.
type Bookmark struct {
	// The clock stands at Base + Ticks·DT, and Steps have run in all.
	Base, DT     float64
	Ticks, Steps int64
	// Carried is the time that has been taken in but not yet stepped.
	Carried float64
}

// OnStep gives the bookmark without the time carried past its last step.
func (m Bookmark) OnStep() Bookmark {
	m.Carried = 0
	return m
}

// A SchedulerDoor opens on one scheduler.
type SchedulerDoor interface {
	Bookmark() Bookmark
	// Rewind puts the clock and the carried time back as they were.
	Rewind(to Bookmark)
}

// SchedulerOf gives the door to an *engine.Scheduler.
var SchedulerOf func(scheduler any) SchedulerDoor
