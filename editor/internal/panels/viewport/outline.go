package viewport

import (
	"image/color"
	"math"

	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/editor/internal/panels/viewport/handles"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

const (
	ringPieces = 64
	fullTurn   = 2 * math.Pi
	degree     = math.Pi / 180
	// What has no size of its own takes these shares of the view's height.
	markShare, rayShare = 0.015, 0.2
)

// An outline is a wireframe of something invisible, such as a shape or a collider.
type outline []edge

type edge struct {
	from, to orbit.Vector
	fades    bool // it stands for a direction, and has no end
}

func (o outline) lines(ink color.NRGBA, width float32) (lines []scenery.Line) {
	ink = style.Faded(ink, 0.9)
	for _, edge := range o {
		line := scenery.Line{From: edge.from.Float32(), To: edge.to.Float32(), FromColor: ink, ToColor: ink, Width: width}
		if edge.fades {
			line.ToColor = style.Faded(ink, 0.1)
		}
		lines = append(lines, line)
	}
	return append(shadowsOf(lines), lines...)
}

// shadowsOf gives the dark edges that keep lines visible over a bright effect.
func shadowsOf(lines []scenery.Line) (shadows []scenery.Line) {
	darken := func(c color.NRGBA) color.NRGBA { return color.NRGBA{A: c.A / 2} }
	for _, line := range lines {
		line.FromColor = darken(line.FromColor)
		line.ToColor = darken(line.ToColor)
		line.Width = 2.5 * line.Width
		shadows = append(shadows, line)
	}
	return shadows
}

func (o *outline) addLine(from, to orbit.Vector) {
	if from != to {
		*o = append(*o, edge{from: from, to: to})
	}
}

func (o *outline) addRay(from, along orbit.Vector) {
	*o = append(*o, edge{from, from.Plus(along), true})
}

// addMark crosses the origin.
func (o *outline) addMark(viewHeight float64) {
	for _, axis := range axes {
		o.addLine(axis.Times(-viewHeight*markShare), axis.Times(viewHeight*markShare))
	}
}

// A polarPlane is a plane through a centre, with angles running from across towards along.
type polarPlane struct{ centre, across, along orbit.Vector }

func (w polarPlane) at(angle, radius float64) orbit.Vector {
	sin, cos := math.Sincos(angle)
	return w.centre.Plus(w.across.Times(cos * radius)).Plus(w.along.Times(sin * radius))
}

func (o *outline) addArc(w polarPlane, radius, from, to float64) {
	for piece := range ringPieces {
		step := (to - from) / ringPieces
		o.addLine(w.at(from+step*float64(piece), radius), w.at(from+step*float64(piece+1), radius))
	}
}

// addSector draws part of a ring, and closes it unless it goes all the way round.
func (o *outline) addSector(w polarPlane, inner, outer, arc float64) {
	o.addArc(w, inner, 0, arc)
	o.addArc(w, outer, 0, arc)
	if arc < fullTurn {
		o.addLine(w.at(0, inner), w.at(0, outer))
		o.addLine(w.at(arc, inner), w.at(arc, outer))
	}
}

func (o *outline) addSphere(radius float64, flat bool) {
	for axis := range axes {
		if axis == 0 || !flat {
			o.addArc(polarPlane{across: axes[axis], along: axes[(axis+1)%3]}, radius, 0, fullTurn)
		}
	}
}

// addBox draws a box about the origin. With a side of 0 it is a rectangle.
func (o *outline) addBox(size orbit.Vector, flat bool) {
	if flat {
		size[2] = 0
	}
	corners := orbit.Box{Min: size.Times(-0.5), Max: size.Times(0.5)}.Corners()
	drawn := map[[2]orbit.Vector]bool{}
	for i, corner := range corners {
		for axis := range axes {
			if ends := [2]orbit.Vector{corner, corners[i|1<<axis]}; !drawn[ends] {
				drawn[ends] = true
				o.addLine(ends[0], ends[1])
			}
		}
	}
}

// stretch scales the outline axis by axis. Directions are not stretched, so rays only move.
func (o outline) stretch(by orbit.Vector) {
	for i, e := range o {
		for axis, factor := range by {
			o[i].from[axis], o[i].to[axis] = e.from[axis]*factor, e.to[axis]*factor
		}
		if e.fades {
			o[i].to = o[i].from.Plus(e.to.Minus(e.from))
		}
	}
}

// placed turns the outline about X, then Y, then Z, and moves it.
// In a flat effect it only turns about Z, and stays in its plane.
func (o outline) placed(position, orientation effect.Vector, flat bool) outline {
	turns, offset := middleOf(orientation, false), middleOf(position, flat)
	if flat {
		turns[0], turns[1] = 0, 0
	}
	for i, e := range o {
		o[i].from = e.from.Turned(turns).Plus(offset)
		o[i].to = e.to.Turned(turns).Plus(offset)
	}
	return o
}

func middleOf(v effect.Vector, flat bool) orbit.Vector {
	middle := handles.Middle(v)
	if flat {
		middle[2] = 0
	}
	return middle
}

// directionOf gives a vector at length 1, or +Y if it has no direction.
func directionOf(v effect.Vector, flat bool) orbit.Vector {
	if middle := middleOf(v, flat); middle.Length() > 0 {
		return middle.Times(1 / middle.Length())
	}
	return axes[1]
}
