package viewport

import (
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/look"
	"github.com/fxeditor/fxeditor/editor/internal/orbit"
	"github.com/fxeditor/fxeditor/effect"
	"github.com/fxeditor/fxeditor/preview"
)

func boxOf(lines []preview.Line) orbit.Box {
	box := orbit.Box{Min: orbit.VectorOf(lines[0].From), Max: orbit.VectorOf(lines[0].From)}
	for _, line := range lines {
		for axis := range 3 {
			box.Min[axis] = min(box.Min[axis], float64(line.From[axis]), float64(line.To[axis]))
			box.Max[axis] = max(box.Max[axis], float64(line.From[axis]), float64(line.To[axis]))
		}
	}
	return box
}

func TestAnOutlineLiesWhereParticlesAreBorn(t *testing.T) {
	n := effect.Constant
	for _, c := range []struct {
		name, shape string
		flat        bool
		turn        effect.Vector
		reach       orbit.Vector
	}{
		{"a circle on the ground", "circle", false, effect.Vector{}, orbit.Vector{2, 0, 2}},
		{"a flat circle upright", "circle", true, effect.Vector{}, orbit.Vector{2, 2, 0}},
		{"a sphere", "sphere", false, effect.Vector{}, orbit.Vector{2, 2, 2}},
		{"a box by its whole size", "box", false, effect.Vector{}, orbit.Vector{1, 2, 3}},
		{"turned about X and then Y", "box", false, effect.Vector{X: n(90), Y: n(90)}, orbit.Vector{2, 3, 1}},
	} {
		t.Run(c.name, func(t *testing.T) {
			e := &effect.Emitter{
				Position: effect.Vector{X: n(10)}, Orientation: c.turn,
				Shape: effect.Shape{Type: c.shape, Radius: effect.Number{Min: 1, Max: 2}, Size: effect.Scale{X: n(2), Y: n(4), Z: n(6)}},
			}
			box := boxOf(shapeLines(e, c.flat, orbit.Default(c.flat), 1))
			centre := orbit.Vector{10, 0, 0}
			if box.Centre().Minus(centre).Length() > 1e-5 || box.Max.Minus(centre).Minus(c.reach).Length() > 1e-5 {
				t.Errorf("spans %v, want %v either side of %v", box, c.reach, centre)
			}
		})
	}
}

func TestAConesSidesLeanByItsAngle(t *testing.T) {
	sides := outlineOf(effect.Shape{Type: "cone", Radius: effect.Constant(1), Angle: effect.Constant(30)}, true, 5)[1:]
	for i, lean := range []float64{0.5, -0.5} {
		if got := sides[i].to.Minus(sides[i].from); got.Minus(orbit.Vector{lean, math.Sqrt(0.75), 0}).Length() > 1e-9 {
			t.Errorf("side %d runs along %v", i, got)
		}
	}
}

func TestTheGridIsNeverEdgeOnAndNeverCrowded(t *testing.T) {
	for _, c := range []struct {
		name       string
		yaw, pitch float64
		flatAxis   int
	}{{"from aside", 0.4, 0.3, 1}, {"front", 0, 0, 2}, {"side", math.Pi / 2, 0, 0}, {"top", 0, math.Pi / 2, 1}} {
		for distance := 0.01; distance < 1e5; distance *= 1.7 {
			view := orbit.Default(false)
			view.Yaw, view.Pitch, view.Distance = c.yaw, c.pitch, distance
			lines := gridLines(view, 1.5, look.Text, 1)
			box := boxOf(lines)
			if count := len(lines) / gridPieces; count < 18 || count > 202 || box.Min[c.flatAxis] != 0 || box.Max[c.flatAxis] != 0 {
				t.Errorf("%s at %g: %d lines spanning %v", c.name, distance, count, box)
			}
		}
	}
}
