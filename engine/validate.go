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
	for i := range o.Bursts {
		o.Bursts[i].validate(check)
	}
	check.pose(&o.Pose)
	o.Shape.validate(check)
	if !math.IsInf(float64(o.Lifetime.low), 1) {
		check.atLeast("Lifetime", o.Lifetime, 0)
	}
	check.signed("Speed", o.Speed)
	check.signed("Velocity", o.Velocity[:]...)
	for _, b := range behaviours.list {
		b.validate(o, check)
	}
	check.within("FixedTimeStep", o.FixedTimeStep, 0, largest)
	check.within("MaxStepsPerTick", float64(o.MaxStepsPerTick), 0, math.MaxInt32)
	return errors.Join(check.faults...)
}
