package frames

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// A Film is a reel of an effect, with what was found out in planning it.
type Film struct {
	Reel
	// Parts has the reel of each of the Layers.
	Parts []Reel
	// Shown is what the frames show.
	Shown    effect.Rectangle
	Warnings []string
	Settings effect.Export

	// mutex guards the drawers of Frame and Sprite: one for the whole, and one for each of the Parts.
	mutex     sync.Mutex
	draw      Drawer
	drawParts []Drawer
}

// A shoot is a film being planned.
type shoot struct {
	program  *playback.Program
	settings effect.Export
	seamless bool
	timing
	view
	// casts are the playings that make up a frame, and castOf tells which shows each emitter.
	casts  []cast
	castOf []int
	// fadeFrames is the length of the cross-fade that starts a loop, or 0.
	fadeFrames float64
	warnings   []string
	refusal    atomic.Pointer[error]
}

// Shoot works out the timing and framing that settings ask for. It plays the effect through a
// few times, and draws it small.
func Shoot(ctx context.Context, program *playback.Program, settings effect.Export) (*Film, error) {
	if err := CheckSettings(settings); err != nil {
		return nil, err
	}
	fx := program.Effect()
	s := &shoot{program: program, settings: settings, seamless: settings.IsSeamless(fx.Loop), castOf: make([]int, len(fx.Emitters))}
	if err := s.findTiming(ctx); err != nil {
		return nil, err
	}
	// What is asked for outright can be refused before the effect is played.
	asked := framing{size: image.Pt(max(settings.Size.Width, 1), max(settings.Size.Height, 1))}
	if _, err := s.checkSamples(asked.look(settings)); err != nil {
		return nil, err
	}
	s.casts = []cast{{starts: []float64{s.from}, cues: s.releaseCues()}}
	if s.seamless {
		s.closeLoop(ctx)
	}
	s.view = newView(program)
	framed, seen, err := s.frame(ctx)
	if err == nil && s.jumps(ctx, framed) {
		s.crossFade()
		framed, seen, err = s.frame(ctx)
	}
	if err != nil {
		return nil, err
	}
	look := framed.look(settings)
	look.Background = s.background(seen)
	look.Supersample = s.samplesToShow(ctx, look, seen)
	samples, err := s.checkSamples(look)
	if err != nil {
		return nil, err
	}
	if s.skipsBlankOpening() && seen.outline != noOutline {
		s.skipBlankOpening(ctx, look)
	}
	s.judge(ctx, look, seen)
	film := &Film{Shown: framed.rectangle(), Settings: settings}
	film.Reel = Reel{
		Count: s.count, Size: framed.size, FPS: s.rate, Start: s.from, Pivot: framed.pixel(s.pivot()),
		Loops: s.seamless || fx.Loop, Premultiplied: settings.Alpha == effect.AlphaPremultiplied, Blend: Normal,
		samples: samples, refused: s.refused,
	}
	s.setPictures(film, look, seen.blending.over(look.Background))
	film.Warnings = s.warnings
	if err := cmp.Or(ctx.Err(), s.refused()); err != nil {
		return nil, err
	}
	film.draw = film.NewDrawer()
	for _, part := range film.Parts {
		film.drawParts = append(film.drawParts, part.NewDrawer())
	}
	return film, nil
}

// CheckSettings says what is wrong with settings, if anything is. Its error is [effect.Problems].
func CheckSettings(settings effect.Export) error {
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

// setPictures gives a film its pictures, and the blends and layers with which they equal the effect.
func (s *shoot) setPictures(film *Film, look look, b blending) {
	drawers := func(paint func(*painter) *image.RGBA) func() Drawer {
		return func() Drawer { return s.newDrawer(look, paint) }
	}
	film.NewDrawer = drawers(b.whole)
	// Only metadata can tell a game of a blend or a layer.
	x := s.settings
	if described := x.Format == effect.FormatSheet && (x.Sheet.JSON || x.Sheet.Godot != effect.GodotNone); !described || x.Alpha != effect.AlphaStraight {
		if b.multiplies {
			s.warn("one picture can hold the multiply blend only as it looks over white; give a solid background, or export a sheet with straight alpha and its JSON")
		}
		return
	}
	if blend, ok := b.single(); ok {
		film.Blend = blend
		return
	}
	whole := film.Reel
	for i, l := range b.layers() {
		part := whole
		part.Blend, part.NewDrawer = l.blend, drawers(l.paint)
		film.Parts = append(film.Parts, part)
		film.Layers = append(film.Layers, Layer{Suffix: LayerSuffix(i), Blend: l.blend})
	}
}

// LayerSuffix gives that of a film's layer, counting from 0.
func LayerSuffix(index int) string { return fmt.Sprintf(".layer%d", index+1) }

func (s *shoot) warn(format string, args ...any) {
	s.warnings = append(s.warnings, fmt.Sprintf(format, args...))
}

// samplesToShow gives the look's Supersample, or more if the whole effect would fall between its pixels.
func (s *shoot) samplesToShow(ctx context.Context, l look, seen sighting) int {
	if l.hard || seen.outline == noOutline {
		return l.Supersample
	}
	const finest = 8
	for finer := l; finer.Supersample <= finest; finer.Supersample *= 2 {
		if _, err := s.checkSamples(finer); err != nil {
			break
		}
		if _, drawn := s.firstFrameWith(ctx, 1, finer); drawn {
			return finer.Supersample
		}
	}
	return l.Supersample
}

func (s *shoot) judge(ctx context.Context, l look, seen sighting) {
	drawn := !seen.pixels.Empty()
	if !drawn && seen.outline != noOutline {
		_, drawn = s.firstFrameWith(ctx, 1, l)
	}
	if !drawn {
		s.warn("nothing is drawn in any frame")
	}
	// A loop that runs off every side, as rain does, is meant to fill the picture.
	if cut := seen.edges(seen.visible); len(cut) > 0 && (len(cut) < 4 || !s.program.Effect().Loop) {
		s.warn("pixels touch the edge of the frame (%s), so the effect is cut off; widen the rectangle, or fit the frame to the pixels", strings.Join(cut, ", "))
	}
}
