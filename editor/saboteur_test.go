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

// SabotageSwitch makes the test program an editor in which certain rates cause faults. It names the
// editor's own folder.
const SabotageSwitch = "FXEDITOR_TEST_SABOTAGE"

// The rates of the first emitter that cause faults.
const (
	RateThatLosesOpenGL = 101 + iota
	RateThatBreaksDrawing
	RateThatBreaksTheWindow
)

func TestMain(m *testing.M) {
	folder := os.Getenv(SabotageSwitch)
	if folder == "" {
		m.Run()
		return
	}
	ownFolder = func() string { return folder }
	if err := run(Options{File: os.Args[1], Version: "test"}, sabotage); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// A frailPainter is a graphics card that draws nothing, until it is lost.
type frailPainter struct{ lost atomic.Bool }

func (p *frailPainter) Draw(*image.RGBA, *scenery.Scene) error {
	if p.lost.Load() {
		return errors.New("the context was lost")
	}
	return nil
}

func (*frailPainter) Close() {}

func sabotage(w *window) {
	card := &frailPainter{}
	w.stage.NewPainter = func() (livepreview.Painter, error) { return card, nil }
	redraw := func(annotator livepreview.Annotator) {
		w.stage.SetView(livepreview.View{Size: image.Pt(8, 8), Annotator: annotator})
	}
	var broken atomic.Bool
	first := w.ws.Document()
	w.ws.Subscribe(workspace.Edited, func() {
		if w.ws.Document() != first {
			return // Recovered work has the same rate.
		}
		switch w.ws.Effect().Emitters[0].Rate.Min {
		case RateThatLosesOpenGL:
			card.lost.Store(true)
			redraw(nil)
		case RateThatBreaksDrawing:
			redraw(func(*playback.Instance, float64, []bool) ([]scenery.Line, func()) {
				if !broken.Swap(true) {
					panic("a broken brush")
				}
				return nil, nil
			})
		case RateThatBreaksTheWindow:
			panic("a broken button")
		}
	})
}
