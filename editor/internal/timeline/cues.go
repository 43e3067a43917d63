package timeline

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/look"
	"github.com/fxeditor/fxeditor/editor/internal/stage"
	"github.com/fxeditor/fxeditor/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

var cueInks = [...]color.NRGBA{playback.Trigger: look.Accent, playback.Release: look.Text}

// paintCues marks the take's inputs along the foot of the ruler. A recorded drag makes a line.
func (r *ruler) paintCues(s sheet) {
	const foot, reach = rulerHeight - 1, 4.5
	a, step := r.view.axis(), r.stage.Span().Step
	for _, cue := range r.workspace.Take().Cues() {
		if x := a.place(float64(cue.Step) * step); cue.Kind != playback.SetParameter {
			s.fill(cueInks[cue.Kind], fyne.NewPos(x-reach, foot), fyne.NewPos(x, foot-7), fyne.NewPos(x+reach, foot))
		} else if cue.Step != playback.FromStart {
			s.block(look.Warning, x-1, foot-3, 2, 3)
		}
	}
}

// releasedBars ends the bars of a hold where the take leaves it, and adds the outro's.
func releasedBars(held []bar, fx *effect.Effect, e *effect.Emitter, span stage.Span) (bars []bar) {
	if !span.Released || fx.Hold == nil {
		return held
	}
	for _, b := range held {
		if b.from < span.Outro.Start {
			bars = append(bars, bar{b.from, min(b.to, span.Outro.Start)})
		}
	}
	if from, to := max(e.Start, fx.Hold.End), stopOf(fx, e); from < to {
		bars = append(bars, bar{from + span.Outro.Delay, to + span.Outro.Delay})
	}
	return bars
}

// releasedFirings is firingsOf, with the same done for a burst.
func releasedFirings(burst effect.Burst, fx *effect.Effect, e *effect.Emitter, span stage.Span, gap float64) []firing {
	firings := firingsOf(burst, fx, e, span.End, gap)
	if !span.Released || fx.Hold == nil {
		return firings
	}
	const instant = 1e-9
	firings = slices.DeleteFunc(firings, func(f firing) bool { return f.time > span.Outro.Start-instant })
	for _, f := range firingsOf(burst, &effect.Effect{Duration: fx.Duration}, e, fx.Duration, gap) {
		if f.time > fx.Hold.End-instant {
			firings = append(firings, firing{f.time + span.Outro.Delay, f.repeat})
		}
	}
	return firings
}
