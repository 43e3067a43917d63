package gdx

import (
	"math"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

const degree = math.Pi / 180

// An extent is the greatest width or height of a spawn shape, and the curve that multiplies it.
type extent struct {
	span
	overTime curves.Curve
}

func (c *conversion) extent(title string, v scaled) extent {
	if c.from.shape == "point" {
		return extent{}
	}
	peak, shape, _ := v.factored()
	if v.random() {
		c.note(draft.Approximated, title, "it is the middle of its range, where libGDX draws one for each cycle")
	}
	return extent{span{mean: peak.mean}, c.overTime(shape, false)}
}

// place gives the emitter its position and shape.
func (c *conversion) place() {
	from, to := c.from, c.to
	x, y := from.xOffset.low, from.yOffset.low
	w, h := c.extent("Spawn Width", from.width), c.extent("Spawn Height", from.height)
	scattered := x.reach > 0 || y.reach > 0
	if from.shape == "line" {
		x.mean, to.PositionOverTime.X = centred(x.mean, w)
		y.mean, to.PositionOverTime.Y = centred(y.mean, h)
	}
	to.Position.X, to.Position.Y = effect.Constant(x.mean), effect.Constant(y.mean)

	switch flat := w.mean == 0 || h.mean == 0; {
	case w.mean == 0 && h.mean == 0 || from.shape == "ellipse" && flat:
		if scattered {
			c.rectangle(2*x.reach, 2*y.reach)
		}
		return
	case from.shape == "ellipse":
		c.ellipse(math.Abs(w.mean), math.Abs(h.mean))
	case from.shape == "line" && !flat:
		c.tilt = math.Atan2(h.mean, w.mean) / degree
		to.Shape.Type = effect.ShapeLine
		to.Shape.Length = effect.Constant(math.Hypot(w.mean, h.mean))
		if !w.overTime.IsZero() || !h.overTime.IsZero() {
			c.note(draft.Approximated, "Spawn Shape", "the line keeps its slope as its length changes")
		}
	case from.shape == "line" && h.mean == 0 && !scattered:
		to.Shape.Type = effect.ShapeLine
		to.Shape.Length = effect.Constant(math.Abs(w.mean))
	default:
		c.rectangle(math.Hypot(w.mean, 2*x.reach), math.Hypot(h.mean, 2*y.reach))
	}
	to.ScaleOverTime.X, to.ScaleOverTime.Y = w.overTime, h.overTime
	to.Orientation.Z = effect.Constant(c.tilt)
	if scattered && to.Shape.Type == effect.ShapeRectangle {
		c.note(draft.Approximated, "X Offset, Y Offset", "their ranges widen the spawn shape")
	} else if scattered {
		c.note(draft.Approximated, "X Offset, Y Offset", "each is the middle of its range")
	}
}

// centred gives where the middle of a line lies along one axis, as libGDX's starts at the emitter.
func centred(start float64, reach extent) (float64, curves.Curve) {
	if reach.overTime.IsZero() {
		return start + reach.mean/2, curves.Curve{}
	}
	return start, multiplied(reach.overTime, reach.mean/2)
}

func (c *conversion) rectangle(width, height float64) {
	shape := &c.to.Shape
	shape.Type = effect.ShapeRectangle
	shape.Size.X = effect.Constant(width)
	shape.Size.Y = effect.Constant(height)
}

func (c *conversion) ellipse(width, height float64) {
	shape := &c.to.Shape
	shape.Type = effect.ShapeCircle
	shape.Radius = effect.Constant(width / 2)
	c.to.Scale.Y = effect.Constant(draft.Tidy(height / width))
	if !c.from.edges {
		return
	}
	shape.From = effect.FromEdge
	if c.from.side != "both" {
		shape.Arc = effect.Constant(180)
	}
	// libGDX's "top" is the half below the emitter.
	if c.from.side == "top" {
		c.tilt = 180
	}
}
