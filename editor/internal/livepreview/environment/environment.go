package environment

import (
	"image"
	"image/color"
	"math"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/workers"
	"github.com/fxeditor/fxeditor/render"
)

// A Sky is a time of day. The zero Sky is none, which leaves the view's own background.
type Sky string

// The skies. Their values are saved in the user's settings.
const (
	Day   Sky = "day"
	Night Sky = "night"
)

// FigureHeight is in world units.
const FigureHeight = 1.8

// An Environment says what surrounds an effect. The zero value is nothing.
type Environment struct {
	Sky           Sky
	Floor, Figure bool
	// Background is the colour that the floor and the figure are toned to, where there is no sky.
	Background color.RGBA
	// Ground is the height of the floor and of the figure's feet.
	Ground float32
	// FigureX is where the figure stands on the X axis.
	FigureX float32
	// Solid lets the floor and the figure hide particles. Without it they are only a backdrop.
	Solid bool
}

// IsEmpty reports whether there is nothing to paint.
func (e Environment) IsEmpty() bool { return e.Sky == "" && !e.Floor && !e.Figure }

// ShowsFloor reports whether a camera sees the floor. From below it is left out, so that it hides nothing.
func (e Environment) ShowsFloor(camera render.Camera) bool {
	return e.Floor && newLens(camera, image.Pt(1, 1)).groundRays(e.Ground).fromAbove
}

// A Painter paints environments. The zero value is ready, and keeps its memory from one picture to the next.
type Painter struct {
	distances []float32
	figure    figureRasteriser
}

// Paint draws over a picture that holds the view's background. beforeFigure may draw guides, which the
// figure then covers. The depth map is nil if nothing can hide a particle, and is valid until the next call.
func (p *Painter) Paint(into *image.RGBA, e Environment, camera render.Camera, beforeFigure func()) *render.DepthMap {
	size := into.Rect.Size()
	p.distances = resized(p.distances, size.X*size.Y)
	view := newLens(camera, size)
	job := &landscape{Environment: e, into: into, distances: p.distances, rays: view.groundRays(e.Ground), palette: paletteFor(e.Sky, e.Background)}
	job.Floor = e.Floor && job.rays.fromAbove
	workers.Run(job, (size.Y+rowsPerShare-1)/rowsPerShare)
	beforeFigure()
	if e.Figure {
		p.figure.draw(into, p.distances, view, engine.Vec3{X: e.FigureX, Y: e.Ground}, job.palette)
	}
	if !e.Solid || !e.Figure && (!job.Floor || job.rays.sideOn) {
		return nil
	}
	return &render.DepthMap{Size: size, Distances: p.distances}
}

func resized[T any](buffer []T, length int) []T {
	if cap(buffer) < length {
		return make([]T, length)
	}
	return buffer[:length]
}

const rowsPerShare = 16

var infinity = float32(math.Inf(1))

// A landscape is the job of painting the sky and the floor, some rows to each share.
type landscape struct {
	Environment
	into      *image.RGBA
	distances []float32
	rays      rays
	palette   *palette
}

func (l *landscape) Do(share int) {
	size := l.into.Rect.Size()
	sky := skyPainter{palette: l.palette, tables: skyTables()}
	floor := floorPainter{landscape: l, noise: sky.tables.noise}
	if l.Figure && l.Floor {
		floor.shadow = figureShadow()
	}
	for y := share * rowsPerShare; y < min((share+1)*rowsPerShare, size.Y); y++ {
		row, distances := l.into.Pix[y*l.into.Stride:], l.distances[y*size.X:][:size.X]
		for x := range distances {
			distances[x] = infinity
			pixel := row[4*x:][:4]
			origin, direction := l.rays.through(float32(x)+0.5, float32(y)+0.5)
			onFloor := l.Floor && direction.Y < 0
			var c rgb
			switch {
			case l.Sky != "" && (!onFloor || direction.Y > -l.rays.pixelAngle):
				c = sky.at(direction, l.rays.pixelAngle)
			case l.Sky != "":
				c = l.palette.groundHaze
			case onFloor:
				c = rgbOf(pixel)
			default:
				continue
			}
			if onFloor {
				c, distances[x] = floor.over(c, origin, direction)
			}
			c.store(pixel, dither(x, y))
		}
	}
}
