package frames

import (
	"context"
	"image"
	"runtime"
	"sync"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/base/panics"
	"github.com/fxeditor/fxeditor/internal/draw/still"
)

// No more frames are drawn at once than mostDrawnAtOnce, nor more samples than one of the largest has.
// Each frame is itself shared out among the cores.
const mostDrawnAtOnce = 4

// A Pivot is a point of a frame, in pixels from its top left. It may lie outside.
type Pivot struct{ X, Y float64 }

// A Drawer gives frame k, premultiplied, in memory of its own. It is quickest when k rises, and is for
// one goroutine at a time. It may give nil once ctx is cancelled.
type Drawer func(ctx context.Context, k int) *image.RGBA

// A Layer is a sequence whose files are named as another's, with a suffix.
type Layer struct {
	Suffix string
	Blend  Blend
}

// A Sequence is a run of frames of one size.
type Sequence struct {
	Count int
	Size  image.Point
	FPS   float64
	Pivot Pivot
	Loops bool
	// Premultiplied is set if files are to hold the pixels as they are, and not in straight alpha.
	Premultiplied bool
	// Start is the effect's time in the first frame.
	Start float64
	// Blend is how a game draws these frames by themselves.
	Blend Blend
	// Layers, if there are any, are what it draws in their place, in order.
	Layers []Layer

	NewDrawer func() Drawer
	// samples are those that drawing one frame takes room for, if that is known.
	samples int
	// limitError, if set, gives a limit that drawing has met.
	limitError func() error
	// OnFrame, if set, is called with each frame before Each visits it.
	OnFrame func(frame *image.RGBA)
}

// Each visits every frame in order, premultiplied, while the next few are drawn on all cores.
// The frames are visit's to keep. It stops at the first error, and may be called again.
func (r *Sequence) Each(ctx context.Context, visit func(k int, picture *image.RGBA) error) error {
	var drawing sync.WaitGroup
	defer drawing.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()

	workers := make([]chan *image.RGBA, min(runtime.GOMAXPROCS(0), mostDrawnAtOnce, r.Count, limits.FrameSamples/max(r.samples, 1)))
	var relay panics.Relay
	for worker := range workers {
		workers[worker] = make(chan *image.RGBA)
		drawing.Go(func() {
			defer close(workers[worker])
			defer relay.Hold()
			draw := r.NewDrawer()
			for k := worker; k < r.Count && ctx.Err() == nil; k += len(workers) {
				select {
				case workers[worker] <- draw(ctx, k):
				case <-ctx.Done():
				}
			}
		})
	}
	for k := range r.Count {
		frame := <-workers[k%len(workers)]
		relay.Raise()
		if err := ctx.Err(); err != nil {
			return err
		}
		if r.limitError != nil && r.limitError() != nil {
			return r.limitError()
		}
		if r.OnFrame != nil {
			r.OnFrame(frame)
		}
		if err := visit(k, frame); err != nil {
			return err
		}
	}
	return nil
}

// Stored gives a frame's bytes as a file is to hold them: in straight alpha, or else as they are,
// typed so that an encoder leaves them alone.
func (r *Sequence) Stored(frame *image.RGBA) *image.NRGBA {
	if r.Premultiplied {
		return (*image.NRGBA)(frame)
	}
	return still.Straight(frame)
}

// Split gives a sequence to blend and a sequence to add over it, which together are exactly this one, even
// once stored in straight alpha.
func (r *Sequence) Split() (blended, added *Sequence) {
	blended = r.mapped(func(channel, alpha uint8) uint8 { return min(channel, alpha) })
	added = r.mapped(func(channel, alpha uint8) uint8 { return channel - min(channel, alpha) })
	blended.Blend, added.Blend = Normal, Add
	return blended, added
}

func (r *Sequence) mapped(part func(channel, alpha uint8) uint8) *Sequence {
	mapped := *r
	mapped.NewDrawer = func() Drawer {
		draw := r.NewDrawer()
		return func(ctx context.Context, k int) *image.RGBA {
			frame := draw(ctx, k)
			if frame != nil {
				for i := range frame.Pix {
					frame.Pix[i] = part(frame.Pix[i], frame.Pix[i|3])
				}
			}
			return frame
		}
	}
	return &mapped
}
