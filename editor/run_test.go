package editor

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"github.com/fxeditor/fxeditor/editor/internal/platform/fynecompat"
)

func TestFyneHasNothingToQueueAsItsLoopCloses(t *testing.T) {
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	before := fyne.CurrentApp()
	t.Cleanup(func() { fyne.SetCurrentApp(before) })
	application := app.NewWithID("")
	lifecycle := application.Lifecycle().(interface{ OnStopped() func() })
	if lifecycle.OnStopped() == nil {
		t.Fatal("Fyne no longer has a stop hook, so fynecompat.DropStopHook can go")
	}
	fynecompat.DropStopHook(application)
	if lifecycle.OnStopped() != nil {
		t.Error("the hook is still there")
	}
}

func TestQuittingClosesNothingUntilTheEventIsOver(t *testing.T) {
	w, _ := openWith(t, "")
	queued, closed := make(chan func(), 1), make(chan struct{})
	w.post = func(work func()) { queued <- work }
	w.frame.SetOnClosed(func() { close(closed) })
	w.quit()
	select {
	case <-closed:
		t.Fatal("the window closed inside the event")
	case close := <-queued:
		close()
	}
	select {
	case <-closed:
	default:
		t.Error("the queued call left the window open")
	}
}
