package diagnose

import (
	"image/color"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/draw/extent"
	"github.com/fxeditor/fxeditor/internal/draw/still"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/render"
)

// A visibility says what keeps an emitter's most visible particle from showing, if anything. Later values are
// closer to visible.
type visibility int

const (
	sizeless visibility = iota
	transparent
	hiddenByChannel
	hiddenByDetail
	hiddenByMask
	eroded
	cutOut
	unshifted
	unlit
	offCamera
	visible
)

// widestScreen is the aspect at which the file's camera is tried.
const widestScreen = 2.4

// A visibilityChecker finds the visibility of each emitter in a frame.
type visibilityChecker struct {
	camera    render.Camera
	viewpoint still.Viewpoint
	framed    bool
	peaks     texturePeaks
}

// newVisibilityChecker ignores the file's camera if the trial moves the effect away from it.
func newVisibilityChecker(fx *effect.Effect, moves bool) visibilityChecker {
	camera, ok := playback.Camera(fx)
	return visibilityChecker{camera, still.ViewpointOf(camera, widestScreen), ok && !moves, texturePeaks{}}
}

func (c *visibilityChecker) inspect(instance *playback.Instance, records []emitterRecord) {
	frame := instance.Frame(c.camera)
	instance.Meter().Charge(still.FrameWork(frame))
	batches := frame.Batches
	for i := range batches {
		if b, r := &batches[i], &records[batches[i].Emitter]; b.HasShapes() {
			r.visibility = c.bestOf(b, r.visibility)
		}
	}
}

func (c *visibilityChecker) bestOf(b *render.Batch, best visibility) visibility {
	corner := max(float32(extent.OfBatch(b).Radius), 1+b.Pivot.Length())
	for i := 0; i < len(b.Instances) && best != visible; i++ {
		if p := &b.Instances[i]; still.HasArea(b, i) {
			reach := corner * max(p.Size[0], -p.Size[0], p.Size[1], -p.Size[1], still.DepthOf(b, i))
			best = max(best, c.check(b, i, vector(p.Position), reach, p.Color))
		}
	}
	for i := 2; i < len(b.Strip2D)+len(b.Strip3D) && best != visible; i++ {
		first, _ := stripVertex(b, i-2)
		second, tint := stripVertex(b, i-1)
		if third, _ := stripVertex(b, i); first != second && second != third && first != third {
			best = max(best, c.check(b, (i-1)/2, second, max(first.Sub(second).Length(), third.Sub(second).Length()), tint))
		}
	}
	return best
}

func vector(v [3]float32) engine.Vec3 { return engine.Vec3{X: v[0], Y: v[1], Z: v[2]} }

func stripVertex(b *render.Batch, i int) (engine.Vec3, color.NRGBA) {
	if len(b.Strip2D) > 0 {
		v := b.Strip2D[i]
		return engine.Vec3{X: v.Position[0], Y: v.Position[1]}, v.Color
	}
	return vector(b.Strip3D[i].Position), b.Strip3D[i].Color
}

func (c *visibilityChecker) check(b *render.Batch, record int, at engine.Vec3, reach float32, tint color.NRGBA) visibility {
	needsLight := b.Blend == render.BlendAdditive || b.Blend == render.BlendScreen || b.Blend == render.BlendSubtract
	clearRing := b.Ring && b.Values.Row(record, render.RowInnerColor)[3] == 0 && b.Values.Row(record, render.RowOuterColor)[3] == 0 &&
		(!b.Values.Varying.Has(render.RowMiddleColor) || b.Values.Row(record, render.RowMiddleColor)[3] == 0)
	switch layered := c.peaks.ofLayers(b, record, tint); {
	case tint.A == 0 || clearRing:
		return transparent
	case layered != visible:
		return layered
	case needsLight && !still.Distorts(&b.Material) && still.Brightest(b, record, tint) == 0:
		return unlit
	case c.framed && !c.viewpoint.Holds(at, float64(reach)):
		return offCamera
	}
	return visible
}

func isBlack(c color.NRGBA) bool { return c.R|c.G|c.B == 0 }
