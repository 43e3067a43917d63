package livepreview

import (
	"image"
	"slices"
	"sync"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/internal/assets/source"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/render"
)

func TestMain(m *testing.M) {
	test.NewApp()
	m.Run()
}

// A rig is a Preview with the test for its UI thread, a made-up clock, and a
// painter that keeps what it is asked to draw.
type rig struct {
	*Preview
	t     *testing.T
	queue chan func()

	lock   sync.Mutex
	frames []render.Frame
	gate   chan struct{} // if set, drawing waits for it
	// perPixel is how long drawing takes.
	perPixel time.Duration
}

func (r *rig) Draw(into *image.RGBA, scene *scenery.Scene) error {
	r.lock.Lock()
	frame, gate := scene.Frame, r.gate
	frame.Batches = slices.Clone(frame.Batches)
	for i := range frame.Batches {
		frame.Batches[i].Instances = slices.Clone(frame.Batches[i].Instances)
	}
	r.frames = append(r.frames, frame)
	took := r.perPixel * time.Duration(len(into.Pix)/4)
	r.lock.Unlock()
	time.Sleep(took)
	if gate != nil {
		<-gate
	}
	return nil
}

type rigPainter struct{ *rig }

func (rigPainter) Close() {}

func documentOf(t *testing.T, text string) *document.Document {
	t.Helper()
	from, err := source.Load(fstest.MapFS{"a.fx.yaml": {Data: []byte(text)}}, "a.fx.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return document.Open(from)
}

// play runs a test on a started Preview. noPainter, if set, is why there is none.
func play(t *testing.T, text string, noPainter error, run func(r *rig)) {
	synctest.Test(t, func(t *testing.T) {
		r := &rig{Preview: New(workspace.New(documentOf(t, text))), t: t, queue: make(chan func(), 100)}
		r.NewPainter = func() (Painter, error) { return rigPainter{r}, noPainter }
		r.onUIThread = func(do func()) { r.queue <- do }
		r.animate = func(*fyne.Animation) {}
		r.SetView(View{Size: image.Pt(4, 4)})
		r.Start()
		defer time.Sleep(time.Second)
		defer r.Close()
		r.settle()
		run(r)
	})
}

// settle lets the goroutines finish, and takes in their results.
func (r *rig) settle() {
	for synctest.Wait(); len(r.queue) > 0; synctest.Wait() {
		(<-r.queue)()
	}
}

// wait lets tenths of a second pass, with a tick for each while the clock runs.
func (r *rig) wait(tenths int) {
	for range tenths {
		time.Sleep(100 * time.Millisecond)
		if r.clock != nil {
			r.clock.Tick(0)
		}
		r.settle()
	}
}

func (r *rig) shown() []render.Batch { return r.frames[len(r.frames)-1].Batches }
