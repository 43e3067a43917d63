package export

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/draw/frames"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

const (
	pixelPalette = "101018\n404050\n707080\na0a0b0\nd0d0d8\nf8f8f8\nf08030\n"
	// whitePuff has one colour, so all its shading is in its alpha.
	whitePuff  = "{name: a, bursts: [{count: 6, time: 0.2}], lifetime: 0.5, speed: 1, size: 1, shape: {type: circle}, colorOverLife: ['#fff', '#fff0']}"
	addedLight = "{name: b, bursts: [{count: 3, time: 0.2}], lifetime: 0.3, speed: 1, size: 0.6, blend: additive, tint: '#f08030'}"
)

// pixelEffect saves a puff and its palette in a project of their own.
func pixelEffect(t *testing.T, emitters, settings string) (fx *Effect, folder string) {
	t.Helper()
	folder = filepath.Join(t.TempDir(), "game")
	text := "version: 1\ndimensions: 2\nemitters: [" + emitters + "]\nexports: [{size: {width: 32, height: 32}, frames: 8, " + settings + "}]"
	err := errors.Join(os.MkdirAll(filepath.Join(folder, ".git"), 0o700),
		os.WriteFile(filepath.Join(folder, "puff.fx.yaml"), []byte(text), 0o600),
		os.WriteFile(filepath.Join(folder, "game.hex"), []byte(pixelPalette), 0o600),
		os.WriteFile(filepath.Join(folder, "..", "outside.hex"), []byte("00ff00"), 0o600))
	if err != nil {
		t.Fatal(err)
	}
	fx, err = Open(filepath.Join(folder, "puff.fx.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	return fx, folder
}

// solidColours gives the hex codes of all that shows in an export's pictures, and fails on a see-through pixel.
func solidColours(t *testing.T, files []string) map[string]bool {
	t.Helper()
	var pictures []image.Image
	for _, file := range files {
		data, _ := os.ReadFile(file) // With no picture, no colours are found.
		if picture, err := png.Decode(bytes.NewReader(data)); err == nil {
			pictures = append(pictures, picture)
		} else if animation, err := gif.DecodeAll(bytes.NewReader(data)); err == nil {
			for _, frame := range animation.Image {
				pictures = append(pictures, frame)
			}
		}
	}
	found := map[string]bool{}
	for _, picture := range pictures {
		box := picture.Bounds()
		for i := range box.Dx() * box.Dy() {
			c := color.NRGBAModel.Convert(picture.At(box.Min.X+i%box.Dx(), box.Min.Y+i/box.Dx())).(color.NRGBA)
			if c.A == 255 {
				found[fmt.Sprintf("%02x%02x%02x", c.R, c.G, c.B)] = true
			} else if c.A > 0 {
				t.Fatalf("a pixel is %v", c)
			}
		}
	}
	return found
}

func TestPixelArtHasOnlyThePalettesColoursAndShades(t *testing.T) {
	for _, settings := range []string{
		"format: sheet", "format: frames", "format: gif", "format: apng, from: 0.25", "format: gif, background: '#445', dither: 1",
		"supersample: 4, outline: '#000'", "filter: nearest", "alpha: split", "alpha: premultiplied", "sheet: {layout: packed, padding: 2}",
	} {
		fx, _ := pixelEffect(t, whitePuff+","+addedLight, "palette: game.hex, "+settings)
		report, err := fx.Write(t.Context(), fx.Saved()[0], Options{})
		if err != nil || report.Frames != 8 || strings.Contains(fmt.Sprint(report.Files, report.Warnings), "layer") {
			t.Fatalf("%s: %+v, %v", settings, report, err)
		}
		found := solidColours(t, report.Files)
		for code := range found {
			if !slices.Contains(strings.Fields(pixelPalette), code) {
				t.Errorf("%s: %s is not in the palette", settings, code)
			}
		}
		if len(found) < 4 {
			t.Errorf("%s: only %v are used", settings, found)
		}
	}
}

func TestAWhitePuffIsFlatOnlyWithNoShading(t *testing.T) {
	for settings, flat := range map[string]bool{"palette: game.hex": false, "palette: game.hex, shading: 0": true, "alphaThreshold: 0.5": true} {
		fx, _ := pixelEffect(t, whitePuff, settings)
		report, err := fx.Write(t.Context(), fx.Saved()[0], Options{})
		if found := solidColours(t, report.Files); err != nil || flat && len(found) != 1 || !flat && len(found) < 4 {
			t.Errorf("%s gives %v, %v", settings, found, err)
		}
	}
}

func TestAPaletteOutsideTheProjectNeedsConsent(t *testing.T) {
	fx, folder := pixelEffect(t, whitePuff, "palette: ../outside.hex")
	_, err := fx.Write(t.Context(), fx.Saved()[0], Options{})
	if needed, ok := errors.AsType[*ConsentError](err); !ok || len(needed.Reads) != 1 {
		t.Fatalf("got %v", err)
	}
	for _, options := range []Options{{AllowOutside: func(string) bool { return true }}, {Palette: filepath.Join(folder, "../outside.hex")}} {
		report, err := fx.Write(t.Context(), fx.Saved()[0], options)
		if found := solidColours(t, report.Files); err != nil || len(found) != 1 || !found["00ff00"] {
			t.Errorf("got %v, %v", found, err)
		}
	}
}

func TestAnExportNeverReplacesItsPalette(t *testing.T) {
	fx, folder := pixelEffect(t, whitePuff, "palette: game.hex")
	own, chosen := filepath.Join(folder, "game.hex"), filepath.Join(folder, "../outside.hex")
	for _, options := range []Options{{Path: own}, {Path: chosen, Palette: chosen}} {
		if _, err := fx.Write(t.Context(), fx.Saved()[0], options); err == nil || !strings.Contains(err.Error(), "which the effect uses") {
			t.Errorf("%s: got %v", options.Path, err)
		}
	}
}

func TestABundleCarriesThePalette(t *testing.T) {
	fx, _ := pixelEffect(t, whitePuff, "palette: game.hex")
	path := filepath.Join(t.TempDir(), "puff.fxpack")
	if _, err := fx.Write(t.Context(), Settings{Format: FormatBundle}, Options{Path: path}); err != nil {
		t.Fatal(err)
	}
	bundle, err := Open(path)
	if err != nil {
		t.Fatal(err)
	}
	report, err := bundle.Write(t.Context(), bundle.Saved()[0], Options{})
	if err != nil || !solidColours(t, report.Files)["a0a0b0"] {
		t.Errorf("got %+v, %v", report, err)
	}
}

func TestAVariantFindsItsBasesPalette(t *testing.T) {
	_, folder := pixelEffect(t, whitePuff, "palette: game.hex")
	variant, err := Parse(Draft{Text: []byte("version: 1\nextends: ../puff.fx.yaml"), Path: filepath.Join(folder, "sub", "v.fx.yaml")})
	if err != nil {
		t.Fatal(err)
	}
	if got := variant.Saved()[0].Palette; got != "../game.hex" {
		t.Errorf("its palette is %q", got)
	}
}

func countedPlan(t *testing.T, top, emitters, settings string) *frames.Plan {
	t.Helper()
	file, err := effect.Parse("", []byte("version: 1\ndimensions: 2\n"+top+"\nemitters: ["+emitters+"]\nexports: [{size: {width: 24, height: 24}, "+settings+"}]"))
	if err != nil {
		t.Fatal(err)
	}
	program, _ := playback.Compile(file.Effect, assets.Unsaved(""))
	plan, err := frames.NewPlan(t.Context(), program, file.Effect.Exports[0])
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

func TestACountOfFramesHasNoBlankEnd(t *testing.T) {
	const lateSpark = "{name: c, bursts: [{count: 1, time: 1.9}], lifetime: 0.05, speed: 0, size: 1}"
	for _, c := range []struct{ top, emitters, settings string }{
		{"", whitePuff, ""}, {"", whitePuff, "alphaThreshold: 0.8"}, {"", whitePuff, "from: 0.1, to: 3"},
		{"loop: true", whitePuff, "outline: '#000'"}, {"duration: 2", whitePuff + "," + lateSpark, "alphaThreshold: 0.5"},
	} {
		for _, count := range []int{1, 2, 8, 50} {
			plan := countedPlan(t, c.top, c.emitters, fmt.Sprintf("frames: %d, %s", count, c.settings))
			if plan.Count != count || slices.Max(plan.Frame(0).Pix) < 8 || slices.Max(plan.Frame(count-1).Pix) < 8 {
				t.Errorf("%+v: of %d frames, there are %d or an end is blank", c, count, plan.Count)
			}
			if k, ok := plan.FrameAt(plan.Start + float64(count-1)/plan.FPS); plan.Start < 0.18 || !ok || k != count-1 {
				t.Errorf("%+v: it starts at %g s, and its last frame is found as %d", c, plan.Start, k)
			}
		}
	}
}

func TestACountOfFramesKeepsALoopSeamless(t *testing.T) {
	plan := countedPlan(t, "loop: true\nduration: 2", "{name: a, rate: 10, lifetime: 1.5, speed: 1, size: 0.6}", "frames: 7, outline: '#000'")
	if plan.Count != 7 || plan.FPS != 3.5 || !plan.Loops || len(plan.Warnings) > 0 {
		t.Fatalf("%d frames at %g a second, %v", plan.Count, plan.FPS, plan.Warnings)
	}
	if first := plan.Frame(0).Pix; !bytes.Equal(first, plan.Frame(7).Pix) || bytes.Equal(first, plan.Frame(6).Pix) {
		t.Error("the frame after the last is not the first")
	}
}

func TestAFittedFrameIsFilledAndHoldsItsOutline(t *testing.T) {
	plan := countedPlan(t, "", "{name: a, bursts: [{count: 1}], speed: 0, size: 1}", "frames: 1, alphaThreshold: 0.6, outline: '#f00'")
	var shown image.Rectangle
	frame := plan.Frame(0)
	for i := range 24 * 24 {
		if x, y := i%24, i/24; frame.RGBAAt(x, y) == (color.RGBA{R: 255, A: 255}) {
			shown = shown.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	if shown.Dx() < 20 || !shown.In(frame.Rect.Inset(1)) || len(plan.Warnings) > 0 {
		t.Errorf("the outline spans %v, with %v", shown, plan.Warnings)
	}
}

func TestACountOfFramesLeavesNoSpareCell(t *testing.T) {
	for _, c := range []struct {
		frames int
		sheet  string
		want   image.Point
	}{
		{8, "", image.Pt(128, 64)},
		{7, "", image.Pt(224, 32)},
		{8, "padding: 1", image.Pt(136, 68)},
		{8, "columns: 3", image.Pt(96, 96)},
		{7, "maxSize: 100", image.Pt(96, 96)}, // No full grid fits.
		{7, "powerOfTwo: true", image.Pt(128, 64)},
	} {
		fx, _ := pixelEffect(t, whitePuff, "sheet: {"+c.sheet+"}")
		settings := fx.Saved()[0]
		settings.Frames = c.frames
		report, err := fx.Write(t.Context(), settings, Options{})
		if err != nil {
			t.Fatal(err)
		}
		data, _ := os.ReadFile(report.Files[slices.IndexFunc(report.Files, func(file string) bool { return filepath.Ext(file) == ".png" })])
		if got, err := png.DecodeConfig(bytes.NewReader(data)); err != nil || image.Pt(got.Width, got.Height) != c.want {
			t.Errorf("%+v: got %dx%d, %v", c, got.Width, got.Height, err)
		}
	}
}
