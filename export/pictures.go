package export

import (
	"context"
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/draw/frames"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// writePlan writes the planned frames at and beside path: all of them or, if it fails or is cancelled,
// none. progress may be nil; it is called for one frame at a time.
func writePlan(ctx context.Context, plan *frames.Film, path string, out *frames.Output, progress func(done, total int)) (Report, error) {
	format, ok := formats[plan.Settings.Format]
	if !ok {
		return Report{}, fmt.Errorf("cannot write %s: %s is not made of frames", path, plan.Settings.Format)
	}
	whole, done := plan.Reel, 0
	reels, paths := []*frames.Reel{&whole}, []string{filepath.Clean(path)}
	if progress != nil {
		whole.Handed = func(*image.RGBA) {
			total := plan.Count * max(format.passes, 1) * len(reels)
			done = min(done+1, total)
			progress(done, total)
		}
	}
	if plan.Settings.Alpha == effect.AlphaSplit {
		blended, added := whole.Split()
		blended.Layers = []frames.Layer{{Blend: frames.Normal}, {Suffix: additiveSuffix, Blend: frames.Add}}
		reels, paths = []*frames.Reel{blended, added}, append(paths, additivePath(paths[0], plan.Settings.Format))
	}

	defer out.Discard()
	if plan.Settings.Format == effect.FormatSheet {
		layerPaths, err := placeLayers(paths[0], len(plan.Parts), out)
		if err != nil {
			return Report{}, err
		}
		paths = append(paths, layerPaths...)
		for _, part := range plan.Parts {
			part.Handed = whole.Handed
			reels = append(reels, &part)
		}
	}
	for i, reel := range reels {
		err := format.write(ctx, reel, plan.Settings, paths[i], out)
		if ctx.Err() != nil {
			return Report{}, ctx.Err()
		} else if err != nil {
			return Report{}, err
		}
	}
	files, err := out.Commit()
	files = layersLast(files, paths[len(paths)-len(plan.Parts):])
	return Report{Files: files, Frames: plan.Count, Size: plan.Size, Warnings: slices.Concat(plan.Warnings, out.Warnings())}, err
}

const additiveSuffix = "-additive"

func additivePath(path string, format effect.ExportFormat) string {
	ending := filepath.Ext(path)
	if format == effect.FormatFrames {
		ending = ""
	}
	return strings.TrimSuffix(path, ending) + additiveSuffix + ending
}
