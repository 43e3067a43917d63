package export

import (
	"context"
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/fxeditor/fxeditor/internal/draw/frames"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// A Pivot is the point by which a game places a frame: X and Y, in pixels from its top left.
type Pivot = frames.Pivot

// A Job is an export with its timing and framing worked out. Any goroutine may use it.
type Job struct {
	// Count is the number of frames, and Size that of each.
	Count int
	Size  image.Point
	FPS   float64
	Pivot Pivot
	Loops bool
	// Rectangle is what the frames show, in the terms of the setting of that name.
	Rectangle effect.Rectangle
	Warnings  []string

	settings effect.Export
	reel     frames.Reel
	mutex    sync.Mutex
	draw     frames.Drawer
	// parts are the reels of a sheet's layers, and drawParts has a drawer for each.
	parts     []frames.Reel
	drawParts []frames.Drawer
}

// A Report tells what an export wrote.
type Report struct {
	Files []string
	// Frames is 0 for a bundle.
	Frames int
	Size   image.Point
	// Warnings are the job's, and then any from writing.
	Warnings []string
}

// Plan works out the frames that settings ask for. It plays the whole effect, so it may take a while.
func Plan(ctx context.Context, program *playback.Program, settings effect.Export) (*Job, error) {
	if err := Check(settings); err != nil {
		return nil, err
	}
	shot, err := frames.Shoot(ctx, program, settings)
	if err != nil {
		return nil, err
	}
	job := &Job{
		Count: shot.Count, Size: shot.Size, FPS: shot.FPS, Pivot: shot.Pivot, Loops: shot.Loops,
		Rectangle: shot.Shown, Warnings: shot.Warnings, settings: settings, reel: shot.Reel, draw: shot.NewDrawer(),
		parts: shot.Parts,
	}
	for _, part := range shot.Parts {
		job.drawParts = append(job.drawParts, part.NewDrawer())
	}
	return job, nil
}

// Check says what is wrong with settings, if anything is.
func Check(settings effect.Export) error {
	holder := effect.New()
	holder.Exports = []effect.Export{settings}
	problems := holder.Validate()
	if len(problems) == 0 {
		return nil
	}
	for i := range problems {
		problems[i].Key = strings.TrimPrefix(problems[i].Key, "exports[0].")
	}
	return problems
}

// Frame gives the pixels of frame k, premultiplied, for the caller to keep. It is quickest when k
// rises. Frame Count, which is not written, is the one that would follow the last.
func (j *Job) Frame(k int) *image.RGBA {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	return j.draw(context.Background(), min(max(k, 0), j.Count))
}

// write writes the export's files at and beside path: all of them or, if it fails or is cancelled,
// none. progress may be nil; it is called for one frame at a time.
func (j *Job) write(ctx context.Context, path string, out *frames.Output, progress func(done, total int)) (Report, error) {
	format, ok := formats[j.settings.Format]
	if !ok {
		return Report{}, fmt.Errorf("cannot write %s: %s is not made of frames", path, j.settings.Format)
	}
	whole, done := j.reel, 0
	reels, paths := []*frames.Reel{&whole}, []string{filepath.Clean(path)}
	if progress != nil {
		whole.Handed = func(*image.RGBA) {
			total := j.Count * max(format.passes, 1) * len(reels)
			done = min(done+1, total)
			progress(done, total)
		}
	}
	if j.settings.Alpha == effect.AlphaSplit {
		blended, added := whole.Split()
		blended.Layers = []frames.Layer{{Blend: frames.Normal}, {Suffix: additiveSuffix, Blend: frames.Add}}
		reels, paths = []*frames.Reel{blended, added}, append(paths, additivePath(paths[0], j.settings.Format))
	}

	defer out.Discard()
	if j.settings.Format == effect.FormatSheet {
		layerPaths, err := placeLayers(paths[0], len(j.parts), out)
		if err != nil {
			return Report{}, err
		}
		paths = append(paths, layerPaths...)
		for _, part := range j.parts {
			part.Handed = whole.Handed
			reels = append(reels, &part)
		}
	}
	for i, reel := range reels {
		err := format.write(ctx, reel, j.settings, paths[i], out)
		if ctx.Err() != nil {
			return Report{}, ctx.Err()
		} else if err != nil {
			return Report{}, err
		}
	}
	files, err := out.Commit()
	files = layersLast(files, paths[len(paths)-len(j.parts):])
	return Report{Files: files, Frames: j.Count, Size: j.Size, Warnings: slices.Concat(j.Warnings, out.Warnings())}, err
}

const additiveSuffix = "-additive"

func additivePath(path string, format effect.ExportFormat) string {
	ending := filepath.Ext(path)
	if format == effect.FormatFrames {
		ending = ""
	}
	return strings.TrimSuffix(path, ending) + additiveSuffix + ending
}
