package filemenu

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/panels/inspector"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/decl"
)

// Prewarm acts with or without a loop, so it may be neither hidden nor dimmed.
func TestPrewarmStaysOnShowOnceTheLoopIsOff(t *testing.T) {
	r := newRig(t, open(t, write(t, sampleProject(t), sample+"loop: true\nprewarm: 2\n")))
	r.ws.Select(workspace.WholeEffect)
	window := test.NewTempWindow(t, inspector.New(r.ws, r.PickFile))
	window.Resize(fyne.NewSize(340, 3000))
	r.ws.Document().Set("loop", false)
	_, shown := widgets.NamedRects()["inspector.prewarm"]
	if fx := r.ws.Effect(); !shown || fx.Prewarm != 2 || decl.Inactive(fx, "prewarm") != "" {
		t.Errorf("a prewarm of %v s is shown: %v, and dimmed for %q", fx.Prewarm, shown, decl.Inactive(fx, "prewarm"))
	}
}
