package film

import (
	"context"
	"image"
	"sync"

	"github.com/fxeditor/fxeditor/engine"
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

// A sighting is what all the frames show, drawn small.
type sighting struct {
	look look
	// pixels holds all that are not clear, and visible those that are noticeable.
	pixels, visible image.Rectangle
	// centres holds every particle that shows, even outside the window or between its pixels.
	centres window
	glows   bool
}

func (s *shoot) probe(ctx context.Context, small look) (sighting, error) {
	seen := sighting{look: small, centres: nowhere}
	var mutex sync.Mutex
	note := func(frame *render.Frame) {
		centres := s.centres(frame)
		for i := range frame.Batches {
			if batch := &frame.Batches[i]; batch.Blend == render.BlendMultiply {
				batch.Blend = render.BlendAlpha // It would leave no mark on nothing.
			}
		}
		mutex.Lock()
		defer mutex.Unlock()
		seen.centres = seen.centres.with(centres)
	}
	reel := Reel{Count: s.count, refused: s.refused, NewDrawer: func() Drawer { return s.newDrawer(small, note) }}
	err := reel.Each(ctx, func(_ int, frame *image.RGBA) error {
		seen.take(frame)
		return nil
	})
	return seen, err
}

func (s *shoot) centres(frame *render.Frame) window {
	all := nowhere
	hold := func(point [3]float32, shows bool) {
		if at, ok := s.spotOf(point); ok && shows {
			all = all.with(window{at, at})
		}
	}
	for i := range frame.Batches {
		batch := &frame.Batches[i]
		for _, p := range batch.Instances {
			// A shape with a pivot of its own may lie anywhere about its particle.
			hold(p.Position, p.Color.A > 0 && p.Size[0] != 0 && p.Size[1] != 0 && batch.Pivot == engine.Vec3{})
		}
		for _, v := range batch.Strip2D {
			hold([3]float32{v.Position[0], v.Position[1]}, v.Color.A > 0)
		}
		for _, v := range batch.Strip3D {
			hold(v.Position, v.Color.A > 0)
		}
	}
	return all
}

func (s *sighting) take(frame *image.RGBA) {
	for y := range frame.Rect.Dy() {
		left, right := frame.Rect.Dx(), 0
		for x, pixels := 0, frame.Pix[y*frame.Stride:][:frame.Stride]; len(pixels) > 0; x, pixels = x+1, pixels[4:] {
			if light, alpha := max(pixels[0], pixels[1], pixels[2]), pixels[3]; light|alpha != 0 {
				left, right, s.glows = min(left, x), x+1, s.glows || int(light) > int(alpha)+faint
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
func (s *sighting) edges(p image.Rectangle) (names []string) {
	size := s.look.Size
	for i, touches := range [...]bool{p.Min.X == 0, p.Max.X == size.X, p.Min.Y == 0, p.Max.Y == size.Y} {
		if touches && !p.Empty() {
			names = append(names, [...]string{"left", "right", "top", "bottom"}[i])
		}
	}
	return names
}

// drawn gives the window that holds all that was seen, with the half pixel that may lie unseen beyond it.
func (s *sighting) drawn() window {
	if s.pixels.Empty() {
		return s.centres
	}
	w := s.look.window
	at := func(x, y float64) spot {
		return spot{w.low[0] + x*w.size()[0]/float64(s.look.Size.X), w.high[1] - y*w.size()[1]/float64(s.look.Size.Y)}
	}
	p := s.pixels
	return s.centres.with(window{at(float64(p.Min.X)-0.5, float64(p.Max.Y)+0.5), at(float64(p.Max.X)+0.5, float64(p.Min.Y)-0.5)})
}

// findDrawn gives the window that just holds every frame's pixels. It starts from the camera's guess,
// widens that until nothing is cut off, and narrows it until the pixels are fine enough to go by.
func (s *shoot) findDrawn(ctx context.Context) (drawn window, seen sighting, err error) {
	guess := s.whole().scaled(1.1)
	for range mostProbes {
		if seen, err = s.probe(ctx, framing{guess, image.Pt(probeSide, probeSide)}.small()); err != nil {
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
			drawn = drawn.scaled(1.5)
			guess = drawn
		case max(size[0]/guess.size()[0], size[1]/guess.size()[1]) < 0.5:
			guess = drawn.scaled(1.2)
		default:
			return drawn, seen, nil
		}
	}
	return drawn, seen, nil
}
