package export

import (
	"context"
	"image"

	"github.com/fxeditor/fxeditor/internal/effect"
	"github.com/fxeditor/fxeditor/internal/export/internal/film"
	"github.com/fxeditor/fxeditor/internal/export/internal/sheet"
)

func writeSheet(ctx context.Context, reel *film.Reel, settings effect.Export, path string, out *film.Output) error {
	// Progress allows for a pass to trim and a pass to paint. A grid needs no trimming.
	if handed := reel.Handed; handed != nil && !sheet.Trims(settings.Sheet) {
		grid := *reel
		grid.Handed = func(frame *image.RGBA) { handed(frame); handed(frame) }
		reel = &grid
	}
	return sheet.Write(ctx, reel, settings.Sheet, path, out)
}
