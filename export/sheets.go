package export

import (
	"context"
	"image"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/export/internal/output"
	"github.com/fxeditor/fxeditor/export/internal/sheet"
	"github.com/fxeditor/fxeditor/internal/draw/frames"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func writeSheet(ctx context.Context, sequence *frames.Sequence, settings effect.Export, path string, out *output.Transaction) error {
	// Progress counts two passes, to trim and to paint. A grid has only the second, so each frame counts twice.
	if onFrame := sequence.OnFrame; onFrame != nil && !sheet.Trims(settings.Sheet) {
		grid := *sequence
		grid.OnFrame = func(frame *image.RGBA) { onFrame(frame); onFrame(frame) }
		sequence = &grid
	}
	if settings.Frames > 0 { // A game that cuts up the grid would play a spare cell as a blank frame.
		settings.Sheet = sheet.WithFullRows(settings.Sheet, sequence)
	}
	return sheet.Write(ctx, sequence, settings.Sheet, path, out)
}

// placeLayers gives the paths of a sheet's layers, and has the further ones of an earlier export removed.
func placeLayers(sheetPath string, count int, out *output.Transaction) (paths []string, err error) {
	folder := filepath.Dir(sheetPath)
	stem := strings.TrimSuffix(filepath.Base(sheetPath), filepath.Ext(sheetPath))
	for i := range frames.MostSheetLayers {
		name := stem + frames.LayerSuffix(i)
		if i < count {
			paths = append(paths, filepath.Join(folder, name+".png"))
			err = sheet.CheckLayer(folder, name)
		} else {
			err = sheet.RemoveLayer(folder, name, out)
		}
		if err != nil {
			return nil, err
		}
	}
	return paths, nil
}

// layersLast moves the files of some layers to the end of a list, so that a summary names the sheet itself.
func layersLast(files, layerPaths []string) []string {
	var own, layers []string
	for _, file := range files {
		holds := func(layer string) bool { return strings.HasPrefix(file, strings.TrimSuffix(layer, "png")) }
		if slices.ContainsFunc(layerPaths, holds) {
			layers = append(layers, file)
		} else {
			own = append(own, file)
		}
	}
	return append(own, layers...)
}
