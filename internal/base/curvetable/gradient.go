package curvetable

import (
	"image/color"

	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

const colorCells = 1024

// A Gradient is a colour at evenly spaced times from 0 to 1.
type Gradient struct {
	_      [0]uint32 // aligns the colours as words
	colors [colorCells + 1]color.NRGBA
	other  *Gradient
}

// NewGradient bakes a colour that depends on time. other, which may be nil, is the gradient that it is mixed with.
func NewGradient(at func(t float64) color.NRGBA, other *Gradient) *Gradient {
	b := &Gradient{other: other}
	b.Rebake(at)
	return b
}

// Rebake replaces the colours of a gradient that is not shared.
func (b *Gradient) Rebake(at func(t float64) color.NRGBA) {
	for i := range b.colors {
		b.colors[i] = at(float64(i) / colorCells)
	}
}

// At gives the colour nearest to t, which is clamped to [0, 1].
func (b *Gradient) At(t float32) color.NRGBA {
	return b.colors[int32(float32(exact.Unit(t)*colorCells)+0.5)]
}

// Multiply multiplies each colour by the gradient's at the time beside it.
func (b *Gradient) Multiply(colors []color.NRGBA, times []float32) {
	kernel.Tint(kernel.Packed(colors), times, kernel.Packed(b.colors[:]), colorCells)
}
