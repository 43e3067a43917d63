package raster

import (
	"image"

	"github.com/fxeditor/fxeditor/internal/base/reuse"
	"github.com/fxeditor/fxeditor/internal/draw/bloom"
	"github.com/fxeditor/fxeditor/internal/draw/geometry"
	"github.com/fxeditor/fxeditor/render"
	"github.com/fxeditor/fxeditor/render/raster/internal/columns"
	"github.com/fxeditor/fxeditor/render/raster/internal/shade"
)

const (
	// tileRows is the height of a tile. It is as wide as the picture, so that spans stay long.
	tileRows = 16
	// maxShapes is how many shapes wait to be filled, which bounds a Renderer's memory.
	maxShapes = 4096
)

// A Renderer draws frames, one at a time, and keeps its memory between them. The zero Renderer is
// ready to use.
type Renderer struct {
	// Workers is how many goroutines draw. Zero means one for each core.
	Workers int
	// Supersample is how many samples a pixel has each way. It costs its square in time and memory.
	// Zero means one.
	Supersample int
	// Depth is that of the caller's own scene, which hides the particles behind it and fades soft ones.
	// Nil is none, and so is one with too few distances for its size.
	Depth *render.DepthMap

	target   shade.Target
	enlarged *image.RGBA
	viewport viewport
	glow     glow
	workers  workers

	// These are the shapes that wait to be filled.
	shapes    []shape
	points    []point   // their outlines
	tiles     [][]int32 // those that touch each
	shaded    []shade.Shape
	rowPlanes []columns.RowPlanes
	touched   image.Rectangle // by those that need the target's buffers

	// The frame has used the first of the programs. program is that of the batch being added, or nil if it is plain.
	programs     []*shade.Program
	usedPrograms int
	program      *shade.Program

	projected []geometry.Corner // one instance's
	corners   []corner          // the same, with their tints
}

// Draw blends a frame over a premultiplied picture, which the camera's view fills. It passes over a batch
// whose Values lack some records.
func (r *Renderer) Draw(into *image.RGBA, frame *render.Frame) {
	if into.Rect.Empty() {
		return
	}
	picture, samples := into, max(r.Supersample, 1)
	// Distortion reads the picture by whole pixels, so one whose rows lie otherwise is copied too.
	if samples > 1 || into.Stride%4 != 0 {
		r.enlarged = enlarge(r.enlarged, into, samples)
		picture = r.enlarged
	}
	r.start(picture, frame.Camera)
	plan := bloom.NewPlan(frame.Bloom, frame.Camera, into.Rect.Size())
	if plan.IsOn() {
		r.target.StartLight()
	}
	for i := range frame.Batches {
		batch := &frame.Batches[i]
		if glows := plan.IsOn() && !batch.SkipsBloom; glows != r.target.HasLight {
			r.flush()
			r.target.HasLight = glows
		}
		r.addBatch(batch)
	}
	r.flush()
	if picture != into {
		reduce(into, picture, samples)
	}
	if plan.IsOn() {
		r.glow.add(into, &r.target.Light, samples, &plan)
	}
	r.target.Picture = nil
}

// start also clears what a Draw that panicked may have left.
func (r *Renderer) start(picture *image.RGBA, camera render.Camera) {
	size := picture.Rect.Size()
	r.target.Reset(picture, r.Depth)
	r.viewport = newViewport(camera, size)
	r.tiles = reuse.Resized(r.tiles, (size.Y+tileRows-1)/tileRows)
	r.usedPrograms = 0
	r.program = nil
	r.discard()
}

// flush fills the shapes that are waiting.
func (r *Renderer) flush() {
	if len(r.shapes) > 0 {
		r.target.Cover(r.touched)
		r.eachTile((*Renderer).fillTile)
		r.discard()
	}
}

// discard forgets the shapes that are waiting.
func (r *Renderer) discard() {
	r.shapes = r.shapes[:0]
	r.points = r.points[:0]
	r.shaded = r.shaded[:0]
	r.rowPlanes = r.rowPlanes[:0]
	r.touched = image.Rectangle{}
	for i := range r.tiles {
		r.tiles[i] = r.tiles[i][:0]
	}
}

func (r *Renderer) fillTile(b *filler, tile int) {
	// The shader holds pixels back, to shade many at once.
	waiting := false
	for _, index := range r.tiles[tile] {
		s := &r.shapes[index]
		outline := r.points[s.firstPoint:s.endPoint]
		top, bottom := max(s.top, tile*tileRows), min(s.bottom, (tile+1)*tileRows)
		if s.shaded != plainShape {
			b.shade(&r.shaded[s.shaded], outline, r.viewport.size.X, top, bottom)
			waiting = true
			continue
		}
		if waiting {
			b.shader.Flush()
			waiting = false
		}
		b.fill(&r.target, s, outline, top, bottom)
	}
	if waiting {
		b.shader.Flush()
	}
}
