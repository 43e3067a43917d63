package frames

import (
	"context"
	"image"
	"math"
	"sync"

	"github.com/fxeditor/fxeditor/internal/draw/still"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/render"
)

const (
	// probeSide is the size of the pictures from which the framing is found.
	probeSide  = 256
	mostProbes = 6
	// faint is the difference in a channel that rounding alone can make.
	faint = 2
	// noticeable is the least that shows as a straight edge where it is cut off.
	noticeable = 8
)

// A probeResult is what all the frames show, drawn small.
type probeResult struct {
	options drawOptions
	// pixels holds all that are not clear, and visible those that are noticeable.
	pixels, visible image.Rectangle
	// outline holds every particle that shows, even outside the region or between its pixels.
	outline  outline
	blending blending
	// partial is set if some pixel is neither solid nor clear.
	partial bool
	// distorted is set if pixels may have been shifted out of the outline.
	distorted bool
}

// isSoft reports whether the frames may need more than solid and clear pixels.
func (s *probeResult) isSoft() bool {
	return s.partial || s.pixels.Empty() || s.blending != blending{covers: true}
}

func (s *planner) probe(ctx context.Context, small drawOptions) (probeResult, error) {
	small.hard = s.settings.Filter == effect.FilterNearest
	seen := probeResult{options: small, outline: noOutline}
	size := small.region.size()
	pixel := planePoint{size[0] / float64(small.Size.X), size[1] / float64(small.Size.Y)}
	var mutex sync.Mutex
	note := func(batch *render.Batch, bloom render.Bloom) {
		found := s.outlineOf(batch, bloom, pixel)
		mutex.Lock()
		defer mutex.Unlock()
		seen.outline = seen.outline.with(found)
		seen.blending.note(batch, bloom)
		seen.distorted = seen.distorted || still.Distorts(&batch.Material)
	}
	paint := func(p *painter) *image.RGBA {
		p.eachBatch(func(batch *render.Batch) { note(batch, p.frames[0].Bloom) })
		return p.allVisible()
	}
	sequence := Sequence{Count: s.count, limitError: s.limitError, NewDrawer: func() Drawer { return s.newDrawer(small, paint) }}
	err := sequence.Each(ctx, func(_ int, frame *image.RGBA) error {
		seen.addFrame(frame)
		return nil
	})
	return seen, err
}

func (s *probeResult) addFrame(frame *image.RGBA) {
	for y := range frame.Rect.Dy() {
		left, right := frame.Rect.Dx(), 0
		for x, pixels := 0, frame.Pix[y*frame.Stride:][:frame.Stride]; len(pixels) > 0; x, pixels = x+1, pixels[4:] {
			if light, alpha := max(pixels[0], pixels[1], pixels[2]), pixels[3]; light|alpha != 0 {
				left, right = min(left, x), x+1
				s.partial = s.partial || alpha < 255
				if at := image.Pt(x, y); max(light, alpha) >= noticeable && !at.In(s.visible) {
					s.visible = s.visible.Union(image.Rect(x, y, x+1, y+1))
				}
			}
		}
		if left < right {
			s.pixels = s.pixels.Union(image.Rect(left, y, right, y+1))
		}
	}
}

// edges names those that a part of the picture touches.
func (s *probeResult) edges(p image.Rectangle) (names []string) {
	size := s.options.Size
	for i, touches := range [...]bool{p.Min.X == 0, p.Max.X == size.X, p.Min.Y == 0, p.Max.Y == size.Y} {
		if touches && !p.Empty() {
			names = append(names, [...]string{"left", "right", "top", "bottom"}[i])
		}
	}
	return names
}

// drawn gives the region that holds all that was seen, with the half pixel that may lie unseen beyond it.
func (s *probeResult) drawn() region {
	if s.pixels.Empty() {
		return s.outline.inner
	}
	w := s.options.region
	at := func(x, y float64) planePoint {
		return planePoint{w.low[0] + x*w.size()[0]/float64(s.options.Size.X), w.high[1] - y*w.size()[1]/float64(s.options.Size.Y)}
	}
	p := s.pixels
	lit := region{at(float64(p.Min.X)-0.5, float64(p.Max.Y)+0.5), at(float64(p.Max.X)+0.5, float64(p.Min.Y)-0.5)}
	if !s.distorted {
		lit = lit.within(s.outline.outer)
	}
	return s.outline.inner.with(lit)
}

// probeFraming cuts a region into pixels. They need be square only for a glow to be round.
func (s *planner) probeFraming(w region) framing {
	size := image.Pt(probeSide, probeSide)
	if extent := w.size(); spreadsPixels(s.program.Effect()) {
		side := func(length float64) int { return max(int(math.Round(probeSide*length/max(extent[0], extent[1]))), 1) }
		size = image.Pt(side(extent[0]), side(extent[1]))
	}
	return framing{w, size}
}

// spreadsPixels reports whether an effect has bloom or distortion, which reach beyond its shapes.
func spreadsPixels(fx *effect.Effect) bool { return fx.Glow() != nil || distortionPasses(fx) > 0 }

// findDrawn gives the region that just holds every frame's pixels. It starts from the camera's guess,
// widens that until nothing is cut off, and narrows it until the pixels are fine enough to go by.
func (s *planner) findDrawn(ctx context.Context) (drawn region, seen probeResult, err error) {
	guess := s.whole().scaled(1.1)
	for range mostProbes {
		seen, err = s.probe(ctx, s.probeFraming(guess).small())
		if err != nil {
			return guess, seen, err
		}
		drawn = seen.drawn()
		switch size := drawn.size(); {
		case seen.pixels.Empty() && guess.with(drawn) != guess:
			guess = drawn.with(around(drawn.middle(), guess.size()))
			drawn = guess
		case !(size[0] > 0 && size[1] > 0):
			return guess, seen, nil
		case len(seen.edges(seen.pixels)) > 0 || guess.with(drawn) != guess:
			drawn = drawn.scaled(1.5).with(drawn.padded(seen.outline.glow / 2))
			guess = drawn
		case max(size[0]/guess.size()[0], size[1]/guess.size()[1]) < 0.5:
			guess = drawn.scaled(1.2)
		default:
			return drawn, seen, nil
		}
	}
	return drawn, seen, nil
}
