package frozen

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/fxeditor/fxeditor/internal/effect"
	"github.com/fxeditor/fxeditor/internal/export"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/internal/source"
)

// exportPins has pixels and not the bytes of files, whose compression may change with Go's or ffmpeg's.
func exportPins(t *testing.T, opened *source.Source) (pins []string) {
	program, _ := playback.Compile(opened.File.Effect, opened.Assets)
	for _, settings := range opened.File.Effect.Exports {
		if settings.Format == export.BundleFormat {
			continue
		}
		job := must(export.Plan(t.Context(), program, settings))
		pins = append(pins, fmt.Sprintf("export %s: %d frames of %v, loops %v, pivot %.2f, last %s",
			settings.Name, job.Count, job.Size, job.Loops, job.Pivot, digest(job.Frame(job.Count-1).Pix)))
		if settings.Format == "sheet" {
			pins = append(pins, sheetPins(t, opened, settings)...)
		}
	}
	return pins
}

// sheetPins only names the JSON, which may gain keys: api/json.txt holds those.
func sheetPins(t *testing.T, opened *source.Source, settings effect.Export) (pins []string) {
	origin := export.Origin{File: opened.File, Effect: opened.File.Effect, Assets: opened.Assets}
	target := export.Target{Path: filepath.Join(t.TempDir(), "sheet.png"), Chosen: true}
	for _, path := range must(origin.Write(t.Context(), settings, target, nil)).Files {
		pin, data := "  "+filepath.Base(path), must(os.ReadFile(path))
		switch filepath.Ext(path) {
		case ".png":
			page := must(png.Decode(bytes.NewReader(data)))
			pin += fmt.Sprintf(" %v %s", page.Bounds().Size(), digest(straightPixels(page)))
		case ".tres":
			pin += " " + digest(data)
		}
		pins = append(pins, pin)
	}
	return pins
}

// straightPixels keeps the colour under clear pixels, which bleed sets.
func straightPixels(page image.Image) (pixels []byte) {
	for y := range page.Bounds().Dy() {
		for x := range page.Bounds().Dx() {
			c := color.NRGBAModel.Convert(page.At(x, y)).(color.NRGBA)
			pixels = append(pixels, c.R, c.G, c.B, c.A)
		}
	}
	return pixels
}
