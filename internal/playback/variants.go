package playback

import (
	"slices"

	"github.com/fxeditor/fxeditor/render"
)

// WithoutPrewarm gives the same program, but one that starts with no particles from before time 0.
func (p *Program) WithoutPrewarm() *Program {
	cold := *p
	fx := *p.effect
	fx.Prewarm = 0
	cold.effect = &fx
	return &cold
}

// WithMode gives a copy of the program in which an emitter is drawn in a mode of the caller's own.
func (p *Program) WithMode(emitter int, mode *render.Mode) *Program {
	changed := *p
	changed.emitters = slices.Clone(p.emitters)
	e := &changed.emitters[emitter]
	e.appearance = appearance{mode: mode}
	e.fixed.Trail.Points = 0
	e.fixed.Trail.Interval = 0
	e.fixed.Ribbon = false
	changed.shareOptions(e)
	changed.summarizeOnDemand()
	return &changed
}

// WithScrollLoop gives a copy of the program in which an emitter's material scrolls by whole repeats in
// some seconds, and its beams repeat.
func (p *Program) WithScrollLoop(emitter int, seconds float64) *Program {
	looping := func(tracks *render.Tracks) *render.Tracks {
		if tracks != nil {
			tracks = new(*tracks)
			tracks.ScrollLoop = seconds
		}
		return tracks
	}
	changed := *p
	changed.emitters = slices.Clone(p.emitters)
	e := &changed.emitters[emitter]
	if e.style != nil {
		e.style = new(*e.style)
		e.style.Tracks = looping(e.style.Tracks)
	}
	if e.band != nil {
		e.band = new(*e.band)
		e.band.Tracks = looping(e.band.Tracks)
	}
	if e.beam != nil {
		e.beam = new(*e.beam)
		e.beam.Loop = seconds
	}
	return &changed
}
