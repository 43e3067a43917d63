package viewport

import (
	"image/color"
	"math"

	"github.com/fxeditor/fxeditor/editor/internal/look"
	"github.com/fxeditor/fxeditor/editor/internal/orbit"
	"github.com/fxeditor/fxeditor/effect"
	"github.com/fxeditor/fxeditor/preview"
)

const ringPieces = 64

// An outline is the edges of a shape, in its emitter's own space.
type outline []edge

type edge struct {
	from, to orbit.Vector
	fades    bool // it stands for a direction, and has no end
}

// shapeLines outlines an emitter's shape. A random range shows at its largest.
func shapeLines(e *effect.Emitter, flat bool, view orbit.View, scale float32) (lines []preview.Line) {
	for _, edge := range outlineOf(e.Shape, flat, view.Height()) {
		ink := look.Faded(look.Accent, 0.9)
		line := preview.Line{
			From: placed(edge.from, e, flat).Float32(), To: placed(edge.to, e, flat).Float32(),
			FromColor: ink, ToColor: ink, Width: scale,
		}
		if edge.fades {
			line.ToColor = look.Faded(ink, 0.1)
		}
		lines = append(lines, line)
	}
	return append(shadowsOf(lines), lines...)
}

// shadowsOf gives the dark edges that keep lines visible over a bright effect.
func shadowsOf(lines []preview.Line) (shadows []preview.Line) {
	shade := func(c color.NRGBA) color.NRGBA { return color.NRGBA{A: c.A / 2} }
	for _, line := range lines {
		line.FromColor, line.ToColor, line.Width = shade(line.FromColor), shade(line.ToColor), 2.5*line.Width
		shadows = append(shadows, line)
	}
	return shadows
}

// outlineOf sizes what has no size of its own by the height of the view.
func outlineOf(shape effect.Shape, flat bool, viewHeight float64) (o outline) {
	x, y, z := axes[0], axes[1], axes[2]
	radius := shape.Radius.Max
	switch {
	case shape.Type == "box":
		half := orbit.Vector{shape.Size.X.Max, shape.Size.Y.Max, shape.Size.Z.Max}.Times(0.5)
		if flat {
			half[2] = 0
		}
		o.addBox(orbit.Box{Min: half.Times(-1), Max: half})
	case shape.Type == "cone":
		sides := []orbit.Vector{x, x.Times(-1), z, z.Times(-1)}
		if flat {
			sides, o = sides[:2], outline{{from: x.Times(-radius), to: x.Times(radius)}}
		} else {
			o.addRing(x, z, radius)
		}
		sin, cos := math.Sincos(shape.Angle.Max * math.Pi / 180)
		for _, side := range sides {
			o.addRay(side.Times(radius), side.Times(sin).Plus(y.Times(cos)).Times(viewHeight*0.2))
		}
	case shape.Type == "point":
		for _, axis := range axes {
			o = append(o, edge{from: axis.Times(-viewHeight * 0.015), to: axis.Times(viewHeight * 0.015)})
		}
		o.addRay(orbit.Vector{}, y.Times(viewHeight*0.2))
	case flat:
		o.addRing(x, y, radius)
	case shape.Type == "circle":
		o.addRing(x, z, radius)
	case shape.Type == "sphere":
		o.addRing(x, y, radius)
		o.addRing(x, z, radius)
		o.addRing(y, z, radius)
	}
	return o
}

func (o *outline) addRay(from, along orbit.Vector) {
	*o = append(*o, edge{from, from.Plus(along), true})
}

func (o *outline) addRing(across, along orbit.Vector, radius float64) {
	point := func(piece int) orbit.Vector {
		sin, cos := math.Sincos(2 * math.Pi * float64(piece) / ringPieces)
		return across.Times(cos * radius).Plus(along.Times(sin * radius))
	}
	for piece := range ringPieces {
		*o = append(*o, edge{from: point(piece), to: point(piece + 1)})
	}
}

func (o *outline) addBox(box orbit.Box) {
	corners := box.Corners()
	for i, corner := range corners {
		for axis := range axes {
			if other := corners[i|1<<axis]; other != corner {
				*o = append(*o, edge{from: corner, to: other})
			}
		}
	}
}

// placed takes a point of an emitter into the world: turned about X, then Y,
// then Z, and moved. A flat effect only turns about Z, and stays in its plane.
func placed(point orbit.Vector, e *effect.Emitter, flat bool) orbit.Vector {
	turns, position := middleOf(e.Orientation), middleOf(e.Position)
	if flat {
		turns[0], turns[1], position[2] = 0, 0, 0
	}
	for axis, degrees := range turns {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		a, b := (axis+1)%3, (axis+2)%3
		point[a], point[b] = point[a]*cos-point[b]*sin, point[a]*sin+point[b]*cos
	}
	return point.Plus(position)
}

func middleOf(v effect.Vector) orbit.Vector {
	return orbit.Vector{v.X.Min + v.X.Max, v.Y.Min + v.Y.Max, v.Z.Min + v.Z.Max}.Times(0.5)
}
