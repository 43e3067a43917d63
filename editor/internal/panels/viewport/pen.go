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

var (
	ownerInks    = [...]color.NRGBA{handles.Emitter: style.Accent, handles.Force: forceInk, handles.Collider: colliderInk, handles.Point: pointInk}
	highlightInk = color.NRGBA{R: 0xff, G: 0xf3, B: 0xb0, A: 0xff}
)

// A pen draws flat on the screen, so that handles have one size at any depth.
type pen struct {
	screen       orbit.Screen
	scale        float32
	ink          color.NRGBA
	edges, lines []scenery.Line
}

// handleLines draws handles. The highlighted one stands out, and one bound to a parameter is grey.
func handleLines(all []handles.Handle, highlighted string, fx *effect.Effect, screen orbit.Screen, scale float32) []scenery.Line {
	p := pen{screen: screen, scale: scale}
	for i := len(all) - 1; i >= 0; i-- { // The first is grabbed first, so it lies on top.
		h, weight := &all[i], 1.0
		p.ink = ownerInks[h.Owner]
		if h.Owner == handles.Emitter && (h.Kind == handles.Arrow || h.Kind == handles.Arc) {
			p.ink = axisColors[h.Axis]
		}
		if h.Name() == highlighted {
			p.ink, weight = highlightInk, 1.3
		}
		if h.BoundTo(fx) != "" {
			p.ink = style.TextDim
		}
		p.drawHandle(h, weight)
	}
	return append(p.edges, p.lines...)
}

func (p *pen) drawHandle(h *handles.Handle, weight float64) {
	for i := 1; i < len(h.Track); i++ {
		p.stroke(h.Track[i-1], h.Track[i], 1.75*weight)
	}
	switch h.Kind {
	case handles.Centre:
		if h.Owner == handles.Point {
			p.diamond(h.Grip, 8*weight)
		} else {
			p.circle(h.Grip, 6*weight, 2)
		}
	case handles.Arrow:
		p.arrowhead(h.Track[0], h.Grip, 11*weight)
	case handles.Arc, handles.ConeAngle:
		p.circle(h.Grip, 2*weight, 4*weight)
	case handles.Knob:
		half := 4 * weight
		left, right := orbit.Point{X: h.Grip.X - half, Y: h.Grip.Y}, orbit.Point{X: h.Grip.X + half, Y: h.Grip.Y}
		p.edges = append(p.edges, p.line(left.Towards(right, -0.12), right.Towards(left, -0.12), 2*half, edgeInk))
		p.stroke(left, right, 2*half)
	}
}

var edgeInk = color.NRGBA{A: 0xa0}

func (p *pen) stroke(from, to orbit.Point, width float64) {
	p.edges = append(p.edges, p.line(from, to, width+2, edgeInk))
	p.lines = append(p.lines, p.line(from, to, width, p.ink))
}

func (p *pen) line(from, to orbit.Point, width float64, ink color.NRGBA) scenery.Line {
	return scenery.Line{From: p.screen.Under(from).Float32(), To: p.screen.Under(to).Float32(), FromColor: ink, ToColor: ink, Width: float32(width) * p.scale}
}

func (p *pen) circle(centre orbit.Point, radius, width float64) {
	const pieces = 24
	at := func(piece float64) orbit.Point {
		sin, cos := math.Sincos(piece * fullTurn / pieces)
		return orbit.Point{X: centre.X + radius*cos, Y: centre.Y + radius*sin}
	}
	for piece := 0.0; piece < pieces; piece++ {
		p.stroke(at(piece-0.5), at(piece+1.1), width) // They overlap, or the outer edge would have gaps.
	}
}

func (p *pen) diamond(centre orbit.Point, radius float64) {
	for _, x := range []float64{-radius, radius} {
		for _, y := range []float64{-radius, radius} {
			from, to := orbit.Point{X: centre.X + x, Y: centre.Y}, orbit.Point{X: centre.X, Y: centre.Y + y}
			p.stroke(from.Towards(to, -0.1), to.Towards(from, -0.1), 2.5) // They overlap, to make sharp corners.
		}
	}
}

// arrowhead fills a triangle with a fan of lines.
func (p *pen) arrowhead(from, tip orbit.Point, length float64) {
	base := tip.Towards(from, 0.8*length/tip.DistanceTo(from))
	tip = base.Towards(tip, 1.25)
	for side := -3.0; side <= 3; side++ {
		share := side * 0.12
		p.stroke(tip, orbit.Point{X: base.X + (tip.Y-base.Y)*share, Y: base.Y - (tip.X-base.X)*share}, 1.75)
	}
}
