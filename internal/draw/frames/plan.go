package frames

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"image/color"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/draw/pixelart"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// A Plan is the frames of one export, with its timing and framing worked out. Any goroutine may use it.
type Plan struct {
	Sequence
	// Parts has the sequence of each of the Layers.
	Parts []Sequence
	// Shown is what the frames show.
	Shown    effect.Rectangle
	Warnings []string
	Settings effect.Export

	// period is the time after which the frames repeat, or 0.
	period float64
	// mutex guards the drawers of Frame and Sprite: one for the whole, and one for each of the Parts.
	mutex     sync.Mutex
	draw      Drawer
	drawParts []Drawer
}

// A planner holds what NewPlan has found out so far. The plan's drawers go on reading it.
type planner struct {
	program  *playback.Program
	settings effect.Export
	seamless bool
	// recording has the settings' inputs, and any release that the planner adds.
	recording *inputreplay.Recording
	timing
	view
	// A frame is made of all the playthroughs. playthroughOf has, for each emitter, the one that shows it.
	playthroughs  []playthrough
	playthroughOf []int
	// fadeFrames is the length of the cross-fade that starts a loop, or 0.
	fadeFrames float64
	// pixelArt is nil if the pixels stay soft.
	pixelArt *pixelart.Style
	warnings []string
	limitMet atomic.Pointer[error]
}

