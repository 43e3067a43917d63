package handles

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// scaleReach is how many pixels from a group's centre its scale handle stands.
const scaleReach = 72

// addScaleHandle adds a group's one scale. A group has no rim to put it on, so it stands at a fixed distance, down
// and to the left, and multiplies the scale by how far it is pulled.
func (b *body) addScaleHandle() {
	right, up, _ := b.screen.View.Axes()
	along := right.Plus(up).Unit().Times(-scaleReach * b.pixel())
	grip := b.origin.Plus(along)
	b.add(Handle{Kind: Knob, Label: "scale", origin: b.origin, along: along, multiplies: true}, "scale", grip, b.origin.Plus(along.Times(0.5)), grip)
}

// enlarged multiplies a group's scale. It stops short of 0, from which no drag could bring it back.
func (d *Drag) enlarged(factor float64, snap bool) *effect.Effect {
	n := d.Handle.numbers(d.before)[0]
	if n.Param != "" || math.Abs(factor-1) <= minTravel {
		return d.before
	}
	step := 0.01
	if snap {
		step = 0.25
	}
	from := n.Max
	if from == 0 {
		from = 1
	}
	most := d.allowed(max(roundedTo(from*factor, step), step))
	if n.Min == n.Max {
		n = effect.Constant(most)
	} else {
		n = effect.Number{Min: min(d.allowed(roundedTo(most*n.Min/n.Max, 0.01)), most), Max: most}
	}
	return decl.With(d.before, d.Handle.Path, effect.Scale{X: n, Y: n, Z: n})
}
