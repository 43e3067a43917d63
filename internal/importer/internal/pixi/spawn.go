package pixi

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// A spawn is where particles start. The zero spawn is a point.
type spawn struct {
	shape effect.ShapeType

	name         string
	centre, size point
	radius       span

	outward bool

	start, spacing float64
	segments       []segment
}

func (s spawn) spaced() bool { return s.spacing != 0 }

func rectangle(n *node) spawn {
	corner := n.point()
	w := n.get("w").or(0)
	h := n.get("h").or(0)
	return spawn{shape: effect.ShapeRectangle, centre: point{corner.x + w/2, corner.y + h/2}, size: point{math.Abs(w), math.Abs(h)}}
}

func torus(centre point, radius span, outward bool) spawn {
	return spawn{shape: effect.ShapeCircle, centre: centre, radius: between(math.Abs(radius.low), math.Abs(radius.high)), outward: outward}
}

func burst(start, spacing *node, distance float64) spawn {
	s := torus(point{}, span{distance, distance}, true)
	s.name = spacing.path()
	s.start = start.or(0)
	s.spacing = spacing.or(0)
	return s
}

func (r *emitterConfig) place(e *effect.Emitter, origin point, perWave float64) {
	s := r.spawn
	shape := &e.Shape
	switch s.shape {
	case effect.ShapeRectangle:
		shape.Type = s.shape
		shape.Size.X = effect.Constant(s.size.x)
		shape.Size.Y = effect.Constant(s.size.y)
	case effect.ShapeCircle:
		// A rim of random radius crowds the middle as PixiJS does, where a disc would be even.
		shape.Type = s.shape
		shape.From = effect.FromEdge
		shape.Radius = s.radius.number()
	case effect.ShapeTexture:
		s.centre = r.outline(shape)
	}
	e.Position = point{origin.x + s.centre.x, origin.y + s.centre.y}.upright()
	if s.spaced() {
		r.fan(e, perWave)
	}
	if !s.outward {
		shape.Direction = effect.DirectionFixed
		shape.Toward = effect.Vector{X: effect.Constant(1)}
	}
	shape.Turn = r.launch.times(-1).number()
}

// fan spaces a wave evenly. Our arcs run anticlockwise, so this one starts from the far end.
func (r *emitterConfig) fan(e *effect.Emitter, perWave float64) {
	s := r.spawn
	step := math.Remainder(s.spacing, 360)
	arc := math.Abs(step) * (perWave - 1)
	first := s.start
	switch whole := math.Abs(step) * perWave; {
	case math.Abs(whole-360) < 0.5:
		arc = 360
	case arc >= 360:
		arc = 360
		r.Note(draft.Approximated, s.name, "a wave goes round more than once; it is now spaced evenly over one turn")
	case step > 0:
		first += arc
	}
	e.Shape.Even = true
	e.Shape.Arc = effect.Constant(arc)
	e.Orientation.Z = effect.Constant(-first)
}
