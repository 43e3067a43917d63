package livepreview

import (
	"image/color"
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/render"
)

func TestAFaintGlowIsFramedByItsMiddle(t *testing.T) {
	for opacity, want := range map[uint8]float64{255: 4, 64: 2} {
		var seen visibleBounds
		glow := render.Instance{Size: [2]float32{10, 10}, Color: color.NRGBA{A: opacity}}
		seen.add(&render.Frame{Batches: []render.Batch{{Instances: []render.Instance{glow}}}})
		if box, _ := seen.box(); math.Abs(box.Max[0]-want) > 0.01 {
			t.Errorf("at an opacity of %d the box reaches %g, want %g", opacity, box.Max[0], want)
		}
	}
}