// NewPlan works out the timing and framing that settings ask for. It plays the effect through a
// few times, and draws it small. palette has the colours of the settings' palette, if they name one.
func NewPlan(ctx context.Context, program *playback.Program, settings effect.Export, palette ...color.NRGBA) (*Plan, error) {
	if err := CheckSettings(settings); err != nil {
		return nil, err
	}
	fx := program.Effect()
	if problems := settings.Inputs.Against(fx, "inputs"); len(problems) > 0 {
		return nil, problems
	}
	s := &planner{program: program, settings: settings, seamless: settings.IsSeamless(fx.Loop), playthroughOf: make([]int, len(fx.Emitters))}
	s.recording = s.record()
	if err := s.findTiming(ctx); err != nil {
		return nil, err
	}
	s.warnOfLateTriggers()
	// What is asked for outright can be refused before the effect is played.
	asked := framing{size: image.Pt(max(settings.Size.Width, 1), max(settings.Size.Height, 1))}
	if _, err := s.checkSamples(asked.drawOptions(settings)); err != nil {
		return nil, err
	}
	s.playthroughs = []playthrough{{starts: []float64{s.from}, inputs: s.timedInputs()}}
	if s.seamless {
		s.closeLoop(ctx)
	}
	s.view = newView(program, inputreplay.Of(program, &settings.Inputs))
	framed, seen, err := s.frame(ctx)
	if err == nil && s.jumps(ctx, framed) {
		s.crossFade()
		framed, seen, err = s.frame(ctx)
	}
	if err == nil && (settings.IsPixelArt() || len(palette) > 0) {
		framed, err = s.choosePixelArt(ctx, framed, seen.blending, palette)
	}
	if err != nil {
		return nil, err
	}
	options := framed.drawOptions(settings)
	options.Background = s.background(seen)
	options.Supersample = s.samplesToShow(ctx, options, seen)
	samples, err := s.checkSamples(options)
	if err != nil {
		return nil, err
	}
	plan := &Plan{Shown: framed.rectangle(), Settings: settings}
	if s.seamless || fx.Loop {
		plan.period = s.length
	}
	if settings.Frames > 0 {
		s.spreadFrames(ctx, options, seen.blending)
	} else if s.skipsBlankOpening() && seen.outline != noOutline {
		s.skipBlankOpening(ctx, options)
	}
	plan.Sequence = Sequence{
		Count: s.count, Size: framed.size, FPS: s.rate, Start: s.from + s.lead, Pivot: framed.pixel(s.pivot()),
		Loops: s.seamless || fx.Loop, Premultiplied: settings.Alpha == effect.AlphaPremultiplied, Blend: Normal,
		samples: samples, limitError: s.limitError,
	}
	if s.pixelArt != nil {
		err = s.setPixelArt(ctx, plan, options, seen.blending)
	} else {
		s.warnOfBlankOrCutFrames(ctx, options, seen)
		s.setPictures(plan, options, seen.blending.over(options.Background))
	}
	plan.Warnings = s.warnings
	if err := cmp.Or(err, ctx.Err(), s.limitError()); err != nil {
		return nil, err
	}
	plan.draw = plan.NewDrawer()
	for _, part := range plan.Parts {
		plan.drawParts = append(plan.drawParts, part.NewDrawer())
	}
	return plan, nil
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

// setPictures gives a plan its pictures, and the blends and layers with which they equal the effect.
func (s *planner) setPictures(plan *Plan, options drawOptions, b blending) {
	drawers := func(paint func(*painter) *image.RGBA) func() Drawer {
		return func() Drawer { return s.newDrawer(options, paint) }
	}
	plan.NewDrawer = drawers(b.whole)
	// Only metadata can tell a game of a blend or a layer.
	x := s.settings
	if b.amplifies {
		s.warn("frames cannot hold the multiply blend where a colour past white brightens what is behind it; lower the intensity, or give a solid background")
	}
	if b.subtracts {
		s.warn("frames can hold the subtract blend only as it looks over black and over white, and are too light in between; give a solid background")
	}
	if described := x.Format == effect.FormatSheet && (x.Sheet.JSON || x.Sheet.Godot != effect.GodotNone); !described || x.Alpha != effect.AlphaStraight {
		if b.multiplies {
			s.warn("one picture can hold the multiply blend only as it looks over white; give a solid background, or export a sheet with straight alpha and its JSON")
		}
		return
	}
	if blend, ok := b.single(); ok {
		plan.Blend = blend
		return
	}
	whole := plan.Sequence
	for i, options := range b.layers() {
		part := whole
		part.Blend, part.NewDrawer = options.blend, drawers(options.paint)
		plan.Parts = append(plan.Parts, part)
		plan.Layers = append(plan.Layers, Layer{Suffix: LayerSuffix(i), Blend: options.blend})
	}
}

// LayerSuffix gives what is added to a sheet's name for one of its layers, counting from 0.
func LayerSuffix(index int) string { return fmt.Sprintf(".layer%d", index+1) }

func (s *planner) warn(format string, args ...any) {
	s.warnings = append(s.warnings, fmt.Sprintf(format, args...))
}

// samplesToShow gives the options' Supersample, or more if the whole effect would fall between its pixels.
func (s *planner) samplesToShow(ctx context.Context, options drawOptions, seen probeResult) int {
	if options.hard || seen.outline == noOutline {
		return options.Supersample
	}
	const finest = 8
	for finer := options; finer.Supersample <= finest; finer.Supersample *= 2 {
		if _, err := s.checkSamples(finer); err != nil {
			break
		}
		if _, drawn := s.firstFrameWith(ctx, 1, finer); drawn {
			return finer.Supersample
		}
	}
	return options.Supersample
}

func (s *planner) warnOfBlankOrCutFrames(ctx context.Context, options drawOptions, seen probeResult) {
	drawn := !seen.pixels.Empty()
	if !drawn && seen.outline != noOutline {
		_, drawn = s.firstFrameWith(ctx, 1, options)
	}
	if !drawn {
		s.warn("nothing is drawn in any frame")
	}
	// A loop that runs off every side, as rain does, is meant to fill the picture.
	if cut := seen.edges(seen.visible); len(cut) > 0 && (len(cut) < 4 || !s.program.Effect().Loop) {
		s.warn("pixels touch the edge of the frame (%s), so the effect is cut off; widen the rectangle, or fit the frame to the pixels", strings.Join(cut, ", "))
	}
}
