package curvetable

import (
	"image/color"

	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

// Other gives the curve that b is mixed with. It is nil if there is none, or if b is nil.
func (b *Curve) Other() *Curve {
	if b == nil {
		return nil
	}
	return b.other
}

// MixAt gives the value at t, from the curve's own at a mix of 0 to the other's at 1.
func (b *Curve) MixAt(t, mix float32) float32 {
	if b.other == nil {
		return b.At(t)
	}
	return exact.Lerp(b.At(t), b.other.At(t), mix)
}

// SampleMixed is Sample for a curve that has another. Each mix is the roll of a serial in one series.
func (b *Curve) SampleMixed(values, times []float32, serials []uint32, key uint32) {
	const most = 256
	var others, mixes [most]float32
	for from := 0; from < len(times); from += most {
		count := min(most, len(times)-from)
		own, at := values[from:][:count], times[from:][:count]
		b.other.Sample(others[:count], at) // First, as the values may be the times.
		b.Sample(own, at)
		kernel.Draw(mixes[:count], serials[from:], key, 0, 1)
		kernel.Lerp(own, kernel.Input{Values: own}, kernel.Input{Values: others[:count]}, kernel.Input{Values: mixes[:count]})
	}
}

// Other gives the gradient that b is mixed with. It is nil if there is none, or if b is nil.
func (b *Gradient) Other() *Gradient {
	if b == nil {
		return nil
	}
	return b.other
}

// MixAt gives the colour at t, from the gradient's own at a mix of 0 to the other's at 1.
func (b *Gradient) MixAt(t, mix float32) color.NRGBA {
	own := b.At(t)
	if b.other == nil {
		return own
	}
	other := b.other.At(t)
	weight := uint32(float32(exact.Unit(mix)*256) + 0.5)
	channel := func(from, to uint8) uint8 { return uint8((uint32(from)*(256-weight) + uint32(to)*weight + 128) >> 8) }
	return color.NRGBA{R: channel(own.R, other.R), G: channel(own.G, other.G), B: channel(own.B, other.B), A: channel(own.A, other.A)}
}
