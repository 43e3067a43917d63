package filemenu

import (
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"github.com/fxeditor/fxeditor/editor/internal/panels/inspector"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestAGermanCommaNeverReachesTheFile(t *testing.T) {
	t.Setenv("LC_ALL", "de_DE.UTF-8")
	path := write(t, sampleProject(t), sample+"    size: 3\n    speed: [0,2]\n")
	r := newRig(t, open(t, path))
	window := test.NewTempWindow(t, inspector.New(r.ws, r.PickFile))
	window.Resize(fyne.NewSize(340, 3000))
	box, shown := widgets.NamedRects()["inspector.size"]
	if !shown {
		t.Fatal("there is no size box")
	}
	test.TapCanvas(window.Canvas(), box.Position.AddXY(box.Size.Width/3, box.Size.Height/2))
	test.Type(window.Canvas().Focused(), "0,2")
	window.Canvas().Unfocus()
	r.saveIn(path)
	wantFile(t, path, sample+"    size: 0.2\n    speed: [0,2]\n")

	t.Setenv("LC_ALL", "en_US.UTF-8")
	if e := open(t, path).Effect().Emitters[0]; e.Size.X != effect.Constant(0.2) || e.Speed != (effect.Number{Max: 2}) {
		t.Errorf("it reopens with size %v and speed %v", e.Size.X, e.Speed)
	}
	r.Open(write(t, filepath.Join(t.TempDir(), "sparks.fx.yaml"), sample+"    size: 0,2\n"))
	r.answer("OK")
	if got := r.ws.Message().Text; !strings.Contains(got, "sparks.fx.yaml:7:") {
		t.Errorf("a scalar 0,2 gives %q", got)
	}
}
