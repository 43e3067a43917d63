package raster

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/draw/geometry"
)

const (
	// guardBand is how many half pictures from the middle a shape may reach before it is clipped.
	guardBand = 8
	// sides counts the clipping planes: two for each of x, y and z.
	sides = 6
	// subpixels is how finely corners are placed, as on a GPU.
	subpixels = 256
)

// A point is a corner of an outline, in subpixels from the centre of the first pixel. It is whole.
type point struct{ x, y float64 }

// A polygon has room for a quad that gains a corner from every plane, and for what rounding may add.
type polygon struct {
	places [2 * (4 + sides)]geometry.Vec4
	count  int
}

func (p *polygon) add(at geometry.Vec4) {
	if p.count < len(p.places) {
		p.places[p.count] = at
		p.count++
	}
}

func needsClipping(p geometry.Vec4) bool {
	return !(math.Abs(p.X) <= guardBand*p.W && math.Abs(p.Y) <= guardBand*p.W && math.Abs(p.Z) <= p.W)
}

// against gives the coordinate that a side limits, and that limit. Odd sides are upper limits.
func against(p *geometry.Vec4, side int) (coordinate *float64, limit float64) {
	coordinate = [...]*float64{&p.Z, &p.X, &p.Y}[side/2]
	limit = p.W
	if side >= 2 {
		limit = float64(limit * guardBand)
	}
	if side%2 == 0 {
		limit = -limit
	}
	return coordinate, limit
}

// within gives how far inside a side a place is.
func within(p geometry.Vec4, side int) float64 {
	coordinate, limit := against(&p, side)
	if side%2 == 0 {
		return *coordinate - limit
	}
	return limit - *coordinate
}

func (p *polygon) clip(side int) {
	whole := *p
	p.count = 0
	for i, from := range whole.places[:whole.count] {
		to := whole.places[(i+1)%whole.count]
		switch fromInside, toInside := within(from, side) >= 0, within(to, side) >= 0; {
		case fromInside && toInside:
			p.add(from)
		case fromInside:
			p.add(from)
			p.add(crossing(from, to, side))
		case toInside:
			p.add(crossing(to, from, side))
		}
	}
}

// crossing always works from the inside, so that two shapes clip a shared edge at the same place.
func crossing(inside, outside geometry.Vec4, side int) geometry.Vec4 {
	near, far := within(inside, side), within(outside, side)
	at := inside.Add(outside.Add(inside.Scale(-1)).Scale(near / (near - far)))
	// On a huge shape, rounding would miss the side by more than the picture's size.
	coordinate, limit := against(&at, side)
	*coordinate = limit
	return at
}

// outline appends the part of a convex shape that is in front of the camera and near the picture.
func (l *viewport) outline(points []point, corners []*corner) []point {
	for _, c := range corners {
		if needsClipping(c.at) {
			return l.clippedOutline(points, corners)
		}
	}
	for _, c := range corners {
		points = append(points, l.snap(c.at))
	}
	return points
}

func (l *viewport) clippedOutline(points []point, corners []*corner) []point {
	var p polygon
	for _, c := range corners {
		p.add(c.at)
	}
	for side := range sides {
		p.clip(side)
	}
	for _, at := range p.places[:p.count] {
		points = append(points, l.snap(at))
	}
	return points
}

func (l *viewport) snap(p geometry.Vec4) point {
	along := func(share, half float64) float64 {
		return math.Floor(float64(float64((clamp(share, -guardBand, guardBand)+1)*half)*subpixels)+0.5) - subpixels/2
	}
	return point{along(p.X/p.W, l.halfWidth), along(-p.Y/p.W, l.halfHeight)}
}

// clamp takes NaN for low. Only what has been through it is made an integer, since CPUs differ over
// what does not fit.
func clamp(x, low, high float64) float64 {
	if x > high {
		return high
	}
	if x > low {
		return x
	}
	return low
}
