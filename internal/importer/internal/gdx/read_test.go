package gdx

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

func mustImport(t *testing.T, text string, files fstest.MapFS) *draft.Draft {
	t.Helper()
	d, err := imported(text, files)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestTheOldLayoutGivesTheSameEffect(t *testing.T) {
	old := strings.NewReplacer("X Scale", "Scale", "- Y Scale - \nactive: false\n", "", "Image Paths", "Image Path",
		"premultipliedAlpha: false\n", "", "spriteMode: single\n", "", "independent: true\n", "", "independent: false\n", "").Replace(sample(t))
	if got, want := mustImport(t, old, nil).Effect, mustImport(t, sample(t), nil).Effect; !Detect([]byte(old)) || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestFaultsNameTheirLineAndKey(t *testing.T) {
	for _, c := range []struct{ old, bad, line, key string }{
		{"lowMin: 1000.0", "lowMin: 1000,0", ":5:", "Duration.lowMin"},
		{"lowMin: 1000.0", "lowMin: NaN", ":5:", "Duration.lowMin"},
		{"max: 200\n", "", ":7:", "Count.max"},
		{"max: 200", "min: 200", ":9:", "Count.min"},
		{"active: false", "active: maybe", ":3:", "Delay.active"},
		{"scalingCount: 1", "scalingCount: 2000000000", ":16:", "Emission.scalingCount"},
		{"- Options - ", "- Choices -", ":2:", "Options"},
	} {
		_, err := imported(strings.Replace(sample(t), c.old, c.bad, 1), nil)
		if err == nil || !strings.Contains(err.Error(), "test.p"+c.line) || !strings.Contains(err.Error(), c.key) {
			t.Errorf("%q gave %v, want line %s and key %s", c.bad, err, c.line, c.key)
		}
	}
}

func TestTheReportNamesWhatIsLost(t *testing.T) {
	for setting, changes := range map[string]edits{
		"Options.glow": {"Options": options() + "glow: true"},
		"Delay":        {"Delay": on + ranged(0, 100)},
		"Life Offset":  {"Life Offset": on + fixed(100)},
		"Image Paths":  {},
		"attached":     {"Options": options("attached"), "Spawn Shape": "shape: ellipse", "Spawn Width": fixed(9), "Spawn Height": fixed(3)},
	} {
		notes := mustImport(t, edited(t, changes), nil).Notes
		if !slices.ContainsFunc(notes, func(n draft.Note) bool { return n.Setting == "embers: "+setting }) {
			t.Errorf("%s is not in %v", setting, notes)
		}
	}
}

func plainImage(t *testing.T, width, height int, fill color.NRGBA) *fstest.MapFile {
	t.Helper()
	pixels := image.NewNRGBA(image.Rect(0, 0, width, height))
	draw.Draw(pixels, pixels.Rect, image.NewUniform(fill), image.Point{}, draw.Src)
	var file bytes.Buffer
	if err := png.Encode(&file, pixels); err != nil {
		t.Fatal(err)
	}
	return &fstest.MapFile{Data: file.Bytes()}
}

func TestSeveralImagesBecomeOneSheet(t *testing.T) {
	fills := []color.NRGBA{{R: 255, A: 255}, {B: 255, A: 255}}
	files := fstest.MapFS{"a.png": plainImage(t, 4, 8, fills[0]), "b.png": plainImage(t, 4, 8, fills[1])}
	for mode, want := range map[string]effect.Emitter{
		"random":   {StartFrame: effect.Number{Max: 1}},
		"animated": {FrameSequence: effect.Sequence{0, 1}},
	} {
		d := mustImport(t, edited(t, edits{"Options": options() + "spriteMode: " + mode, "Image Paths": `C:\art\a.png` + "\n/home/b.png"}), files)
		e := d.Effect.Emitters[0]
		if e.StartFrame != want.StartFrame || !slices.Equal(e.FrameSequence, want.FrameSequence) || len(d.Files) != 1 {
			t.Errorf("%s: start %v, sequence %v, %d files", mode, e.StartFrame, e.FrameSequence, len(d.Files))
		}
		if aspect := e.SizeOverLife.Y.At(0.5) / e.SizeOverLife.X.At(0.5); aspect != 2 {
			t.Errorf("%s: drawn %g times as high as wide, want 2", mode, aspect)
		}
		sheet, err := png.Decode(bytes.NewReader(d.Files[string(e.Texture)]))
		if err != nil {
			t.Fatal(err)
		}
		for i, fill := range fills {
			if r := e.Frames.Regions[i]; sheet.At(r.X, r.Y) != fill || sheet.At(r.X+r.Width-1, r.Y+r.Height-1) != fill {
				t.Errorf("%s: frame %d at %v is not %v", mode, i, r, fill)
			}
		}
	}
}

func TestAPremultipliedImageIsMadeStraight(t *testing.T) {
	d := mustImport(t, edited(t, edits{"Options": options("premultipliedAlpha")}), fstest.MapFS{"ember.png": plainImage(t, 1, 1, color.NRGBA{R: 51, A: 51})})
	picture, err := png.Decode(bytes.NewReader(d.Files[string(d.Effect.Emitters[0].Texture)]))
	if err != nil {
		t.Fatal(err)
	}
	if got, want := picture.At(0, 0), (color.NRGBA{R: 255, A: 51}); got != want {
		t.Errorf("pixel = %v, want %v", got, want)
	}
}
