package compat

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/fxeditor/fxeditor/export"
	"github.com/fxeditor/fxeditor/internal/assets/source"
	"github.com/fxeditor/fxeditor/internal/draw/frames"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// exportLines has pixels and not the bytes of files, whose compression may change with Go's or ffmpeg's.
func exportLines(t *testing.T, opened *source.Source) (lines []string) {
	fx := exportable(opened)
	program, _ := playback.Compile(opened.File.Effect, opened.Assets)
	for i, settings := range opened.File.Effect.Exports {
		if settings.Format == effect.FormatBundle {
			continue
		}
		plan := must(frames.NewPlan(t.Context(), program, settings, must(opened.Assets.Palette(settings.Palette))...))
		lines = append(lines, fmt.Sprintf("export %s: %d frames of %v, loops %v, pivot %.2f, last %s",
			settings.Name, plan.Count, plan.Size, plan.Loops, plan.Pivot, digest(plan.Frame(plan.Count-1).Pix)))
		if settings.Format == "sheet" {
			lines = append(lines, sheetLines(t, fx, fx.Saved()[i])...)
		}
	}
	return lines
}

func exportable(opened *source.Source) *export.Effect {
	files, dir := opened.Assets.Root()
	return must(export.Parse(export.Draft{Text: opened.File.Bytes(opened.File.Effect), Files: must(fs.Sub(files, dir))}))
}

// sheetLines only names the JSON, which may gain keys: api/json.txt holds those.
func sheetLines(t *testing.T, fx *export.Effect, settings export.Settings) (lines []string) {
	options := export.Options{Path: filepath.Join(t.ArtifactDir(), settings.Name, "sheet.png")}
	for _, path := range must(fx.Write(t.Context(), settings, options)).Files {
		line, data := "  "+filepath.Base(path), must(os.ReadFile(path))
		switch filepath.Ext(path) {
		case ".png":
			page := must(png.Decode(bytes.NewReader(data)))
			line += fmt.Sprintf(" %v %s", page.Bounds().Size(), digest(straightPixels(page)))
		case ".tres":
			line += " " + digest(data)
		}
		lines = append(lines, line)
	}
	return lines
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
