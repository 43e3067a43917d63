package editor

import (
	"errors"
	"fmt"
	"image"
	"os"
	"sync/atomic"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// FaultInjectionEnvVar makes the test program an editor in which certain rates cause faults. It names the
// editor's own folder.
const FaultInjectionEnvVar = "FXEDITOR_TEST_SABOTAGE"

// The rates of the first emitter that cause faults.
const (
	RateThatLosesOpenGL = 101 + iota
	RateThatBreaksDrawing
	RateThatBreaksTheWindow
)

func TestMain(m *testing.M) {
	folder := os.Getenv(FaultInjectionEnvVar)
	if folder == "" {
		m.Run()
		return
	}
	configFolder = func() string { return folder }
	if err := run(Options{File: os.Args[1], Version: "test"}, injectFaults); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// A failingPainter is a GPU that draws nothing, until it is lost.
type failingPainter struct{ lost atomic.Bool }

func (p *failingPainter) Draw(*image.RGBA, *scenery.Scene) error {
	if p.lost.Load() {
		return errors.New("the context was lost")
	}
	return nil
}

func (*failingPainter) Close() {}

func injectFaults(w *window) {
	gpu := &failingPainter{}
	w.preview.NewPainter = func() (livepreview.Painter, error) { return gpu, nil }
	redraw := func(annotator livepreview.Annotator) {
		w.preview.SetView(livepreview.View{Size: image.Pt(8, 8), Annotator: annotator})
	}
	var broken atomic.Bool
	first := w.ws.Document()
	w.ws.Subscribe(workspace.Edited, func() {
		if w.ws.Document() != first {
			return // Recovered work has the same rate.
		}
		switch w.ws.Effect().Emitters[0].Rate.Min {
		case RateThatLosesOpenGL:
			gpu.lost.Store(true)
			redraw(nil)
		case RateThatBreaksDrawing:
			redraw(func(*playback.Instance, float64, []bool) ([]scenery.Line, func()) {
				if !broken.Swap(true) {
					panic("a broken annotator")
				}
				return nil, nil
			})
		case RateThatBreaksTheWindow:
			panic("a broken button")
		}
	})
}
