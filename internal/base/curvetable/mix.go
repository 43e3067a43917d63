package curvetable

import (
	"image/color"
	"unsafe"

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
	if b.other == nil {
		return b.At(t)
	}
	word := b.mixedWord(t, mix)
	return *(*color.NRGBA)(unsafe.Pointer(&word))
}

// mixedWord mixes two channels at a time, in the halves of a word.
func (b *Gradient) mixedWord(t, mix float32) uint32 {
	const alternate, halves = 0x00ff00ff, 0x00800080
	cell := int32(float32(exact.Unit(t)*colorCells) + 0.5)
	from, to := kernel.Packed(b.colors[:])[cell], kernel.Packed(b.other.colors[:])[cell]
	weight := uint32(float32(exact.Unit(mix)*256) + 0.5)
	low := (from&alternate)*(256-weight) + (to&alternate)*weight + halves
	high := (from>>8&alternate)*(256-weight) + (to>>8&alternate)*weight + halves
	return low>>8&alternate | high&^alternate
}

// MultiplyMixed is Multiply for a gradient that has another. Each mix is the roll of a serial in one series.
func (b *Gradient) MultiplyMixed(colors []color.NRGBA, times []float32, serials []uint32, key uint32) {
	// The mixed colours become a table with a cell for each, so that the kernel can multiply by them.
	var mixes [len(eachCell)]float32
	var table [len(eachCell) + 1]uint32
	for from := 0; from < len(colors); from += len(eachCell) {
		count := min(len(eachCell), len(colors)-from)
		kernel.Draw(mixes[:count], serials[from:], key, 0, 1)
		for i, t := range times[from:][:count] {
			table[i] = b.mixedWord(t, mixes[i])
		}
		kernel.Tint(kernel.Packed(colors[from:][:count]), eachCell[:], table[:], float32(len(eachCell)))
	}
}

// eachCell has the time of each cell of a table with so many.
var eachCell = func() (times [256]float32) {
	for i := range times {
		times[i] = float32(i) / float32(len(times))
	}
	return times
}()
