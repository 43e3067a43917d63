package frames

import (
	"cmp"
	"fmt"
	"image"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/draw/still"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/render"
)

var (
	errTooMuchPlaying = fmt.Errorf("playing that far takes more than %d billion particle steps, the most for an export; end sooner",
		limits.SeekWork/1_000_000_000)
	errTooMuchDrawing = fmt.Errorf("the particles of a frame cover more than %d billion samples, the most for a picture; make them fewer, or the frame smaller",
		limits.DrawWork/1_000_000_000)
)

// stopAtLimit notes a limit that was met while playthrough or drawing, on any goroutine. Frames are blank from then on.
func (s *planner) stopAtLimit(why error) { s.limitMet.CompareAndSwap(nil, &why) }

func (s *planner) limitError() error {
	if why := s.limitMet.Load(); why != nil {
		return *why
	}
	return nil
}

// withinDrawLimit reports whether a frame may be drawn, which cannot be cancelled once begun.
func (s *planner) withinDrawLimit(frame *render.Frame, samples image.Point) bool {
	if still.Work(frame, samples) > limits.DrawWork {
		s.stopAtLimit(errTooMuchDrawing)
	}
	return s.limitError() == nil
}

// checkSamples gives the samples that one frame takes room for, if its own and all the frames' together are allowed.
func (s *planner) checkSamples(options drawOptions) (samples int, err error) {
	if err := options.Check(); err != nil {
		return 0, err
	}
	samples = options.Size.X * options.Size.Y * options.Supersample * options.Supersample
	fx := s.program.Effect()
	passes, counting := 1+distortionPasses(fx), ""
	if fx.Glow() != nil {
		passes++
	}
	if passes > 1 {
		counting = " with their glow and distortion"
	}
	count := cmp.Or(s.settings.Frames, s.count)
	if int64(samples)*int64(count)*int64(passes) > limits.ExportSamples {
		return 0, fmt.Errorf("%d frames of %dx%d have more than %d billion samples%s, the most for an export; make them fewer or smaller",
			count, options.Size.X, options.Size.Y, limits.ExportSamples/1_000_000_000, counting)
	}
	if spreadsPixels(fx) {
		samples = min(samples*floatRoom, limits.FrameSamples)
	}
	return samples, nil
}

// floatRoom is about how many times as much memory a sample takes with the float pictures of bloom or distortion.
const floatRoom = 5

// distortionPasses gives how many times the picture may be shifted.
func distortionPasses(fx *effect.Effect) (passes int) {
	for i := range fx.Emitters {
		if fx.Emitters[i].Material.Distortion != nil && fx.IsEnabled(i) {
			passes++
		}
	}
	return passes
}
