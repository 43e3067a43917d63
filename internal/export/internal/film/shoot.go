package film

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/fxeditor/fxeditor/internal/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/render"
	"github.com/fxeditor/fxeditor/render/raster"
)

// A Film is a reel of an effect, with what was found out in planning it.
type Film struct {
	Reel
	// Shown is what the frames show.
	Shown    effect.Rectangle
	Warnings []string
	// Glows is set if some pixel is brighter than its alpha, which straight alpha cannot say.
	Glows bool
}

// A shoot is a film being planned.
type shoot struct {
	program  *playback.Program
	settings effect.Export
	timing
	view
	// casts are the playings that make up a frame, and castOf tells which shows each emitter.
	casts  []cast
	castOf []int
	// unlayered names the emitters that may not close a seamless loop.
	unlayered []string
	warnings  []string
	refusal   atomic.Pointer[error]
}

// Shoot works out the timing and framing that valid settings ask for. It plays the effect through a
// few times, and draws it small.
func Shoot(ctx context.Context, program *playback.Program, settings effect.Export) (*Film, error) {
	s := &shoot{program: program, settings: settings, castOf: make([]int, len(program.Effect().Emitters))}
	if err := s.findTiming(ctx); err != nil {
		return nil, err
	}
	// What is asked for outright can be refused before the effect is played.
	asked := framing{size: image.Pt(max(settings.Size.Width, 1), max(settings.Size.Height, 1))}
	if _, err := s.checkSamples(asked.look(settings)); err != nil {
		return nil, err
	}
	s.casts = []cast{{starts: []float64{s.from}, cues: s.releaseCues()}}
	if settings.Seamless {
		s.closeLoop(ctx)
	}
	s.view = newView(program)
	framed, seen, err := s.frame(ctx)
	if err != nil {
		return nil, err
	}
	look := framed.look(settings)
	samples, err := s.checkSamples(look)
	if err != nil {
		return nil, err
	}
	s.judge(ctx, framed, seen)
	return &Film{
		Reel: Reel{
			Count: s.count, Size: framed.size, FPS: settings.FPS, Pivot: framed.pixel(s.pivot()),
			Loops: settings.Seamless || program.Effect().Loop, Premultiplied: settings.Alpha == "premultiplied",
			NewDrawer: func() Drawer { return s.newDrawer(look, nil) }, samples: samples, refused: s.refused,
		},
		Shown: framed.rectangle(), Warnings: s.warnings, Glows: seen.glows && look.Background.A < 255,
	}, cmp.Or(ctx.Err(), s.refused())
}

func (s *shoot) warn(format string, args ...any) {
	s.warnings = append(s.warnings, fmt.Sprintf(format, args...))
}

func (s *shoot) judge(ctx context.Context, framed framing, seen sighting) {
	multiplies := func(e effect.Emitter) bool { return e.Enabled && e.Blend == "multiply" }
	if s.settings.Background.From.A < 255 && slices.ContainsFunc(s.program.Effect().Emitters, multiplies) {
		s.warn("the multiply blend darkens only what is in the picture, not the game behind it; give a background, or use the alpha blend")
	}
	if seen.pixels.Empty() {
		s.warn("nothing is drawn in any frame")
	}
	// A loop that runs off every side, as rain does, is meant to fill the picture.
	if cut := seen.edges(seen.visible); len(cut) > 0 && (len(cut) < 4 || !s.program.Effect().Loop) {
		s.warn("pixels touch the edge of the frame (%s), so the effect is cut off; widen the rectangle, or fit the frame to the pixels", strings.Join(cut, ", "))
	}
	if s.settings.Seamless {
		s.checkSeam(ctx, framed)
	}
}

// newDrawer gives a drawer, which lets prepare, if there is one, see and change each frame first.
func (s *shoot) newDrawer(look look, prepare func(*render.Frame)) Drawer {
	var (
		camera   = s.through(look.window)
		stage    = stage{shoot: s}
		renderer = raster.Renderer{Supersample: look.Supersample}
	)
	return func(ctx context.Context, k int) *image.RGBA {
		frame := stage.frame(ctx, k, camera)
		if ctx.Err() != nil {
			return nil
		}
		canvas := image.NewRGBA(image.Rectangle{Max: look.Size})
		if frame == nil || !s.affords(frame, look.Size.Mul(look.Supersample)) {
			return canvas
		}
		for i := range frame.Batches {
			if batch := &frame.Batches[i]; look.hard {
				batch.Nearest, batch.MaxLevel = true, 0
			}
		}
		if prepare != nil {
			prepare(frame)
		}
		if look.Background != (color.NRGBA{}) {
			draw.Draw(canvas, canvas.Rect, image.NewUniform(look.Background), image.Point{}, draw.Src)
		}
		renderer.Draw(canvas, frame)
		return canvas
	}
}
