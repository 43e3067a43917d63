package compose

import (
	"math"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/draw/extent"
	"github.com/fxeditor/fxeditor/render"
)

// margin widens the picture a little, for rounding.
const margin = 1.01

// A View is what a camera sees.
type View struct {
	// back points at the camera.
	back engine.Vec3
	// x, y and w give those of a point in clip space.
	x, y, w plane
	// A visible point is above each of the first few planes.
	planes     [5]plane
	planeCount int
}

// A plane gives the height (x, y, z, 1)·plane of a point. It is float64, as a camera may be far from the origin.
type plane [4]float64

// NewView takes the picture's width over its height. If that is 0, and the camera has no Projection of its
// own, the view is without end to the left and right.
func NewView(camera render.Camera, aspect float32) View {
	view, projection := camera.ViewMatrix(), camera.ProjectionMatrix(aspect)
	row := func(r int) (p plane) {
		for column := range p {
			for k := range 4 {
				p[column] += float64(float64(projection[4*k+r]) * float64(view[4*column+k]))
			}
		}
		return p
	}
	v := View{back: engine.Vec3{X: view[2], Y: view[6], Z: view[10]}.Unit(), x: row(0), y: row(1), w: row(3), planeCount: 3}
	v.planes = [...]plane{v.w, v.w.plus(v.y, 1/margin), v.w.plus(v.y, -1/margin), v.w.plus(v.x, 1/margin), v.w.plus(v.x, -1/margin)}
	if aspect > 0 || camera.Projection != [16]float32{} {
		v.planeCount = len(v.planes)
	}
	return v
}

func (p plane) plus(other plane, times float64) plane {
	for i := range p {
		p[i] += float64(other[i] * times)
	}
	return p
}

// over gives the least and the greatest height in a box.
func (p *plane) over(b *extent.Box) (least, most float64) {
	middle, spread := p[3], 0.0
	for axis := range 3 {
		low, high := float64(b.Low[axis]), float64(b.High[axis])
		middle += float64(p[axis] * (low + high) * 0.5)
		spread += float64(math.Abs(p[axis]) * (high - low) * 0.5)
	}
	return middle - spread, middle + spread
}

// Sees is false only if nothing in a box can be in the picture.
func (v *View) Sees(b extent.Box) bool {
	for i := range v.planeCount {
		if _, most := v.planes[i].over(&b); most < 0 {
			return false
		}
	}
	return true
}

// depth grows towards the camera.
func (v *View) depth(p *[3]float32) float32 {
	return engine.Vec3{X: p[0], Y: p[1], Z: p[2]}.Dot(v.back)
}

// cellsOf gives the cells of the grid that a box may touch. What is outside the picture counts as at its edge.
func (v *View) cellsOf(b extent.Box) cells {
	nearest, farthest := v.w.over(&b)
	if !(nearest > 0) {
		return allCells
	}
	along := func(p *plane) (first, last int) {
		least, most := p.over(&b)
		if !(least <= most) {
			return 0, gridSize - 1
		}
		return cellAt(min(least/nearest, least/farthest)), cellAt(max(most/nearest, most/farthest))
	}
	var c cells
	c.left, c.right = along(&v.x)
	c.bottom, c.top = along(&v.y)
	return c
}

// cellAt takes a coordinate that runs from −1 to 1 across the picture.
func cellAt(at float64) int {
	if !(at > -1) {
		return 0
	}
	return int(min((at+1)*(gridSize/2), gridSize-1))
}
