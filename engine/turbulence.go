package engine

import (
	"cmp"
	"math"

	"github.com/fxeditor/fxeditor/internal/exact"
)

// Turbulence is a Field of eddies: the curl of smooth noise, which stirs particles without gathering
// or scattering them.
type Turbulence struct {
	// Strength is the acceleration's root mean square, whatever the Frequency.
	Strength float32
	// Frequency is eddies per unit; default 1.
	Frequency float32
	// Scroll is the velocity of the pattern. In 2D its Z makes the pattern change where it stands.
	Scroll Vec3
	// Octaves, from 1 (the default) to 4, counts layers: each twice as fine and half as strong as the last.
	Octaves int
	// Seed picks the pattern.
	Seed uint32
}

func (t *Turbulence) audit(a *audit) {
	a.signed("turbulence's Strength", Exactly(t.Strength))
	a.within("turbulence's Frequency", float64(t.Frequency), 0, largest)
	a.within("turbulence's Octaves", float64(t.Octaves), 0, maxOctaves)
	a.vector("turbulence's Scroll", t.Scroll)
}

const maxOctaves = 4

const (
	// Each corner of the lattice has one hash, which holds three potentials.
	potentialBits = 10
	potentialMask = 1<<potentialBits - 1
	// Odd strides with no small relation between them, so that no two corners in sight share a hash.
	strideX, strideY, strideZ = 0x9E3779B1, 0x85EBCA77, 0xC2B2AE3D

	// blendedSquare is the share of a mean square that survives blending along one axis: the mean of
	// s² + (1−s)², where s is smoothstep.
	blendedSquare = 26.0 / 35
	// slopeSquare is the mean square of a potential's slope before that: the variance of the
	// difference between two corners, times the mean of s′².
	slopeSquare = 2 * (1<<(2*potentialBits) - 1) / 12.0 * 1.2
)

// Accelerate implements Field.
func (t *Turbulence) Accelerate(b *Block) {
	// The layers are unrelated, so their mean squares add.
	squares := [maxOctaves]float32{1, 1.25, 1.3125, 1.328125}
	octaves, layer := min(max(t.Octaves, 1), maxOctaves), *t
	layer.Strength /= exact.Sqrt(squares[octaves-1])
	for range octaves {
		layer.stir(b)
		layer.Strength, layer.Frequency, layer.Seed = layer.Strength/2, cmp.Or(layer.Frequency, 1)*2, exact.Hash(layer.Seed+1)
	}
}

// stir adds one layer.
func (t *Turbulence) stir(b *Block) {
	noise := t.latticeAt(b.Time)
	if b.Flat {
		// All particles lie in one slice, whose blend is known: the strength stays level as it moves.
		_, along := noise.locate(2, 0)
		s := smoothstep(along)
		scale := t.Strength / exact.Sqrt(2*slopeSquare*blendedSquare*(float32(s*s)+float32((1-s)*(1-s))))
		for i := range b.Len() {
			cell := noise.cellAt(b.Position(i))
			slope := cell.slope(2)
			b.Accelerate(i, Vec3{X: slope.Y, Y: -slope.X}.Scale(scale))
		}
		return
	}
	scale := t.Strength / exact.Sqrt(6*slopeSquare*blendedSquare*blendedSquare)
	for i := range b.Len() {
		cell := noise.cellAt(b.Position(i))
		x, y, z := cell.slope(0), cell.slope(1), cell.slope(2)
		b.Accelerate(i, Vec3{z.Y - y.Z, x.Z - z.X, y.X - x.Y}.Scale(scale))
	}
}

// A lattice is the noise at one moment. From here on each operation fits a 32-bit vector lane.
type lattice struct {
	key       uint32
	frequency float32
	// The origin's place is in two parts, so that hours of scrolling cost no precision.
	originCell  [3]uint32
	originAlong [3]float32
}

func (t *Turbulence) latticeAt(time float64) lattice {
	l := lattice{key: exact.Key(uint64(t.Seed), 1), frequency: cmp.Or(t.Frequency, 1)}
	// The curl is 0 at every corner, so the origin, where particles are often born, is kept off them.
	offsets := [3]float64{0.37, 0.59, 0.43}
	for axis, scroll := range t.Scroll.axes() {
		l.originCell[axis], l.originAlong[axis] = splitCells(offsets[axis] - float64(float64(scroll)*time*float64(l.frequency)))
	}
	return l
}

// locate gives the cell that holds a position along one axis, and how far across it that lies.
func (l *lattice) locate(axis int, position float32) (cell uint32, along float32) {
	// Converting NaN, or a number that does not fit, gives different bits on different CPUs.
	const furthest = 1 << 30
	place := float32(position*l.frequency) + l.originAlong[axis]
	if !(place > -furthest) {
		place = -furthest
	}
	place = min(place, furthest)
	whole := float32(math.Floor(float64(place)))
	return l.originCell[axis] + uint32(int32(whole)), place - whole
}

// A noiseCell is the corners round a point, X changing fastest, with smoothstep and its slope there.
type noiseCell struct {
	corners     [8]uint32
	blend, rate Vec3
}

func (l *lattice) cellAt(p Vec3) noiseCell {
	cellX, x := l.locate(0, p.X)
	cellY, y := l.locate(1, p.Y)
	cellZ, z := l.locate(2, p.Z)
	c := noiseCell{
		blend: Vec3{smoothstep(x), smoothstep(y), smoothstep(z)},
		rate:  Vec3{x, y, z}.times(Vec3{1 - x, 1 - y, 1 - z}).Scale(6),
	}
	first := l.key + cellX*strideX + cellY*strideY + cellZ*strideZ
	for i := range uint32(len(c.corners)) {
		c.corners[i] = exact.Hash(first + (i&1)*strideX + (i>>1&1)*strideY + (i>>2)*strideZ)
	}
	return c
}

// slope gives the gradient of one of the three potentials.
func (c *noiseCell) slope(potential uint) Vec3 {
	// Each of the four edges along X has a rise, and a value at the point's X.
	var rise, value [4]float32
	shift := potential * potentialBits
	for edge := range rise {
		low, high := int32(c.corners[2*edge]>>shift&potentialMask), int32(c.corners[2*edge+1]>>shift&potentialMask)
		rise[edge] = float32(high - low)
		value[edge] = float32(low) + float32(rise[edge]*c.blend.X)
	}
	y, z := c.blend.Y, c.blend.Z
	return c.rate.times(Vec3{
		exact.Lerp(exact.Lerp(rise[0], rise[1], y), exact.Lerp(rise[2], rise[3], y), z),
		exact.Lerp(value[1]-value[0], value[3]-value[2], z),
		exact.Lerp(value[2]-value[0], value[3]-value[1], y),
	})
}
