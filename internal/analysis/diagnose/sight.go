package diagnose

import (
	"image/color"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/draw/still"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/render"
)

// A sight is how near an emitter has come to being seen: what stopped its best particle.
type sight int

const (
	sizeless sight = iota
	transparent
	unlit
	offCamera
	seen
)

// widestScreen is the aspect at which the file's camera is tried.
const widestScreen = 2.4

// A lookout judges what is drawn.
type lookout struct {
	camera    render.Camera
	viewpoint still.Viewpoint
	framed    bool
}

// newLookout ignores the file's camera if the trial moves the effect away from it.
func newLookout(fx *effect.Effect, moves bool) lookout {
	camera, ok := playback.Camera(fx)
	return lookout{camera, still.ViewpointOf(camera, widestScreen), ok && !moves}
}

func (l *lookout) watch(instance *playback.Instance, records []record) {
	frame := instance.Frame(l.camera)
	instance.Meter().Charge(still.FrameWork(frame))
	batches := frame.Batches
	for i := range batches {
		if b, r := &batches[i], &records[batches[i].Emitter]; b.HasShapes() {
			r.sight = l.bestOf(b, r.sight)
		}
	}
}

func (l *lookout) bestOf(b *render.Batch, best sight) sight {
	corner := float32(1)
	if b.Mesh != nil {
		for _, v := range b.Mesh.Vertices {
			corner = max(corner, vector(v.Position).Length())
		}
	}
	corner += b.Pivot.Length()
	for i := 0; i < len(b.Instances) && best != seen; i++ {
		if p := &b.Instances[i]; p.Size[0] != 0 && p.Size[1] != 0 {
			reach := corner * max(p.Size[0], -p.Size[0], p.Size[1], -p.Size[1])
			best = max(best, l.judge(vector(p.Position), reach, p.Color, b.Blend))
		}
	}
	for i := 2; i < len(b.Strip2D)+len(b.Strip3D) && best != seen; i++ {
		first, _ := stripVertex(b, i-2)
		second, tint := stripVertex(b, i-1)
		if third, _ := stripVertex(b, i); first != second && second != third && first != third {
			best = max(best, l.judge(second, max(first.Sub(second).Length(), third.Sub(second).Length()), tint, b.Blend))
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

func (l *lookout) judge(at engine.Vec3, reach float32, tint color.NRGBA, blend render.Blend) sight {
	switch {
	case tint.A == 0:
		return transparent
	case isBlack(tint) && (blend == render.BlendAdditive || blend == render.BlendScreen):
		return unlit
	case l.framed && !l.viewpoint.Holds(at, float64(reach)):
		return offCamera
	}
	return seen
}

func isBlack(c color.NRGBA) bool { return c.R|c.G|c.B == 0 }
