package frames

import (
	"context"
	"image"
	"math"

	"github.com/fxeditor/fxeditor/internal/draw/still"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

const (
	// With no size given, a flat view has the effect's pixels per unit, up to longestFlatSide, and
	// one in perspective has usualSide.
	longestFlatSide, usualSide = 1024, 256
	// margin is the clear pixels on each side of a fitted effect. Half a pixel of it may go to
	// putting the pivot on a corner between pixels.
	margin = 1.5
)

// A framing is a region, and the pixels that it is cut into.
type framing struct {
	region
	size image.Point
}

// drawOptions are all that a drawer needs to know of its pictures.
type drawOptions struct {
	still.Format
	region region
	// hard turns off texture filtering, for pixel art.
	hard bool
}

// drawOptions gives the options for frames of full size, with no background yet.
func (f framing) drawOptions(settings effect.Export) drawOptions {
	options := drawOptions{still.Format{Size: f.size, Supersample: settings.Supersample}, f.region, false}
	if settings.Filter == effect.FilterNearest {
		options.hard, options.Supersample = true, 1
	}
	return options
}

// small gives options that are quick to draw, with no background.
func (f framing) small() drawOptions {
	size := f.size
	if longest := max(size.X, size.Y); longest > probeSide {
		size = image.Pt(max(size.X*probeSide/longest, 1), max(size.Y*probeSide/longest, 1))
	}
	return drawOptions{Format: still.Format{Size: size, Supersample: 1}, region: f.region}
}

func (f framing) pixel(at planePoint) Pivot {
	// A thousandth of a pixel is enough, and hides the rounding of the camera's matrices.
	along := func(distance, whole float64, pixels int) float64 {
		return math.Round(distance/whole*float64(pixels)*1000)/1000 + 0 // Adding 0 makes −0 plain.
	}
	size := f.region.size()
	return Pivot{along(at[0]-f.low[0], size[0], f.size.X), along(f.high[1]-at[1], size[1], f.size.Y)}
}

func (s *planner) pivot() planePoint {
	p := s.settings.Pivot
	if at, ok := s.planePointOf([3]float32{float32(p.X.Min), float32(p.Y.Min), float32(p.Z.Min)}); ok {
		return at
	}
	return planePoint{}
}

// fitsDrawn reports whether the frames are fitted to all that is drawn.
func (s *planner) fitsDrawn() bool {
	return s.settings.Rectangle == nil && (s.program.Effect().Camera == nil || s.settings.Fit)
}

// frame chooses what the frames show: the given rectangle, or else what the file's camera sees, or else all that is drawn.
func (s *planner) frame(ctx context.Context) (framed framing, seen probeResult, err error) {
	switch r, size := s.settings.Rectangle, s.settings.Size; {
	case r != nil:
		framed = s.holding(around(planePoint{r.X, r.Y}, planePoint{r.Width, r.Height}), 0)
	case !s.fitsDrawn():
		shown := s.whole()
		if height := shown.size()[1]; size.Width > 0 && size.Height > 0 {
			shown = around(shown.middle(), planePoint{height * float64(size.Width) / float64(size.Height), height})
		}
		framed = s.holding(shown, 0)
	default:
		drawn, seen, err := s.findDrawn(ctx)
		return s.holding(drawn, margin).snapped(s.pivot()), seen, err
	}
	seen, err = s.probe(ctx, framed.small())
	return framed, seen, err
}

// holding gives the framing of square pixels that just holds a region, with some pixels to spare.
func (s *planner) holding(w region, spare float64) framing {
	extent, sides := w.size(), [2]int{s.settings.Size.Width, s.settings.Size.Height}
	perUnit := math.Inf(1)
	for i, side := range sides {
		if side > 0 {
			perUnit = min(perUnit, max(float64(side)-2*spare, float64(side)/2)/extent[i])
		}
	}
	if longest := max(extent[0], extent[1]); sides == [2]int{} && s.camera.Height > 0 {
		perUnit = min(s.program.Effect().PixelsPerUnit, (longestFlatSide-2*spare)/longest)
	} else if sides == [2]int{} {
		perUnit = (usualSide - 2*spare) / longest
	}
	for i, side := range sides {
		if side == 0 {
			sides[i] = max(reaching(float64(extent[i]*perUnit)+2*spare-0.001), 1)
		}
		if side == 0 && (spare > 0 || s.settings.Format == effect.FormatMP4) {
			sides[i] += sides[i] % 2 // Video wants even sides.
		}
	}
	return framing{around(w.middle(), planePoint{float64(sides[0]) / perUnit, float64(sides[1]) / perUnit}), image.Pt(sides[0], sides[1])}
}

// snapped moves a framing by under a pixel, so that a game draws the sprite on whole pixels.
func (f framing) snapped(pivot planePoint) framing {
	size, middle := f.region.size(), f.middle()
	pixel := size[0] / float64(f.size.X)
	for i := range middle {
		at := (pivot[i] - f.low[i]) / pixel
		middle[i] += float64((at - math.Round(at)) * pixel)
	}
	return framing{around(middle, size), f.size}
}
