package export

import (
	"context"
	"io"
	"os"
	"path/filepath"

	"github.com/fxeditor/fxeditor/export/internal/marker"
	"github.com/fxeditor/fxeditor/export/internal/movie"
	"github.com/fxeditor/fxeditor/export/internal/output"
	"github.com/fxeditor/fxeditor/internal/draw/frames"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func writeFrames(ctx context.Context, sequence *frames.Sequence, _ effect.Export, folder string, out *output.Transaction) error {
	// Frames left from a longer export would be played as part of this one.
	earlier, _ := os.ReadDir(folder) // If it cannot be read, it is new or writing will say why.
	for _, entry := range earlier {
		if !movie.IsFrameName(entry.Name()) {
			continue
		}
		if err := out.Remove(filepath.Join(folder, entry.Name())); err != nil {
			return err
		}
	}
	return movie.PNGs(ctx, sequence, func(k int, file []byte) error {
		return out.Write(filepath.Join(folder, movie.FrameName(k, sequence.Count)), func(to io.Writer) error {
			_, err := marker.InPNG(to).Write(file)
			return err
		})
	})
}

func writeGIF(ctx context.Context, sequence *frames.Sequence, _ effect.Export, path string, out *output.Transaction) error {
	if sequence.FPS > movie.FastestGIF {
		out.Warn("browsers slow down a GIF of more than %d frames a second, and this has %g", movie.FastestGIF, sequence.FPS)
	}
	return out.Write(path, func(to io.Writer) error { return movie.GIF(ctx, to, sequence) })
}

func writeAPNG(ctx context.Context, sequence *frames.Sequence, _ effect.Export, path string, out *output.Transaction) error {
	return out.Write(path, func(to io.Writer) error { return movie.APNG(ctx, to, sequence) })
}

func writeMP4(ctx context.Context, sequence *frames.Sequence, _ effect.Export, path string, out *output.Transaction) error {
	if size := movie.MP4Size(sequence.Size); size != sequence.Size {
		out.Warn("MP4 needs even sides, so the video is %dx%d", size.X, size.Y)
	}
	staged, err := out.Stage(path)
	if err != nil {
		return err
	}
	return movie.MP4(ctx, staged, sequence)
}

func writeWebM(ctx context.Context, sequence *frames.Sequence, _ effect.Export, path string, out *output.Transaction) error {
	staged, err := out.Stage(path)
	if err != nil {
		return err
	}
	return movie.WebM(ctx, staged, sequence)
}
