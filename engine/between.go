package engine

import (
	"image/color"
	"slices"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/base/curvetable"
	"github.com/fxeditor/fxeditor/internal/base/exact"
)

// A curve that has an Other is read at a mix of the two. The mix is rehashed at each reading, so it takes no column.
const (
	mixSize         choice = 90
	mixOpacity      choice = 91
	mixColor        choice = 92
	mixSpeed        choice = 93
	mixSpin         choice = 94
	mixDrag         choice = 95
	mixThrust       choice = 96
	mixVelocity     choice = 97
	mixAcceleration choice = 98
	mixSizeBySpeed  choice = 99
	mixColorBySpeed choice = 100
	mixRate         choice = 101
	mixLifetime     choice = 102
	mixPosition     choice = 103
	mixAngles       choice = 104
	mixStretch      choice = 105
)

var betweenBehaviour = behaviour{
	order:    207,
	validate: alwaysValid,
	cpuOnly: func(o *Options) string {
		inShaders := [...]*curves.Table{o.SizeOverLife, o.HeightOverLife, o.OpacityOverLife, o.SpeedOverLife, o.SpinOverLife, o.DragOverLife}
		mixed := slices.ContainsFunc(inShaders[:], func(t *curves.Table) bool { return tableOf(t).Other() != nil })
		return reasonIf(mixed || colorsOf(o.ColorOverLife).Other() != nil, "a mix between two curves or gradients")
	},
}

// tableOf and colorsOf give a table, or nil, as the type that can mix it.
func tableOf(t *curves.Table) *curvetable.Curve { return (*curvetable.Curve)(t) }

func colorsOf(t *curves.ColorTable) *curvetable.Gradient { return (*curvetable.Gradient)(t) }

// mix gives a number in [0, 1). It never comes from the caller's source, which could not give it twice.
func (d *rng) mix(c choice, serial uint32) float32 { return exact.Roll(d.key(c), serial) }

// axisSerial gives each axis of a particle or a lap a mix of its own.
func axisSerial(serial uint32, axis int) uint32 { return 3*serial + uint32(axis) }

// overTime gives a curve's value at a share of the Duration, in one lap.
func (d *rng) overTime(curve *curves.Curve, c choice, lap uint32, t float64) float64 {
	if curve.Other == nil {
		return curve.At(t)
	}
	return curve.MixAt(t, float64(d.mix(c, lap)))
}

// factorAt is curveAt, or 1 if there is no curve.
func (ps *particles) factorAt(curve *curves.Table, c choice, slot int, t float32) float32 {
	if curve == nil {
		return 1
	}
	return ps.curveAt(curve, c, slot, t)
}

// curveAt gives a curve's value for one particle.
func (ps *particles) curveAt(curve *curves.Table, c choice, slot int, t float32) float32 {
	if tableOf(curve).Other() == nil {
		return curve.At(t)
	}
	return tableOf(curve).MixAt(t, ps.state.rng.mix(c, ps.store.bits(serial, slot)))
}

// colorAt gives a gradient's colour for one particle.
func (ps *particles) colorAt(gradient *curves.ColorTable, c choice, slot int, t float32) color.NRGBA {
	if colorsOf(gradient).Other() == nil {
		return gradient.At(t)
	}
	return colorsOf(gradient).MixAt(t, ps.state.rng.mix(c, ps.store.bits(serial, slot)))
}

// sampleCurve is curveAt for the particles from a slot on, with a time for each.
func (ps *particles) sampleCurve(values []float32, curve *curves.Table, c choice, from int, times []float32) {
	table := tableOf(curve)
	if table.Other() == nil {
		table.Sample(values, times)
		return
	}
	table.SampleMixed(values, times, ps.store.own(serial)[from:from+len(times)], ps.state.rng.key(c))
}
