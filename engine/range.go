package engine

import (
	"image/color"

	"github.com/fxeditor/fxeditor/internal/base/exact"
)

// A Range is the values that a particle may be born with. The zero Range means the option's default.
type Range struct {
	low, high float32
	set       bool
}

// Exactly gives the Range of one value, which may be infinite for a lifetime.
func Exactly(value float32) Range { return Range{value, value, true} }

// Between gives the Range from which each particle samples evenly. Its ends may come in either order.
func Between(a, b float32) Range { return Range{min(a, b), max(a, b), true} }

// Ends gives the least and greatest values. For the zero Range, set is false.
func (r Range) Ends() (low, high float32, set bool) { return r.low, r.high, r.set }

func (r Range) or(value float32) Range {
	if r.set {
		return r
	}
	return Exactly(value)
}

func (r Range) times(k float32) Range {
	return Range{clampOption(r.low * k), clampOption(r.high * k), r.set}
}

func (r Range) isZero() bool { return r.low == 0 && r.high == 0 }

func (r Range) varies() bool { return r.low != r.high }

func (r Range) at(share float32) float32 { return exact.Lerp(r.low, r.high, share) }

// A Tint is the colours that a particle may be born with. The zero Tint is white.
type Tint struct {
	from, to color.NRGBA
	set      bool
}

var white = color.NRGBA{R: 255, G: 255, B: 255, A: 255}

// SolidTint gives the Tint of one colour.
func SolidTint(c color.NRGBA) Tint { return MixedTint(c, c) }

// MixedTint gives each particle a random mix of two colours.
func MixedTint(a, b color.NRGBA) Tint { return Tint{from: a, to: b, set: true} }

// Ends gives the two colours that are mixed. For the zero Tint they are white, and set is false.
func (t Tint) Ends() (a, b color.NRGBA, set bool) {
	if !t.set {
		return white, white, false
	}
	return t.from, t.to, true
}

func (t Tint) varies() bool { return t.from != t.to }

func (t Tint) at(share float32) color.NRGBA {
	if !t.set {
		return white
	}
	return exact.Mix(t.from, t.to, float64(share))
}

func pack(c color.NRGBA) uint32 {
	return uint32(c.R) | uint32(c.G)<<8 | uint32(c.B)<<16 | uint32(c.A)<<24
}

func unpack(c uint32) color.NRGBA {
	return color.NRGBA{R: uint8(c), G: uint8(c >> 8), B: uint8(c >> 16), A: uint8(c >> 24)}
}

// multiply rounds to the nearest, so that white changes nothing.
func multiply(a, b color.NRGBA) color.NRGBA {
	channel := func(x, y uint8) uint8 { return uint8((uint32(x)*uint32(y) + 127) / 255) }
	return color.NRGBA{R: channel(a.R, b.R), G: channel(a.G, b.G), B: channel(a.B, b.B), A: channel(a.A, b.A)}
}
