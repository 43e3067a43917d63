package player

import (
	"fmt"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/render"
)

func TestTilesGrowWithTheInstance(t *testing.T) {
	// Each band is 1 long at scale 1.
	for _, band := range []string{
		"bursts: [{}], lifetime: 9, render: {mode: trail, points: 16, tileLength: 0.25}",
		"rate: 60, lifetime: 0.51, render: {mode: ribbon, tileLength: 0.25}",
	} {
		for _, space := range []string{"world", "local"} {
			for _, scale := range []float32{1, 4, 0.1} {
				in := start(t, `{dimensions: 2, emitters: [{name: a, velocity: {x: 2}, size: 0.25, space: `+space+`, `+band+`}]}`, Placed(engine.Transform{Scale: scale}))
				in.Seek(2)
				strip := in.Frame(render.Camera{}).Batches[0].Strip2D
				near(t, fmt.Sprint(band, ", ", space, ", scale ", scale), strip[0].UV[0]-strip[len(strip)-1].UV[0], 4, 0.01)
			}
		}
	}
}
