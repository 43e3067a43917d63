package extent

import "math"

// A Box is a part of the world, with its sides along the axes.
type Box struct{ Low, High [3]float32 }

// NoBox holds nothing, and is where a box starts to grow from.
var NoBox = Box{
	Low:  [3]float32{math.MaxFloat32, math.MaxFloat32, math.MaxFloat32},
	High: [3]float32{-math.MaxFloat32, -math.MaxFloat32, -math.MaxFloat32},
}

// Empty reports whether the box holds no point.
func (b *Box) Empty() bool { return b.Low[0] > b.High[0] }

// Cover grows the box round a point. It compares, which is quicker than min and max.
func (b *Box) Cover(x, y, z float32) {
	b.cover(0, x)
	b.cover(1, y)
	b.cover(2, z)
}

func (b *Box) cover(axis int, at float32) {
	if at < b.Low[axis] {
		b.Low[axis] = at
	}
	if at > b.High[axis] {
		b.High[axis] = at
	}
}

// Join grows the box round another.
func (b *Box) Join(other Box) {
	if !other.Empty() {
		b.Cover(other.Low[0], other.Low[1], other.Low[2])
		b.Cover(other.High[0], other.High[1], other.High[2])
	}
}

// Padded gives the box with each side moved out. An empty one stays so.
func (b Box) Padded(by float32) Box {
	if !b.Empty() {
		for axis := range b.Low {
			b.Low[axis] -= by
			b.High[axis] += by
		}
	}
	return b
}

// Moved gives the box at another place.
func (b Box) Moved(x, y, z float32) Box {
	for axis, by := range [...]float32{x, y, z} {
		b.Low[axis] += by
		b.High[axis] += by
	}
	return b
}

// Longest gives the length of the longest side of a box that is not empty.
func (b *Box) Longest() float32 {
	return max(b.High[0]-b.Low[0], b.High[1]-b.Low[1], b.High[2]-b.Low[2])
}
