package filemenu

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

const sample = "version: 1\n# Mine.\nemitters:\n  - name: sparks\n    rate: 10 # slow\n    texture: tex/spark.png\n"

// rig is a Controller whose UI thread is the test.
type rig struct {
	*Controller
	t      *testing.T
	posted chan func()
}

func newRig(t *testing.T, doc *document.Document) *rig {
	t.Setenv("FXEDITOR_PICKER", "own")
	test.NewTempApp(t).Settings().SetTheme(style.Theme())
	c := test.NewCanvas()
	c.Resize(fyne.NewSize(1200, 800))
	r := &rig{NewController(workspace.New(doc), c), t, make(chan func(), 64)}
	r.tasks.post = func(f func()) { r.posted <- f }
	return r
}

func recoveringRig(t *testing.T, doc *document.Document, copies string) *rig {
	r := newRig(t, doc)
	r.StartRecovery(copies)
	t.Cleanup(func() { check(t, r.Close()) })
	return r
}

func (r *rig) settle() {
	for r.Busy() {
		(<-r.posted)()
	}
}

// button returns a button of the dialog on top, or nil.
func (r *rig) button(label string) *widgets.Button {
	r.settle()
	if top := r.canvas.Overlays().Top(); top != nil {
		for _, object := range test.LaidOutObjects(top) {
			if b, ok := object.(*widgets.Button); ok && object == widgets.Named("answer."+label) {
				return b
			}
		}
	}
	return nil
}

// dialogText returns the text of the dialog on top, or "".
func (r *rig) dialogText() string {
	r.settle()
	if top := r.canvas.Overlays().Top(); top != nil {
		for _, object := range test.LaidOutObjects(top) {
			if label, ok := object.(*widget.Label); ok {
				return label.Text
			}
		}
	}
	return ""
}

func (r *rig) answer(label string) {
	r.t.Helper()
	b := r.button(label)
	if b == nil {
		r.t.Fatalf("no dialog offers %q; the message is %q", label, r.ws.Message().Text)
	}
	b.OnTapped()
	r.settle()
}

func (r *rig) saveIn(path string) {
	r.saveTo(r.ws.Document(), path, func() {})
	r.settle()
}

func (r *rig) setRate(rate float64) { r.ws.Document().Set("emitters[0].rate", effect.Constant(rate)) }

func (r *rig) want(rate float64, dirty bool) {
	r.t.Helper()
	r.settle()
	if got := r.ws.Effect().Emitters[0].Rate.Min; got != rate || r.ws.Document().Dirty() != dirty {
		r.t.Errorf("rate %v, dirty %v; want %v, %v", got, r.ws.Document().Dirty(), rate, dirty)
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, path, text string) string {
	t.Helper()
	check(t, errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)))
	return path
}

func wantFile(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s (%v) holds\n%s\nwant\n%s", path, err, got, want)
	}
}

// sampleProject makes ROOT/sparks.fx.yaml and ROOT/tex/spark.png, and returns the first.
func sampleProject(t *testing.T) string {
	t.Helper()
	root := t.TempDir()
	var picture bytes.Buffer
	check(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 2, 2))))
	write(t, filepath.Join(root, "tex/spark.png"), picture.String())
	return write(t, filepath.Join(root, "sparks.fx.yaml"), sample)
}

func open(t *testing.T, name string) *document.Document {
	t.Helper()
	found, err := ondisk.Open(name)
	check(t, err)
	return document.Open(found)
}

func wantTexture(t *testing.T, doc *document.Document, want effect.Texture) {
	t.Helper()
	got := doc.Effect().Emitters[0].Texture
	if _, err := doc.Assets().Texture(got); got != want || err != nil {
		t.Errorf("the texture is %q, %v; want %q", got, err, want)
	}
}
