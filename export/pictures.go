package export

import (
	"context"
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/export/internal/output"
	"github.com/fxeditor/fxeditor/internal/draw/frames"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// writePlan writes the planned frames at and beside path: all of them or, if it fails or is cancelled,
// none. progress may be nil; it is called for one frame at a time.
func writePlan(ctx context.Context, plan *frames.Plan, path string, out *output.Transaction, progress func(done, total int)) (Report, error) {
	format, ok := formats[plan.Settings.Format]
	if !ok {
		return Report{}, fmt.Errorf("cannot write %s: %s is not made of frames", path, plan.Settings.Format)
	}
	whole, done := plan.Sequence, 0
	sequences, paths := []*frames.Sequence{&whole}, []string{filepath.Clean(path)}
	if progress != nil {
		whole.OnFrame = func(*image.RGBA) {
			total := plan.Count * max(format.passes, 1) * len(sequences)
			done = min(done+1, total)
			progress(done, total)
		}
	}
	if plan.Settings.Alpha == effect.AlphaSplit {
		blended, added := whole.Split()
		blended.Layers = []frames.Layer{{Blend: frames.Normal}, {Suffix: additiveSuffix, Blend: frames.Add}}
		sequences, paths = []*frames.Sequence{blended, added}, append(paths, additivePath(paths[0], plan.Settings.Format))
	}

	defer out.Discard()
	if plan.Settings.Format == effect.FormatSheet {
		layerPaths, err := placeLayers(paths[0], len(plan.Parts), out)
		if err != nil {
			return Report{}, err
		}
		paths = append(paths, layerPaths...)
		for _, part := range plan.Parts {
			part.OnFrame = whole.OnFrame
			sequences = append(sequences, &part)
		}
	}
	for i, sequence := range sequences {
		err := format.write(ctx, sequence, plan.Settings, paths[i], out)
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
