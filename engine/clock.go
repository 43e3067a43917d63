package engine

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/base/exact"
)

// A clock counts steps of one length and multiplies, since a running sum would drift.
type clock struct {
	base, dt float64
	steps    int64
}

func (c *clock) now() float64 { return c.base + float64(float64(c.steps)*c.dt) }

func (c *clock) tick(dt float64) {
	if dt != c.dt {
		*c = clock{base: c.now(), dt: dt}
	}
	c.steps++
}

// slack is the share of a step or of a birth that may be missing through rounding alone.
const slack = 1e-6

const defaultMaxSteps = 8

// A pacer turns the time that has passed into steps.
type pacer struct {
	// fixed is the length of a step, or 0 for one step of whatever time has passed.
	fixed    float64
	maxSteps int
	scale    float64
	// carried is the time not yet stepped. Rounding may leave it a hair below 0.
	carried float64
}

// due takes in elapsed time, and gives the steps to run for it.
func (p *pacer) due(elapsed float64) (steps int, dt float64) {
	scaled := float64(elapsed * p.scale)
	switch {
	case !exact.Usable(elapsed) || !exact.Usable(scaled) || scaled == 0:
		return 0, 0
	case p.fixed == 0:
		return 1, scaled
	}
	p.carried += scaled
	whole := math.Floor(p.carried/p.fixed + slack)
	p.carried -= float64(whole * p.fixed)
	if !(math.Abs(p.carried) < p.fixed) {
		p.carried = 0
	}
	most := p.maxSteps
	if most == 0 {
		most = defaultMaxSteps
	}
	return int(min(whole, float64(most))), p.fixed
}

// fraction gives how far the present lies from the last step but one to the last.
func (p *pacer) fraction() float64 {
	if p.fixed == 0 {
		return 1
	}
	return min(max(p.carried/p.fixed, 0), 1)
}

func (p *pacer) setScale(scale float64) {
	if exact.Usable(scale) {
		p.scale = scale
	}
}
