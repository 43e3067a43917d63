package editor

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
)

func TestFyneHasNothingToQueueAsItsLoopCloses(t *testing.T) {
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	before := fyne.CurrentApp()
	t.Cleanup(func() { fyne.SetCurrentApp(before) })
	application := app.NewWithID("")
	lifecycle := application.Lifecycle().(interface{ OnStopped() func() })
	if lifecycle.OnStopped() == nil {
		t.Fatal("Fyne no longer has a stop hook, so forgoStopHook can go")
	}
	if forgoStopHook(application); lifecycle.OnStopped() != nil {
		t.Error("the hook is still there")
	}
}
