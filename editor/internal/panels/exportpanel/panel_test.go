package exportpanel

import (
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/assets/project"
)

// A fixture is an open panel, with the test for its UI thread.
type fixture struct {
	*Panel
	folder string
	queue  chan func()
	failed error
	// asked is the last question, and allow agrees to it.
	asked *project.ConsentError
	allow func()
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// newFixture opens a glowing effect with one export, which has these further settings.
func newFixture(t *testing.T, settings string) *fixture {
	test.NewTempApp(t)
	r := &fixture{folder: t.TempDir(), queue: make(chan func(), 1000)}
	file := filepath.Join(r.folder, "glow.fx.yaml")
	check(t, os.WriteFile(file, []byte(`version: 1
dimensions: 2
emitters: [{name: a, bursts: [{count: 3}], blend: additive, tint: '#ff8020'}]
exports: [{name: x, size: {width: 16, height: 16}, `+settings+`}]`), 0o600))
	opened, err := ondisk.Open(file)
	check(t, err)
	r.Panel = New(workspace.New(document.Open(opened)), Window{
		PickNew:    func(_, _, name string, _ []string, picked func(string)) { picked(filepath.Join(r.folder, name)) },
		Fail:       func(_ string, err error) { r.failed = err },
		AskConsent: func(_ string, needed *project.ConsentError, allow func()) { r.asked, r.allow = needed, allow },
		ShowCrop:   func(workspace.Crop) {}, Toggled: func() {}, Post: func(do func()) { r.queue <- do },
	})
	r.preview.playing = false
	r.Open()
	r.settle()
	return r
}

func (r *fixture) settle() {
	for r.preview.drawing || r.Busy() {
		(<-r.queue)()
	}
}

func TestThePanelShowsTheExportedFileOverTheBackdrop(t *testing.T) {
	r := newFixture(t, "from: 0.2, to: 0.21, path: out.png, sheet: {json: false}")
	r.w.Document().Set("exports[0].size.width", 20)
	r.preview.setBackdrop(backdrops[0])
	r.ExportAll()
	r.settle()
	file, err := os.Open(filepath.Join(r.folder, "out.png"))
	check(t, err)
	sheet, err := png.Decode(file)
	check(t, err)
	check(t, file.Close())
	shown, tinted := r.preview.shown.picture, 0
	if want := image.Rect(0, 0, 20, 16); shown.Rect != want || sheet.Bounds() != want {
		t.Fatalf("shown %v and written %v, want %v", shown.Rect, sheet.Bounds(), want)
	}
	for i := range 20 * 16 {
		stored := color.NRGBAModel.Convert(sheet.At(i%20, i/20)).(color.NRGBA)
		want := (int(stored.B)*int(stored.A) + 255*(255-int(stored.A))) / 255
		if got := int(shown.RGBAAt(i%20, i/20).B); got < want-1 || got > want+1 {
			t.Fatalf("pixel %d shows blue %d, and the file's over white has %d", i, got, want)
		} else if got < 200 {
			tinted++
		}
	}
	if tinted == 0 {
		t.Error("nothing shows over white")
	}
}

func TestSteppingBackFromTheFirstFrameCrossesTheSeam(t *testing.T) {
	r := newFixture(t, "fps: 10, to: 0.5")
	r.preview.stepBy(-1)
	r.settle()
	if r.preview.shown.frame != 4 {
		t.Errorf("at frame %d, want 4", r.preview.shown.frame)
	}
}

func TestAnExportThatDoesNotFinishLeavesOnlyTheEffect(t *testing.T) {
	for name, c := range map[string]struct {
		settings string
		cancel   bool
		says     string
	}{
		"cancelled":            {"format: frames, fps: 100, to: 3", true, "Nothing was written"},
		"over the effect file": {"path: glow.fx.yaml", false, "does not end in .png"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newFixture(t, c.settings)
			r.exportOrCancel()
			if c.cancel {
				(<-r.queue)() // the first progress
				r.exportOrCancel()
			}
			r.settle()
			said := r.w.Message().Text
			if r.failed != nil {
				said = r.failed.Error()
			}
			if left, _ := os.ReadDir(r.folder); len(left) != 1 || !strings.Contains(said, c.says) {
				t.Errorf("left %v and said %q", left, said)
			}
		})
	}
}

func TestAnotherFileIsReplacedOnlyOncePicked(t *testing.T) {
	r := newFixture(t, "fps: 1, path: photo.png")
	photo := filepath.Join(r.folder, "photo.png")
	check(t, os.WriteFile(photo, []byte("mine"), 0o600))
	for _, picked := range []bool{false, true} {
		r.asked = nil
		if picked {
			r.pickPath(func() {})
		}
		r.ExportAll()
		r.settle()
		if now, _ := os.ReadFile(photo); (string(now) != "mine") != picked || (r.asked == nil) != picked {
			t.Errorf("picked is %v: the file has %d bytes, and the question was %v", picked, len(now), r.asked)
		}
	}
}

func TestANewEffectAsksWhereAndKeepsThePlaceOnceSaved(t *testing.T) {
	r, doc := newFixture(t, "fps: 1"), document.New()
	r.w.Open(doc)
	r.add(formats[len(formats)-1].starter(doc.Effect()))
	r.ExportAll()
	r.settle()
	name := doc.Stem() + "-bundle.fxpack"
	_, err := ondisk.Open(filepath.Join(r.folder, name))
	check(t, err)
	saving := doc.BeginSave(filepath.Join(r.folder, "new.fx.yaml"))
	check(t, saving.Write())
	doc.FinishSave(saving)
	if r.export().Path != name {
		t.Errorf("the saved path is %q, want %q", r.export().Path, name)
	}
}

func TestThePanelShowsAddedLightAsTheMetadataDrawsIt(t *testing.T) {
	r := newFixture(t, "from: 0.2, to: 0.21")
	r.preview.setBackdrop(backdrops[0])
	r.settle()
	if darkest := slices.Min(r.preview.shown.picture.Pix); darkest != 255 {
		t.Errorf("light added to white gives %d", darkest)
	}
}

func TestTheSeamlessTickShowsWhatTheExportWillDo(t *testing.T) {
	r := newFixture(t, "fps: 2")
	window := test.NewTempWindow(t, r.Content)
	window.Resize(fyne.NewSize(400, 1400))
	tick := func() *widgets.Checkbox {
		r.settle()
		return widgets.Named("export.seamless").(*widgets.Checkbox)
	}
	for _, step := range []struct {
		what string
		do   func()
		want bool
	}{
		{"playing once", func() {}, false},
		{"looping", func() { r.w.Document().Set("loop", true) }, true},
		{"with an end", func() { r.w.Document().Set("exports[0].to", 1.0) }, false},
		{"without it", func() { r.w.Document().Set("exports[0].to", 0.0) }, true},
		{"clicked", func() { test.Tap(tick()) }, false},
	} {
		step.do()
		if shown, used := tick().Checked(), r.export().IsSeamless(r.w.Effect().Loop); shown != step.want || used != step.want {
			t.Errorf("%s: ticked is %v and seamless is %v, want %v", step.what, shown, used, step.want)
		}
	}
}
