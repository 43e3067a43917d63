package pixi

import (
	"image"
	"image/color"
	"math"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

const (
	// outlineSide is the most pixels that an outline spans, and penRadius half its line's width.
	outlineSide = 1024
	penRadius   = 1.5
	maxSegments = 2000
)

type segment struct{ from, to point }

// chains reads a list of points, or a list of such lists.
func chains(n *node) spawn {
	lists := n.items()
	s := spawn{name: n.path()}
	if len(lists) > 0 && lists[0].kind != array {
		lists = []*node{n}
	}
	for _, chain := range lists {
		var previous point
		for i, item := range chain.items() {
			next := item.point()
			if i > 0 {
				s.shape = effect.ShapeTexture
				s.segments = append(s.segments, segment{previous, next})
			}
			previous = next
		}
	}
	if len(s.segments) > maxSegments {
		n.fail("has %d segments; the most is %d", len(s.segments), maxSegments)
	}
	return s
}

// outline draws the chains as a picture on which particles are born, and gives its centre.
func (r *emitterConfig) outline(shape *effect.Shape) (centre point) {
	low, high := r.spawn.segments[0].from, r.spawn.segments[0].from
	for _, s := range r.spawn.segments {
		low = point{min(low.x, s.from.x, s.to.x), min(low.y, s.from.y, s.to.y)}
		high = point{max(high.x, s.from.x, s.to.x), max(high.y, s.from.y, s.to.y)}
	}
	centre = point{(low.x + high.x) / 2, (low.y + high.y) / 2}
	pixel := max(max(high.x-low.x, high.y-low.y)/outlineSide, 0.25)
	width, height := math.Ceil((high.x-low.x)/pixel+2*penRadius), math.Ceil((high.y-low.y)/pixel+2*penRadius)
	canvas := image.NewGray(image.Rect(0, 0, int(width), int(height)))
	onCanvas := func(p point) point { return point{(p.x-centre.x)/pixel + width/2, (p.y-centre.y)/pixel + height/2} }
	for _, s := range r.spawn.segments {
		stroke(canvas, onCanvas(s.from), onCanvas(s.to))
	}
	shape.Type = effect.ShapeTexture
	shape.Texture = r.keep("outline", canvas)
	shape.Size.X, shape.Size.Y = effect.Constant(width*pixel), effect.Constant(height*pixel)
	r.Note(draft.Approximated, r.spawn.name, "particles start on a picture of the chain, %s, whose line is %.2g px wide", shape.Texture, 2*penRadius*pixel)
	return centre
}

// stroke uses a round pen, so that a line's area follows its length at any slope.
func stroke(canvas *image.Gray, from, to point) {
	steps := math.Ceil(2*math.Hypot(to.x-from.x, to.y-from.y)) + 1
	for step := 0.0; step <= steps; step++ {
		pen := point{from.x + (to.x-from.x)*step/steps, from.y + (to.y-from.y)*step/steps}
		for y := int(pen.y - penRadius); y <= int(pen.y+penRadius); y++ {
			for x := int(pen.x - penRadius); x <= int(pen.x+penRadius); x++ {
				if dx, dy := float64(x)+0.5-pen.x, float64(y)+0.5-pen.y; dx*dx+dy*dy < penRadius*penRadius {
					canvas.SetGray(x, y, color.Gray{Y: 255})
				}
			}
		}
	}
}
