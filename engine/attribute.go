package engine

import "math/bits"

// An attribute is one 32-bit value that every particle has. Behaviours declare more in their own files.
// Each has its own number, below 64, and the axes of a vector have numbers that follow one another.
type attribute uint8

const (
	serial attribute = iota // the low half of the id
	bornHigh
	bornLow
	lifetime
	positionX
	positionY
	positionZ
	velocityX
	velocityY
	velocityZ
	accelerationX
	accelerationY
	accelerationZ
	rotation
	width
	height
	opacity
	tint
	weight    // how many particles it stands for at density 1
	residualX // what rounding has left out of the position, far from the origin
	residualY
	residualZ

	// These are values as they were before the last step. Each step writes them afresh.
	previousX
	previousY
	previousZ
	previousRotation
	previousWidth
	previousHeight
	previousOpacity
)

// attributes is a set, with a bit for each.
type attributes uint64

const (
	allAttributes      attributes = 1<<attributeCount - 1
	previousAttributes attributes = 1<<(previousOpacity+1) - 1<<previousX
	// lifeAttributes say when a particle was born and when it dies.
	lifeAttributes attributes = 1<<serial | 1<<bornHigh | 1<<bornLow | 1<<lifetime
)

// vectorAttributes gives the first axes of the vector that starts at x.
func vectorAttributes(x attribute, dimensions int) attributes { return (1<<dimensions - 1) << x }

func (set attributes) each(yield func(attribute) bool) {
	for set != 0 && yield(attribute(bits.TrailingZeros64(uint64(set)))) {
		set &= set - 1
	}
}
