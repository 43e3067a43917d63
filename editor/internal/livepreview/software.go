package livepreview

import (
	"image"
	"image/color"
	"math"
	"runtime"
	"time"

	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/internal/draw/still"
	"github.com/fxeditor/fxeditor/render"
	"github.com/fxeditor/fxeditor/render/raster"
)

var white = render.NewTexture(&image.Gray{Pix: []uint8{255}, Stride: 1, Rect: image.Rect(0, 0, 1, 1)})

// A softwarePainter draws scenes with no OpenGL.
type softwarePainter struct {
	renderer        raster.Renderer
	strip           []render.Vertex2D
	backgroundCache backgroundCache
	foregroundCache foregroundCache
	allCores        bool
}

func (p *softwarePainter) Draw(into *image.RGBA, scene *scenery.Scene) error {
	if err := still.CheckWork(&scene.Frame, into.Rect.Size()); err != nil {
		return err
	}
	p.renderer.Workers = workersFor(runtime.GOMAXPROCS(0), p.allCores)
	began := time.Now()
	p.paint(into, scene)
	p.allCores = needsEveryCore(time.Since(began), p.allCores)
	return nil
}

// workersFor leaves a core to the window, which paints one picture while the next is drawn.
func workersFor(cores int, allCores bool) int {
	if allCores {
		return cores
	}
	return max(cores-1, 1)
}

// needsEveryCore decides from the last drawing time. Two thresholds stop it from switching every frame.
func needsEveryCore(took time.Duration, hadThem bool) bool {
	const frame = time.Second / 60
	return took > frame || hadThem && took > frame*2/3
}

func (p *softwarePainter) paint(into *image.RGBA, scene *scenery.Scene) {
	if !p.backgroundCache.restore(into, scene) {
		drawBackground(into, scene)
		p.drawLines(into, scene.Behind, scene.Frame.Camera)
		p.backgroundCache.keep(into, scene)
	}
	p.renderer.Depth = scene.Depth
	p.renderer.Draw(into, &scene.Frame)
	p.renderer.Depth = nil // Lines are never hidden.
	p.drawFront(into, scene.InFront, scene.Frame.Camera)
}

func (p *softwarePainter) Close() {}

// drawLines lays the lines out as a strip whose units are pixels from the picture's middle.
func (p *softwarePainter) drawLines(into *image.RGBA, lines []scenery.Line, camera render.Camera) {
	if len(lines) == 0 {
		return
	}
	width, height := float64(into.Rect.Dx()), float64(into.Rect.Dy())
	view, projection := camera.ViewMatrix(), camera.ProjectionMatrix(float32(width/height))
	project := func(at [3]float32, tint color.NRGBA) lineEnd {
		world := [4]float64{float64(at[0]), float64(at[1]), float64(at[2]), 1}
		return lineEnd{transform(&projection, transform(&view, world)), [4]float64{float64(tint.R), float64(tint.G), float64(tint.B), float64(tint.A)}}
	}
	p.strip = p.strip[:0]
	for _, line := range lines {
		if from, to, ok := clipLine(project(line.From, line.FromColor), project(line.To, line.ToColor)); ok {
			p.addLine(from.vertex(width, height), to.vertex(width, height), line.Width)
		}
	}
	p.renderer.Draw(into, &render.Frame{
		Camera:  render.Camera{Height: float32(height)},
		Batches: []render.Batch{{Material: render.Material{Texture: white}, Strip2D: p.strip}},
	})
}

// addLine adds three bands side by side: a solid one, and a pixel that fades on each side of it.
func (p *softwarePainter) addLine(from, to render.Vertex2D, width float32) {
	x, y := from.Position[1]-to.Position[1], to.Position[0]-from.Position[0]
	length := float32(math.Hypot(float64(x), float64(y)))
	edge := width/2 + 0.5
	if !(length > 1e-3) {
		return
	}
	solid := max(edge-1, 0)
	for i, across := range [...]float32{-edge, -solid, solid, edge} {
		for j, v := range [...]render.Vertex2D{from, to} {
			v.Position[0] += x * across / length
			v.Position[1] += y * across / length
			v.Color.A = uint8(float32(v.Color.A)*min(edge, 1) + 0.5)
			if i == 0 || i == 3 {
				v.Color.A = 0
			}
			// The first and last are doubled, to part this line from its neighbours.
			p.strip = append(p.strip, v)
			if i+j == 0 || i+j == 4 {
				p.strip = append(p.strip, v)
			}
		}
	}
}

// A lineEnd is a place in clip space, and a colour.
type lineEnd struct{ at, color [4]float64 }

func transform(matrix *[16]float32, point [4]float64) (moved [4]float64) {
	for i, entry := range matrix {
		moved[i%4] += float64(entry) * point[i/4]
	}
	return moved
}

func (e lineEnd) towards(other lineEnd, share float64) lineEnd {
	for i := range e.at {
		e.at[i] += (other.at[i] - e.at[i]) * share
		e.color[i] += (other.color[i] - e.color[i]) * share
	}
	return e
}

func (e lineEnd) vertex(width, height float64) render.Vertex2D {
	return render.Vertex2D{
		Position: [2]float32{float32(e.at[0] / e.at[3] * width / 2), float32(e.at[1] / e.at[3] * height / 2)},
		Color:    color.NRGBA{uint8(e.color[0] + 0.5), uint8(e.color[1] + 0.5), uint8(e.color[2] + 0.5), uint8(e.color[3] + 0.5)},
	}
}

// clipLine keeps the part of a line that is in front of the camera, and in or just outside the picture.
func clipLine(from, to lineEnd) (start, end lineEnd, ok bool) {
	margins := func(e lineEnd) [5]float64 {
		x, y, z, w := e.at[0], e.at[1], e.at[2], e.at[3]
		return [...]float64{w + z, 1.1*w + x, 1.1*w - x, 1.1*w + y, 1.1*w - y}
	}
	first := 0.0
	last := 1.0
	toMargins := margins(to)
	for side, a := range margins(from) {
		switch b := toMargins[side]; {
		case a < 0 && b < 0:
			return start, end, false
		case a < 0:
			first = max(first, a/(a-b))
		case b < 0:
			last = min(last, a/(a-b))
		}
	}
	return from.towards(to, first), from.towards(to, last), first < last
}
