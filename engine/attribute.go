package engine

// An attribute is one 32-bit value that every particle has.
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
	drag
	rotation
	spin
	width
	height
	opacity
	tint
	shownFrame
	sequenceIndex // indexes the simulation's sequences
	frameDuration
	frameOffset
	radialAcceleration
	tangentialAcceleration
	orbit
	radialSpeed
	hasPivot // set if the next three stand in for the emitter's origin
	pivotX
	pivotY
	pivotZ
	endWidth
	endHeight
	endTint
	travelled
	travelledBase // adds to travelled
	thrust
	weight   // how many particles it stands for at density 1
	headingX // how it last moved, if that is kept
	headingY
	headingZ
	residualX // what rounding has left out of the position, far from the origin
	residualY
	residualZ
	residualRotation // the same of an old particle's rotation

	// From here on, values as they were before the last step. Each step writes them afresh.
	previousX
	previousY
	previousZ
	previousRotation
	previousWidth
	previousHeight
	previousOpacity
	attributeCount
)
