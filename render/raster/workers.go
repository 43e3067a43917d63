package raster

import (
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/fxeditor/fxeditor/internal/base/panics"
	"github.com/fxeditor/fxeditor/internal/base/reuse"
	"github.com/fxeditor/fxeditor/render/raster/internal/shade"
)

// workers are the goroutines that share a picture's tiles.
type workers struct {
	// owner shows whether the Renderer has been moved, since start and the shaders point into it.
	owner   *Renderer
	fillers []filler // one for each
	job     func(r *Renderer, b *filler, tile int)
	// start is kept, since a go statement with a new closure allocates.
	start                func()
	nextFiller, nextTile atomic.Int32
	working              sync.WaitGroup
	panics               panics.Relay // so that a worker's reaches the caller of Draw
}

// eachTile does a job for every tile, and returns when all are done.
func (r *Renderer) eachTile(job func(r *Renderer, b *filler, tile int)) {
	w := &r.workers
	count := r.Workers
	if count <= 0 {
		count = runtime.GOMAXPROCS(0)
	}
	if w.owner != r {
		*w = workers{owner: r, start: r.work}
	}
	w.fillers = reuse.Resized(w.fillers, min(count, len(r.tiles)))
	w.job = job
	w.nextFiller.Store(0)
	w.nextTile.Store(0)
	w.working.Add(len(w.fillers))
	for range len(w.fillers) - 1 {
		go w.start()
	}
	r.work()
	w.working.Wait()
	w.panics.Raise()
}

func (r *Renderer) work() {
	w := &r.workers
	defer w.working.Done()
	defer w.panics.Hold()
	b := &w.fillers[w.nextFiller.Add(1)-1]
	if r.usedPrograms > 0 || r.target.HasLight {
		if b.shader == nil {
			b.shader = shade.NewShader(&r.target)
		}
		b.shader.Reset()
	}
	for {
		tile := int(w.nextTile.Add(1)) - 1
		if tile >= len(r.tiles) {
			return
		}
		w.job(r, b, tile)
	}
}
