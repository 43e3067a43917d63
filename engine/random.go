package engine

import "github.com/fxeditor/fxeditor/internal/base/exact"

// A choice is one kind of random decision, with a series of numbers all its own: changing one
// setting leaves every other decision as it was. Saved effects depend on these numbers, so a new
// choice goes at the end.
type choice uint8

const (
	chooseLifetime choice = iota
	chooseSpeed
	chooseVelocityX
	chooseVelocityY
	chooseVelocityZ
	chooseAccelerationX
	chooseAccelerationY
	chooseAccelerationZ
	chooseDrag
	chooseRotation
	chooseSpin
	chooseWidth
	chooseHeight
	chooseOpacity
	chooseTint
	chooseFrameDuration
	chooseBurstCount
	chooseRadius
	chooseAngle
	chooseExtentX
	chooseExtentY
	chooseExtentZ
	choosePlaceA
	choosePlaceB
	choosePlaceC
	choosePlaceD
	choosePlaceE
	chooseForCaller
	chooseRate
	choosePoseX
	choosePoseY
	choosePoseZ
	chooseTurnX
	chooseTurnY
	chooseTurnZ
	chooseStretchX
	chooseStretchY
	chooseStretchZ
	chooseInheritance
	chooseParentsVelocity
	chooseRadialAcceleration
	chooseTangentialAcceleration
	chooseOrbit
	chooseRadialSpeed
	chooseEndWidth
	chooseEndHeight
	chooseEndTint
	choosePalette
	chooseFlipX
	chooseFlipY
	chooseStartFrame
	chooseSequence
	chooseInnerRadius
	chooseTubeRadius
	chooseShapeHeight
	chooseArc
	chooseAimA
	chooseAimB
	chooseSpread
	chooseScatterA
	chooseScatterB
	chooseEndRotation
	chooseEndRadius
	chooseTintVariance
	chooseRed
	chooseGreen
	chooseBlue
	chooseAlpha
	chooseEndTintVariance
	chooseEndRed
	chooseEndGreen
	chooseEndBlue
	chooseEndAlpha
	chooseAimTurn
	chooseThrust
	chooseEscape
	choiceCount
)

// rng make a simulation's random choices.
type rng struct {
	keys [choiceCount]uint32
	// source, if set, is the caller's own, and stands in for every series.
	source func() float64
}

func (d *rng) seed(seed uint64) {
	for c := range d.keys {
		d.keys[c] = exact.Key(seed, uint32(c))
	}
}

// uniform gives a number in [0, 1).
func (d *rng) uniform(c choice, serial uint32) float32 {
	if d.source != nil {
		return d.uniformFromSource()
	}
	return exact.Roll(d.keys[c], serial)
}

func (d *rng) uniformFromSource() float32 {
	const belowOne = 1 - 1.0/(1<<24)
	if value := float32(d.source()); value > 0 {
		return min(value, belowOne)
	}
	return 0
}

func (d *rng) pick(r Range, c choice, serial uint32) float32 {
	if !r.varies() {
		return r.low
	}
	return r.at(d.uniform(c, serial))
}

// pickAxes samples from three ranges, with three choices that follow one another.
func (d *rng) pickAxes(r *[3]Range, first choice, serial uint32) Vec3 {
	return Vec3{d.pick(r[0], first, serial), d.pick(r[1], first+1, serial), d.pick(r[2], first+2, serial)}
}

// pickOne gives one of count places, each as likely as the next.
func (d *rng) pickOne(count int, c choice, serial uint32) int {
	return int(float64(d.uniform(c, serial)) * float64(count))
}
