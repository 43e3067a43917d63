package filemenu

import (
	"path/filepath"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/files/settings"
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
)

func TestNewRepeatsTheLastKind(t *testing.T) {
	settings.Load(filepath.Join(t.TempDir(), "settings.json"))
	t.Cleanup(func() { settings.Load("") })
	r := newRig(t, document.New())
	for _, c := range []struct {
		kind       document.Kind
		loop       bool
		dimensions int
	}{
		{document.Kind{OneShot: true}, false, 3},
		{document.Kind{OneShot: true, Flat: true}, false, 2},
		{document.Kind{Flat: true}, true, 2},
		{document.Kind{}, true, 3},
	} {
		for _, start := range []func(){func() { r.NewOf(c.kind) }, r.New} {
			before := r.ws.Document()
			start()
			r.settle()
			if fx := r.ws.Effect(); r.ws.Document() == before || fx.Loop != c.loop || fx.Dimensions != c.dimensions {
				t.Errorf("%+v gave loop %v in %dD", c.kind, fx.Loop, fx.Dimensions)
			}
		}
	}
}
