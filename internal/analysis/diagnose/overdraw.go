package diagnose

import (
	"cmp"
	"image"
	"image/color"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/draw/still"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/render"
	"github.com/fxeditor/fxeditor/render/raster"
)

var solid = render.NewTexture(&image.Gray{Pix: []uint8{255}, Stride: 1, Rect: image.Rect(0, 0, 1, 1)})

// A channel is full at 255 layers, so green counts one particle in 16, and blue one in 256.
const greenShare, blueShare = 16, 256

// A Tally turns batches into ones that count layers when any renderer draws them on black. A clear
// texel or particle counts, since a graphics card pays for it. The zero Tally is ready to use.
type Tally struct {
	batches []render.Batch
	// Renderers know meshes and layers by their addresses, so the last call's copies are used again.
	meshes copies[render.Mesh]
	layers copies[render.Layers]
}

// copies keeps a changed copy of each value for as long as every round asks for it.
type copies[T any] struct{ now, before map[*T]*T }

func (c *copies[T]) nextRound() {
	c.now, c.before = c.before, c.now
	clear(c.now)
}

func (c *copies[T]) of(original *T, change func(T) T) *T {
	made := cmp.Or(c.now[original], c.before[original])
	if made == nil {
		made = new(change(*original))
	}
	if c.now == nil {
		c.now = map[*T]*T{}
	}
	c.now[original] = made
	return made
}

// whiten leaves a batch its shapes, and nothing that colours them. room has memory for its values.
func (t *Tally) whiten(b, room *render.Batch) {
	counting := render.Material{Texture: solid, Blend: render.BlendAdditive, Nearest: true, CullsBackFaces: b.CullsBackFaces}
	if b.LayersOrPlain().Displace.Texture != nil {
		counting.Nearest = b.Nearest
		counting.Layers = t.layers.of(b.Layers, func(l render.Layers) render.Layers {
			return render.Layers{Main: render.Layer{TilingU: 1, TilingV: 1}, Displace: l.Displace}
		})
	}
	b.Material = counting
	if b.Mesh != nil && len(b.Mesh.Colors) > 0 {
		b.Mesh = t.meshes.of(b.Mesh, func(m render.Mesh) render.Mesh { return render.Mesh{Vertices: m.Vertices, Indices: m.Indices} })
	}
	if !b.Ring && !b.HasDepth && counting.Layers == nil {
		b.Values = render.Values{}
		return
	}
	const shaping = 1<<render.RowDisplace | 1<<render.RowAmounts | 1<<render.RowShape | 1<<render.RowRing
	records := room.Values.Records[:0]
	for i := range b.Instances {
		displacement := b.Values.Row(i, render.RowAmounts)[0]
		records = append(records, *b.Values.Row(i, render.RowDisplace), render.Row{displacement, 0, 1, 1},
			*b.Values.Row(i, render.RowShape), *b.Values.Row(i, render.RowRing))
	}
	b.Values = render.Values{Varying: shaping, Records: records}
}

// Batches gives copies of some batches that count layers. They are valid until the next call.
func (t *Tally) Batches(batches []render.Batch) []render.Batch {
	t.batches = append(t.batches, make([]render.Batch, max(len(batches)-len(t.batches), 0))...)
	t.meshes.nextRound()
	t.layers.nextRound()
	one := color.NRGBA{R: 1, A: 255}
	for i, b := range batches {
		room := &t.batches[i]
		t.whiten(&b, room)
		b.Instances = append(room.Instances[:0], b.Instances...)
		b.Strip2D = append(room.Strip2D[:0], b.Strip2D...)
		b.Strip3D = append(room.Strip3D[:0], b.Strip3D...)
		for j := range b.Instances {
			p := &b.Instances[j]
			p.Color = one
			p.FrameMix = 0
			p.Erosion = 0
			p.Glow = 0
			if j%greenShare == 0 {
				p.Color.G = 1
			}
			if j%blueShare == 0 {
				p.Color.B = 1
			}
		}
		for j := range b.Strip2D {
			b.Strip2D[j].Color = one
		}
		for j := range b.Strip3D {
			b.Strip3D[j].Color = one
		}
		*room = b
	}
	return t.batches[:len(batches)]
}

// Layers reads a pixel of a Tally's picture. It is exact up to 255, and an estimate beyond.
func Layers(pixel []uint8) int {
	red := int(pixel[0])
	green := int(pixel[1])
	blue := int(pixel[2])
	switch {
	case red < 255:
		return red
	case green < 255:
		return max(red, green*greenShare)
	}
	return max(green*greenShare, blue*blueShare)
}

const (
	// A frame that would cover more than maxCovered samples is measured in a smaller picture.
	overdrawSide = 256
	leastSide    = 8
	maxCovered   = 1e9
	// overdrawSamples is how many evenly spaced moments are measured, beside those of bursts.
	overdrawSamples = 240
)

// An overdrawMeter finds the moment with the most layers over the pixels that are covered.
type overdrawMeter struct {
	worst    Peak
	camera   render.Camera
	every    int64
	tally    Tally
	renderer raster.Renderer
	canvas   *image.RGBA
}

func newOverdrawMeter(t *trial, camera render.Camera) *overdrawMeter {
	return &overdrawMeter{
		camera: camera, every: t.steps/overdrawSamples + 1,
		canvas: image.NewRGBA(image.Rect(0, 0, overdrawSide, overdrawSide)),
	}
}

func (m *overdrawMeter) sample(instance *playback.Instance, births int) {
	if burst := births*4 > instance.Total(); !burst && instance.Step()%m.every != 0 {
		return
	}
	frame := &render.Frame{Camera: m.camera, Batches: m.tally.Batches(instance.Frame(m.camera).Batches)}
	side := overdrawSide
	work := still.Work(frame, image.Pt(side, side))
	for work > maxCovered && side > leastSide {
		side /= 2
		work = still.Work(frame, image.Pt(side, side))
	}
	// A sample is about half the work of a particle's step.
	instance.Meter().Charge(still.FrameWork(frame) + (work+float64(side*side))/2)
	if work > limits.DrawWork {
		return
	}
	if m.canvas.Rect.Dx() != side {
		m.canvas = image.NewRGBA(image.Rect(0, 0, side, side))
	}
	clear(m.canvas.Pix)
	m.renderer.Draw(m.canvas, frame)
	layers := 0
	covered := 0
	for i := 0; i < len(m.canvas.Pix); i += 4 {
		if n := Layers(m.canvas.Pix[i:]); n > 0 {
			layers += n
			covered++
		}
	}
	m.worst.raise(float64(layers)/float64(max(covered, 1)), instance.Time())
}
