package player

import (
	"image"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/render"
	"github.com/fxeditor/fxeditor/render/raster"
)

func TestARibbonsCornerShowsNoGapAndNoDoubleAlpha(t *testing.T) {
	for _, dimensions := range []int{2, 3} {
		sim, err := engine.New(engine.Options{Dimensions: dimensions, Ribbon: true, Size: engine.Exactly(0.2), Opacity: engine.Exactly(0.5)})
		equal(t, "error", err, nil)
		sim.Emit(3, func(p engine.Particle, ctx *engine.EmitContext) {
			p.SetPosition([]engine.Vec3{{}, {X: 1}, {X: 1, Y: 1}}[ctx.Index])
		})
		var builder render.Builder
		frame := builder.Begin(render.Camera{Height: 4})
		builder.AddRibbon(0, sim, new(render.Band), 1)
		pixels := image.NewRGBA(image.Rect(0, 0, 200, 200))
		new(raster.Renderer).Draw(pixels, frame)
		for i := range 200 * 200 {
			x := i % 200
			y := i / 200
			want := 0.0
			if x >= 100 && x < 155 && y >= 50 && y < 105 && (y >= 95 || x >= 145) {
				want = 127.5
			}
			near(t, "alpha at "+image.Pt(x, y).String(), float64(pixels.RGBAAt(x, y).A), want, 1)
		}
	}
}
