package viewport

import (
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
)

func boxOf(lines []scenery.Line) orbit.Box {
	box := orbit.Box{Min: orbit.VectorOf(lines[0].From), Max: orbit.VectorOf(lines[0].From)}
	for _, line := range lines {
		for axis := range 3 {
			box.Min[axis] = min(box.Min[axis], float64(line.From[axis]), float64(line.To[axis]))
			box.Max[axis] = max(box.Max[axis], float64(line.From[axis]), float64(line.To[axis]))
		}
	}
	return box
}

func TestTheGridIsNeverEdgeOnAndNeverCrowded(t *testing.T) {
	for _, c := range []struct {
		name       string
		yaw, pitch float64
		flatAxis   int
	}{{"from aside", 0.4, 0.3, 1}, {"front", 0, 0, 2}, {"side", math.Pi / 2, 0, 0}, {"top", 0, math.Pi / 2, 1}} {
		for distance := 0.01; distance < 1e5; distance *= 1.7 {
			view := orbit.Default(false)
			view.Yaw = c.yaw
			view.Pitch = c.pitch
			view.Distance = distance
			lines := gridLines(view, 1.5, style.Text, 1)
			box := boxOf(lines)
			if count := len(lines) / gridPieces; count < 18 || count > 202 || box.Min[c.flatAxis] != 0 || box.Max[c.flatAxis] != 0 {
				t.Errorf("%s at %g: %d lines spanning %v", c.name, distance, count, box)
			}
		}
	}
}
