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

// A validator collects what is wrong with some options.
type validator struct{ faults []error }

func (check *validator) require(holds bool, name, want string) {
	if !holds {
		check.faults = append(check.faults, fmt.Errorf("engine: %s must be %s", name, want))
	}
}

func (check *validator) within(name string, value, least, most float64) {
	if !(value >= least && value <= most) {
		check.require(false, name, fmt.Sprintf("from %s to %s, not %s", spell(least), spell(most), spell(value)))
	}
}

// spell writes a whole number in full, unless it is too long to read.
func spell(value float64) string {
	if value == math.Trunc(value) && math.Abs(value) < largest {
		return fmt.Sprintf("%.0f", value)
	}
	return fmt.Sprintf("%g", value)
}

func (check *validator) atLeast(name string, r Range, least float64) {
	check.within(name, float64(r.low), least, largest)
	if r.high != r.low {
		check.within(name, float64(r.high), least, largest)
	}
}

func (check *validator) signed(name string, ranges ...Range) {
	for _, r := range ranges {
		check.atLeast(name, r, -largest)
	}
}

func (check *validator) vector(name string, v Vec3) {
	check.signed(name, Exactly(v.X), Exactly(v.Y), Exactly(v.Z))
}

func (check *validator) sequence(name string, frames []int) {
	for _, frame := range frames {
		check.within(name, float64(frame), 0, lastFrame)
	}
}

func (o *Options) validate(check *validator) error {
	check.faults = nil
	check.within("Capacity", float64(o.Capacity), 1, maxCapacity)
	check.within("Dimensions", float64(o.Dimensions), 2, 3)
	check.require(o.Overflow <= OverflowDrop, "Overflow", "OverflowReplaceOldest or OverflowDrop")
	check.require(o.Space <= SpaceLocal, "Space", "SpaceWorld or SpaceLocal")
	check.within("Rate", o.Rate, 0, largest)
	check.within("MaxRate", o.MaxRate, 0, largest)
	check.within("Duration", o.Duration, 0, largest)
	check.require(!o.Loop || o.Duration >= shortestLoop, "Duration", "at least 0.0001 to Loop")
	check.within("RatePerUnit", min(o.RatePerUnit, o.MaxRatePerUnit), 0, largest)
	check.within("RatePerUnit", max(o.RatePerUnit, o.MaxRatePerUnit), 0, largest)
	check.within("MinAlive", float64(o.MinAlive), 0, math.MaxInt32)
	check.within("Start", o.Start, 0, largest)
	check.within("Length", o.Length, 0, largest)
	hold := o.Hold
	check.require(hold.Start == 0 && hold.End == 0 || hold.Start >= 0 && hold.End >= hold.Start+shortestLoop && hold.End <= o.Duration,
		"Hold", "at least 0.0001 long, within the Duration")
	for i := range o.Forces {
		o.Forces[i].validate(check)
	}
	for i := range o.Colliders {
		o.Colliders[i].validate(check)
	}
	for _, module := range o.Modules {
		check.require(module != nil, "each of the Modules", "set")
	}
	for _, path := range o.Paths {
		check.within("a path's PerSecond", path.PerSecond, 0, largest)
		check.within("a path's PerUnit", path.PerUnit, 0, largest)
	}
	for i := range o.Bursts {
		o.Bursts[i].validate(check)
	}
	check.pose(&o.Pose)
	o.Shape.validate(check)
	o.Trail.validate(check)
	check.vector("RibbonAxis", o.RibbonAxis)
	if !math.IsInf(float64(o.Lifetime.low), 1) {
		check.atLeast("Lifetime", o.Lifetime, 0)
	}
	check.signed("Speed", o.Speed)
	check.signed("Velocity", o.Velocity[:]...)
	check.signed("Acceleration", o.Acceleration[:]...)
	check.within("MaxSpeed", float64(o.MaxSpeed), 0, largest)
	check.signed("Thrust", o.Thrust)
	check.atLeast("Drag", o.Drag, 0)
	check.signed("Rotation", o.Rotation)
	check.signed("AngularVelocity", o.AngularVelocity)
	check.atLeast("Size", o.Size, 0)
	check.atLeast("Height", o.Height, 0)
	check.signed("Opacity", o.Opacity)
	check.vector("Gravity", o.Gravity)
	check.signed("AirDrag", Exactly(o.AirDrag))
	check.signed("InheritVelocity", o.InheritVelocity)
	check.signed("RadialAcceleration", o.RadialAcceleration)
	check.signed("TangentialAcceleration", o.TangentialAcceleration)
	check.signed("Orbit", o.Orbit)
	check.signed("RadialSpeed", o.RadialSpeed)
	check.signed("EndRotation", o.EndRotation)
	check.atLeast("EndRadius", o.EndRadius, 0)
	check.atLeast("EndSize", o.EndSize, 0)
	check.atLeast("EndHeight", o.EndHeight, 0)
	check.within("FlipX", float64(o.FlipX), 0, 1)
	check.within("FlipY", float64(o.FlipY), 0, 1)
	check.within("FullSpeed", float64(o.FullSpeed), 0, largest)
	check.sequence("FrameSequence", o.FrameSequence)
	for _, frames := range o.OtherSequences {
		check.sequence("OtherSequences", frames)
	}
	check.within("StartFrame", float64(o.StartFrame.low), 0, lastFrame)
	check.within("StartFrame", float64(o.StartFrame.high), 0, lastFrame)
	check.atLeast("FrameDuration", o.FrameDuration, 0)
	check.within("FixedTimeStep", o.FixedTimeStep, 0, largest)
	check.within("MaxStepsPerTick", float64(o.MaxStepsPerTick), 0, math.MaxInt32)
	return errors.Join(check.faults...)
}
