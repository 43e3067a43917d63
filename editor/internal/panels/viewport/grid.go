package viewport

import (
	"image/color"
	"math"

	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
)

const (
	gridOpacity = 0.16
	// gridPieces is how many pieces each line is cut into, so that it fades in a circle.
	gridPieces = 8
	// coarseCells is how many cells of the grid make one of the next size up.
	coarseCells = 10
)

var (
	axes       = [3]orbit.Vector{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}
	axisColors = [3]color.NRGBA{{0xf0, 0x5a, 0x6e, 0xff}, {0x62, 0xd2, 0x7a, 0xff}, {0x55, 0xa0, 0xff, 0xff}}
)

// gridAxes gives the two axes that the grid lies along: the ground, or the wall
// that is faced where the ground would be edge on.
func gridAxes(view orbit.View) (across, along int) {
	_, _, back := view.Axes()
	const headOn = 1 - 1e-6
	switch {
	case math.Abs(back[2]) > headOn:
		return 0, 1
	case math.Abs(back[0]) > headOn:
		return 2, 1
	}
	return 0, 2
}

// gridCell gives the side of a cell, a power of ten, and how strongly its lines
// show. They fade as they crowd, until the coarse ones take their place.
func gridCell(view orbit.View) (side, strength float64) {
	level := math.Log10(view.Height() / 2.5)
	return math.Pow(coarseCells, math.Floor(level)), 1 - (level - math.Floor(level))
}

// gridLines gives a grid through the origin that fades away from the middle of the view.
func gridLines(view orbit.View, aspect float64, ink color.NRGBA, scale float32) (lines []scenery.Line) {
	side, strength := gridCell(view)
	radius := view.Height() * 2
	if view.Flat {
		radius = view.Height() * math.Hypot(aspect, 1) * 0.7
	}
	first, second := gridAxes(view)
	for _, pair := range [][2]int{{first, second}, {second, first}} {
		across, along := pair[0], pair[1]
		middle := view.Target[across]
		for n := math.Ceil((middle - radius) / side); n*side < middle+radius && n+1 > n; n++ {
			opacity := gridOpacity
			if math.Mod(n, coarseCells) != 0 {
				opacity *= strength
			}
			offset := (n*side - middle) / radius
			half := math.Sqrt(max(1-offset*offset, 0))
			point := func(piece int) ([3]float32, color.NRGBA) {
				out := half * (2*float64(piece)/gridPieces - 1)
				at := axes[across].Times(n * side).Plus(axes[along].Times(view.Target[along] + out*radius))
				near := max(1-offset*offset-out*out, 0)
				return at.Float32(), style.Faded(ink, float32(opacity*near*math.Sqrt(near)))
			}
			for piece := range gridPieces {
				line := scenery.Line{Width: scale}
				line.From, line.FromColor = point(piece)
				line.To, line.ToColor = point(piece + 1)
				lines = append(lines, line)
			}
		}
	}
	return lines
}

// axisLines gives the world's three axes, the same size on screen at any zoom.
func axisLines(view orbit.View, scale float32) (lines []scenery.Line) {
	_, _, back := view.Axes()
	for i, axis := range axes {
		if math.Abs(axis.Dot(back)) < 0.999 {
			ink := style.Faded(axisColors[i], 0.85)
			lines = append(lines, scenery.Line{To: axis.Times(view.Height() * 0.11).Float32(), FromColor: ink, ToColor: ink, Width: 1.5 * scale})
		}
	}
	return lines
}

// gridOn gives the grid, as strong as the background calls for.
func gridOn(c *Camera, b background, scale float32) []scenery.Line {
	lines := gridLines(c.view, c.aspect(), b.ink(), scale)
	if b.color != style.Well || b.screenshot != nil {
		stronger := func(c *color.NRGBA) { c.A *= 2 }
		for i := range lines {
			stronger(&lines[i].FromColor)
			stronger(&lines[i].ToColor)
		}
	}
	if b.screenshot != nil { // It may be light in one place and dark in another.
		return append(shadowsOf(lines), lines...)
	}
	return lines
}
