package raster

import (
	"image"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/fxeditor/fxeditor/internal/base/panics"
	"github.com/fxeditor/fxeditor/internal/base/reuse"
	"github.com/fxeditor/fxeditor/internal/draw/geometry"
	"github.com/fxeditor/fxeditor/render"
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

	target, enlarged *image.RGBA
	viewport         viewport
	shapes           []shape
	points           []point           // the shapes' outlines
	tiles            [][]int32         // the shapes that touch each
	projected        []geometry.Corner // one instance's
	corners          []corner          // the same, with their tints
	fillers          []filler          // one for each worker
	nextTile         atomic.Int32
	working          sync.WaitGroup
	panics           panics.Relay // so that a worker's reaches the caller of Draw
}

// Draw blends a frame over a premultiplied picture, which the camera's view fills.
func (r *Renderer) Draw(into *image.RGBA, frame *render.Frame) {
	if into.Rect.Empty() {
		return
	}
	r.target = into
	if r.Supersample > 1 {
		r.enlarged = enlarge(r.enlarged, into, r.Supersample)
		r.target = r.enlarged
	}
	size := r.target.Rect.Size()
	r.viewport = newViewport(frame.Camera, size)
	r.tiles = reuse.Resized(r.tiles, (size.Y+tileRows-1)/tileRows)
	r.discard() // A Draw that panicked may have left some.
	for i := range frame.Batches {
		r.addInstances(&frame.Batches[i])
		r.addStrip(&frame.Batches[i])
	}
	r.flush()
	if r.target != into {
		reduce(into, r.enlarged, r.Supersample)
	}
	r.target = nil
}

// flush fills the shapes that are waiting.
func (r *Renderer) flush() {
	workers := r.Workers
	if workers <= 0 {
		workers = runtime.GOMAXPROCS(0)
	}
	r.fillers = reuse.Resized(r.fillers, min(workers, len(r.tiles)))
	r.nextTile.Store(0)
	for i := 1; i < len(r.fillers); i++ {
		r.working.Go(func() { r.fillTiles(&r.fillers[i]) })
	}
	r.fillTiles(&r.fillers[0])
	r.working.Wait()
	r.discard()
	r.panics.Raise()
}

// discard forgets the shapes that are waiting.
func (r *Renderer) discard() {
	r.shapes = r.shapes[:0]
	r.points = r.points[:0]
	for i := range r.tiles {
		r.tiles[i] = r.tiles[i][:0]
	}
}

func (r *Renderer) fillTiles(b *filler) {
	defer r.panics.Hold()
	for {
		tile := int(r.nextTile.Add(1)) - 1
		if tile >= len(r.tiles) {
			return
		}
		for _, index := range r.tiles[tile] {
			s := &r.shapes[index]
			b.fill(r.target, s, r.points[s.firstPoint:s.endPoint], max(s.top, tile*tileRows), min(s.bottom, (tile+1)*tileRows))
		}
	}
}
