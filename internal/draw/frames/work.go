package frames

import (
	"fmt"
	"image"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/draw/still"
	"github.com/fxeditor/fxeditor/render"
)

var (
	errTooMuchPlaying = fmt.Errorf("playing that far takes more than %d billion particle steps, the most for an export; end sooner",
		limits.SeekWork/1_000_000_000)
	errTooMuchDrawing = fmt.Errorf("the particles of a frame cover more than %d billion samples, the most for a picture; make them fewer, or the frame smaller",
		limits.DrawWork/1_000_000_000)
)

// refuse notes a limit that was met while playing or drawing, on any goroutine. Frames are blank from then on.
func (s *shoot) refuse(why error) { s.refusal.CompareAndSwap(nil, &why) }

func (s *shoot) refused() error {
	if why := s.refusal.Load(); why != nil {
		return *why
	}
	return nil
}

// affords reports whether a frame may be drawn, which cannot be cancelled once begun.
func (s *shoot) affords(frame *render.Frame, samples image.Point) bool {
	if still.Work(frame, samples) > limits.DrawWork {
		s.refuse(errTooMuchDrawing)
	}
	return s.refused() == nil
}

// checkSamples gives the samples in one frame, if those and all the frames' together are allowed.
func (s *shoot) checkSamples(l look) (samples int, err error) {
	if err := l.Check(); err != nil {
		return 0, err
	}
	samples = l.Size.X * l.Size.Y * l.Supersample * l.Supersample
	if int64(samples)*int64(s.count) > limits.ExportSamples {
		return 0, fmt.Errorf("%d frames of %dx%d have more than %d billion samples, the most for an export; make them fewer or smaller",
			s.count, l.Size.X, l.Size.Y, limits.ExportSamples/1_000_000_000)
	}
	return samples, nil
}
