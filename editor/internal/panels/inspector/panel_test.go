package inspector

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
)

// newPanel opens an inspector on an effect with one emitter, "a", which is selected.
func newPanel(t *testing.T) (*Panel, fyne.Canvas) {
	t.Helper()
	test.NewTempApp(t).Settings().SetTheme(style.Theme())
	file := filepath.Join(t.TempDir(), "test.fx.yaml")
	if err := os.WriteFile(file, []byte("version: 1\nemitters:\n- {name: a}\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	opened, err := ondisk.Open(file)
	if err != nil {
		t.Fatal(err)
	}
	p := New(workspace.New(document.Open(opened)), nil)
	window := test.NewTempWindow(t, p)
	window.Resize(fyne.NewSize(340, 800))
	return p, window.Canvas()
}

func TestEveryWayOutOfASearchClearsItsField(t *testing.T) {
	for name, leave := range map[string]func(*Panel, fyne.Canvas){
		"escape": func(p *Panel, c fyne.Canvas) {
			p.Find()
			c.Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyEscape})
		},
		"cross":                  func(p *Panel, _ fyne.Canvas) { test.Tap(p.showAll) },
		"a hidden setting shown": func(p *Panel, _ fyne.Canvas) { p.w.Reveal("emitters[0].rate") },
	} {
		t.Run(name, func(t *testing.T) {
			p, c := newPanel(t)
			showsRate := func() bool { return slices.Contains(test.LaidOutObjects(p), widgets.Named("inspector.rate")) }
			p.Find()
			test.Type(c.Focused(), "tint")
			c.Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
			if showsRate() || !p.showAll.Visible() {
				t.Fatal("Enter should keep the search, and show the way out of it")
			}
			leave(p, c)
			if !showsRate() || p.search.Text() != "" || p.showAll.Visible() {
				t.Errorf("still searching for %q", p.search.Text())
			}
		})
	}
}

func TestTitleNamesTheSelection(t *testing.T) {
	p, _ := newPanel(t)
	if got := p.title(); got != "a" {
		t.Errorf("the emitter's title is %q", got)
	}
	p.w.Select(workspace.WholeEffect)
	p.w.Document().Set("name", "Fire")
	if got := p.title(); got != "Fire" {
		t.Errorf("the effect's title is %q", got)
	}
}
