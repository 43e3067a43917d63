package export_test

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/export"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/draw/frames"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

const (
	fire  = "blend: additive, tint: '#ff6010'"
	smoke = "tint: '#202020', opacity: 0.5"
)

// squares gives an effect of unit squares, drawn one over another, with these further settings.
func squares(t *testing.T, appearances ...string) *effect.Effect {
	t.Helper()
	text := "version: 1\ndimensions: 2\npixelsPerUnit: 12\nemitters:\n"
	for i, appearance := range appearances {
		text += fmt.Sprintf("  - {name: e%d, bursts: [{count: 1}], lifetime: 0.1, texture: builtin:square, %s}\n", i, appearance)
	}
	file, err := effect.Parse("a.fx.yaml", []byte(text))
	check(t, err)
	return file.Effect
}

func TestEachBlendIsRightOverSkyBlue(t *testing.T) {
	// Each is worked out from the blend equations, over 135, 206, 235.
	for name, c := range map[string]struct {
		appearances []string
		blends      string
		want        color.RGBA
	}{
		"smoke":               {[]string{smoke}, "normal", color.RGBA{83, 119, 133, 255}},
		"fire":                {[]string{fire}, "add", color.RGBA{255, 255, 251, 255}},
		"fire over smoke":     {[]string{smoke, fire}, "add normal", color.RGBA{255, 215, 149, 255}},
		"smoke over fire":     {[]string{fire, smoke}, "add normal", color.RGBA{143, 143, 141, 255}},
		"multiply":            {[]string{"blend: multiply, tint: '#ff8000'"}, "multiply", color.RGBA{135, 103, 0, 255}},
		"screen":              {[]string{"blend: screen, tint: '#ff8000'"}, "multiply add", color.RGBA{255, 231, 235, 255}},
		"multiply over fire":  {[]string{fire, "blend: multiply, tint: '#804020'"}, "add multiply add", color.RGBA{128, 64, 32, 255}},
		"smoke over multiply": {[]string{"blend: multiply, tint: '#ff8000'", smoke}, "multiply add", color.RGBA{83, 67, 16, 255}},
	} {
		for _, layout := range []effect.SheetLayout{"grid", "packed"} {
			fx, settings := squares(t, c.appearances...), effect.NewExport()
			settings.Sheet.Layout = layout
			path, report := exportSheet(t, fx, settings)
			layers := loadLayers(t, path)
			var blends []string
			for _, layer := range layers {
				blends = append(blends, layer.blend)
			}
			if got := strings.Join(blends, " "); got != c.blends || len(report.Warnings) > 0 {
				t.Errorf("%s: the layers are %q with warnings %q, want %q", name, got, report.Warnings, c.blends)
			}
			drawn := drawLayers(layers, 0, skyBlue)
			if got := drawn.RGBAAt(8, 8); !near(got, c.want) || drawn.RGBAAt(0, 0) != color.RGBA(skyBlue) {
				t.Errorf("%s, %s: %v in the middle and %v in the corner, want %v and the sky", name, layout, got, drawn.RGBAAt(0, 0), c.want)
			}

			program, _ := playback.Compile(fx, assets.Disk("."))
			plan, err := frames.NewPlan(t.Context(), program, settings)
			check(t, err)
			previewed := image.NewRGBA(drawn.Rect)
			previewed.Set(8, 8, skyBlue)
			plan.Sprite(0).Draw(previewed)
			if got := previewed.RGBAAt(8, 8); !near(got, c.want) {
				t.Errorf("%s: the sprite gives %v, want %v", name, got, c.want)
			}
		}
	}
}

func near(a, b color.RGBA) bool {
	within := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 1 }
	return within(a.R, b.R) && within(a.G, b.G) && within(a.B, b.B)
}

func TestTheFirstPictureAloneSuitsTheUsualBlend(t *testing.T) {
	black, white := color.NRGBA{A: 255}, color.NRGBA{255, 255, 255, 255}
	for name, c := range map[string]struct {
		appearances []string
		over        color.NRGBA
		want        color.RGBA
	}{
		"fire":            {[]string{fire}, black, color.RGBA{255, 96, 16, 255}},
		"smoke over fire": {[]string{fire, smoke}, black, color.RGBA{143, 64, 24, 255}},
		"multiply":        {[]string{"blend: multiply, tint: '#ff8000'"}, white, color.RGBA{255, 128, 0, 255}},
	} {
		path, _ := exportSheet(t, squares(t, c.appearances...), effect.NewExport())
		alone := loadSheet(t, filepath.Dir(path), "a")
		alone.blend = "normal"
		if got := drawLayers([]*loadedSheet{alone}, 0, c.over).RGBAAt(8, 8); !near(got, c.want) {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}

func TestTheSheetIsListedBeforeItsLayers(t *testing.T) {
	path, report := exportSheet(t, squares(t, fire, smoke), effect.NewExport())
	if len(report.Files) != 6 || report.Files[1] != path {
		t.Errorf("wrote %q", report.Files)
	}
}

func TestASplitSheetNamesBothHalves(t *testing.T) {
	settings := effect.NewExport()
	settings.Alpha = "split"
	path, _ := exportSheet(t, squares(t, smoke, fire), settings)
	if got, want := drawLayers(loadLayers(t, path), 0, skyBlue).RGBAAt(8, 8), (color.RGBA{255, 215, 149, 255}); !near(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestLayersComeAndGoWithoutTouchingOtherFiles(t *testing.T) {
	folder, settings := t.TempDir(), effect.NewExport()
	settings.Sheet.Godot = "godot4"
	settings.Sheet.MaxSize = 16
	settings.FPS = 20
	write := func(appearances ...string) error {
		fx := squares(t, appearances...)
		unsaved := withExport(t, fx, settings)
		_, err := unsaved.Write(t.Context(), unsaved.Saved()[0], export.Options{Path: filepath.Join(folder, "a.png")})
		return err
	}
	painting := filepath.Join(folder, "a.layer3.png")
	check(t, os.WriteFile(painting, []byte("an artist's"), 0o600))
	check(t, write(fire, smoke))
	resource, err := os.ReadFile(filepath.Join(folder, "a.tres"))
	check(t, err)
	if want := `metadata/layers = [{"name": "a.layer1", "blend_mode": 1}, {"name": "a.layer2", "blend_mode": 0}]`; !strings.Contains(string(resource), want) {
		t.Errorf("the resource lacks %s:\n%s", want, resource)
	}
	if err := write(fire, "blend: screen"); err == nil || !strings.Contains(err.Error(), "no export wrote") {
		t.Errorf("a third layer over the painting gave %v", err)
	}
	check(t, write(smoke))
	if left, _ := filepath.Glob(filepath.Join(folder, "a.layer*")); !slices.Equal(left, []string{painting}) {
		t.Errorf("left %q, want only the painting", left)
	}
}
