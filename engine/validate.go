package engine

import (
	"errors"
	"fmt"
	"math"
)

const (
	maxCapacity = 1 << 27
	// largest keeps sums and products of options finite in float32.
	largest = 1e12
	// shortestLoop bounds the laps that one step can span.
	shortestLoop = 1e-4
)

// An audit collects what is wrong with some options.
type audit struct{ faults []error }

func (a *audit) require(holds bool, name, want string) {
	if !holds {
		a.faults = append(a.faults, fmt.Errorf("engine: %s must be %s", name, want))
	}
}

func (a *audit) within(name string, value, least, most float64) {
	if !(value >= least && value <= most) {
		a.require(false, name, fmt.Sprintf("from %s to %s, not %s", spell(least), spell(most), spell(value)))
	}
}

// spell writes a whole number in full, unless it is too long to read.
func spell(value float64) string {
	if value == math.Trunc(value) && math.Abs(value) < largest {
		return fmt.Sprintf("%.0f", value)
	}
	return fmt.Sprintf("%g", value)
}

func (a *audit) atLeast(name string, r Range, least float64) {
	a.within(name, float64(r.low), least, largest)
	if r.high != r.low {
		a.within(name, float64(r.high), least, largest)
	}
}

func (a *audit) signed(name string, ranges ...Range) {
	for _, r := range ranges {
		a.atLeast(name, r, -largest)
	}
}

func (a *audit) vector(name string, v Vec3) {
	a.signed(name, Exactly(v.X), Exactly(v.Y), Exactly(v.Z))
}

func (a *audit) sequence(name string, frames []int) {
	for _, frame := range frames {
		a.within(name, float64(frame), 0, lastFrame)
	}
}

func (o *Options) validate(a *audit) error {
	a.faults = nil
	a.within("Capacity", float64(o.Capacity), 1, maxCapacity)
	a.within("Dimensions", float64(o.Dimensions), 2, 3)
	a.require(o.Overflow <= OverflowDrop, "Overflow", "OverflowReplaceOldest or OverflowDrop")
	a.require(o.Space <= SpaceLocal, "Space", "SpaceWorld or SpaceLocal")
	a.within("Rate", o.Rate, 0, largest)
	a.within("MaxRate", o.MaxRate, 0, largest)
	a.within("Duration", o.Duration, 0, largest)
	a.require(!o.Loop || o.Duration >= shortestLoop, "Duration", "at least 0.0001 to Loop")
	a.within("RatePerUnit", min(o.RatePerUnit, o.MaxRatePerUnit), 0, largest)
	a.within("RatePerUnit", max(o.RatePerUnit, o.MaxRatePerUnit), 0, largest)
	a.within("MinAlive", float64(o.MinAlive), 0, math.MaxInt32)
	a.within("Start", o.Start, 0, largest)
	a.within("Length", o.Length, 0, largest)
	hold := o.Hold
	a.require(hold.Start == 0 && hold.End == 0 || hold.Start >= 0 && hold.End >= hold.Start+shortestLoop && hold.End <= o.Duration,
		"Hold", "at least 0.0001 long, within the Duration")
	for i := range o.Forces {
		o.Forces[i].audit(a)
	}
	for i := range o.Colliders {
		o.Colliders[i].audit(a)
	}
	for _, module := range o.Modules {
		a.require(module != nil, "each of the Modules", "set")
	}
	for _, path := range o.Paths {
		a.within("a path's PerSecond", path.PerSecond, 0, largest)
		a.within("a path's PerUnit", path.PerUnit, 0, largest)
	}
	for i := range o.Bursts {
		o.Bursts[i].audit(a)
	}
	a.pose(&o.Pose)
	o.Shape.audit(a)
	o.Trail.audit(a)
	a.vector("RibbonAxis", o.RibbonAxis)
	if !math.IsInf(float64(o.Lifetime.low), 1) {
		a.atLeast("Lifetime", o.Lifetime, 0)
	}
	a.signed("Speed", o.Speed)
	a.signed("Velocity", o.Velocity[:]...)
	a.signed("Acceleration", o.Acceleration[:]...)
	a.within("MaxSpeed", float64(o.MaxSpeed), 0, largest)
	a.signed("Thrust", o.Thrust)
	a.atLeast("Drag", o.Drag, 0)
	a.signed("Rotation", o.Rotation)
	a.signed("AngularVelocity", o.AngularVelocity)
	a.atLeast("Size", o.Size, 0)
	a.atLeast("Height", o.Height, 0)
	a.signed("Opacity", o.Opacity)
	a.vector("Gravity", o.Gravity)
	a.signed("AirDrag", Exactly(o.AirDrag))
	a.signed("InheritVelocity", o.InheritVelocity)
	a.signed("RadialAcceleration", o.RadialAcceleration)
	a.signed("TangentialAcceleration", o.TangentialAcceleration)
	a.signed("Orbit", o.Orbit)
	a.signed("RadialSpeed", o.RadialSpeed)
	a.signed("EndRotation", o.EndRotation)
	a.atLeast("EndRadius", o.EndRadius, 0)
	a.atLeast("EndSize", o.EndSize, 0)
	a.atLeast("EndHeight", o.EndHeight, 0)
	a.within("FlipX", float64(o.FlipX), 0, 1)
	a.within("FlipY", float64(o.FlipY), 0, 1)
	a.within("FullSpeed", float64(o.FullSpeed), 0, largest)
	a.sequence("FrameSequence", o.FrameSequence)
	for _, frames := range o.OtherSequences {
		a.sequence("OtherSequences", frames)
	}
	a.within("StartFrame", float64(o.StartFrame.low), 0, lastFrame)
	a.within("StartFrame", float64(o.StartFrame.high), 0, lastFrame)
	a.atLeast("FrameDuration", o.FrameDuration, 0)
	a.within("FixedTimeStep", o.FixedTimeStep, 0, largest)
	a.within("MaxStepsPerTick", float64(o.MaxStepsPerTick), 0, math.MaxInt32)
	return errors.Join(a.faults...)
}
