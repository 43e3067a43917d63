package timeline

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/model/transform"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// paintInputEvents marks the recorded inputs along the bottom of the ruler. A recorded drag makes a line.
func (r *ruler) paintInputEvents(s painter) {
	const foot = rulerHeight - 1
	a, step := r.view.axis(), r.preview.Span().Step
	for _, event := range r.workspace.Recording().Events() {
		switch x := a.place(float64(event.Step) * step); {
		case event.Kind == inputreplay.Trigger:
			s.fill(style.Accent, fyne.NewPos(x-4.5, foot), fyne.NewPos(x, foot-7), fyne.NewPos(x+4.5, foot))
		case event.Kind == inputreplay.Release: // A flag, so that a trigger at the same step shows too.
			s.fill(style.Text, fyne.NewPos(x, foot-12), fyne.NewPos(x+7, foot-9), fyne.NewPos(x, foot-6))
			s.block(style.Text, x-1, foot-12, 1, 12)
		case event.Step != playback.FromStart:
			s.block(style.Warning, x-1, foot-3, 2, 3)
		}
	}
}

// triggeredFirings is firingsOf for a burst that is timed from each recorded firing of its trigger.
func triggeredFirings(burst effect.Burst, events []inputreplay.Event, span livepreview.Span, gap float64) (firings []firing) {
	for _, event := range events {
		if event.Kind == inputreplay.Trigger && event.Name == burst.Trigger {
			fired := burst
			fired.Time += float64(event.Step) * span.Step
			firings = append(firings, lapFirings(fired, &effect.Effect{}, span.End, span.End, gap)...)
		}
	}
	return firings
}

// waitingLabels explains the tracks that are empty until a trigger is fired.
func (t *tracks) waitingLabels() (labels []label) {
	for _, r := range t.rows() {
		e := &t.workspace.Effect().Emitters[r.emitter]
		trigger := transform.TriggerOf(e)
		fired := slices.ContainsFunc(r.events, func(c inputreplay.Event) bool { return c.Kind == inputreplay.Trigger && c.Name == trigger })
		if trigger != "" && !fired && (!hasBar(e) || !e.IsEmitter()) {
			labels = append(labels, label{"waits for " + trigger, style.TextOff, widgets.Rect{
				Position: fyne.NewPos(t.view.names+style.Gap+2, r.top), Size: fyne.NewSize(r.width-2*style.Gap, r.height),
			}})
		}
	}
	return labels
}

// releasedBars ends the bars of a hold at the recorded release, and adds the outro's.
func releasedBars(held []bar, fx *effect.Effect, e *effect.Emitter, span livepreview.Span) (bars []bar) {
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

// releasedFirings is firingsOf, cut off at the recorded release and with the outro's firings added.
func releasedFirings(burst effect.Burst, fx *effect.Effect, e *effect.Emitter, span livepreview.Span, gap float64) []firing {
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
