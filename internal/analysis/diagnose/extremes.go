package diagnose

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// A parameter at an end of its range may cost more than at its usual value, so such a trial gets extremeWork
// times the usual allowance. Together they get at most allExtremesWork times it.
const extremeWork, allExtremesWork = 2, 10

// WithParameters gives a recording in which some parameters have other values throughout.
func WithParameters(recording *inputreplay.Recording, values []inputreplay.Event) *inputreplay.Recording {
	for _, event := range values {
		recording = recording.Without(inputreplay.SetParameter, event.Name, playback.FromStart).With(event)
	}
	return recording
}

// tryExtremes plays each number parameter at its most and its least, and then all of them at once, each
// at the end that gave more particles. Colours and points have no range.
func (p plan) tryExtremes(ctx context.Context, d *Diagnosis) error {
	ranged := slices.DeleteFunc(slices.Clone(p.program.Effect().Parameters), func(parameter effect.Parameter) bool {
		return parameter.Type != effect.ParameterNumber || parameter.Min == parameter.Max ||
			p.keepsValues && hasEvent(p.given, inputreplay.SetParameter, parameter.Name)
	})
	work := p.work * min(extremeWork, allExtremesWork/float64(2*len(ranged)+1))
	var busiest []inputreplay.Event
	for _, parameter := range ranged {
		var busier inputreplay.Event
		most := -1.0
		for _, end := range []float64{parameter.Max, parameter.Min} {
			event := inputreplay.Event{Step: playback.FromStart, Kind: inputreplay.SetParameter, Name: parameter.Name, Value: playback.Value{Number: end}}
			peak, err := p.tryValues(ctx, d, []inputreplay.Event{event}, work)
			if err != nil {
				return err
			}
			if peak > most {
				busier = event
				most = peak
			}
		}
		busiest = append(busiest, busier)
	}
	if len(busiest) < 2 {
		return nil
	}
	_, err := p.tryValues(ctx, d, busiest, work)
	return err
}

// tryValues adds the cost of one more trial, and the emitters that only it fills. It gives the most
// particles that were alive. Showing nothing is no finding here: a parameter's end often means "off".
func (p plan) tryValues(ctx context.Context, d *Diagnosis, values []inputreplay.Event, work float64) (peak float64, err error) {
	t, err := p.play(ctx, WithParameters(p.given, values), work)
	if err != nil {
		return 0, err
	}
	with := withValues(values)
	d.worst.include(t.usage(), with)
	var found Diagnosis
	for i := range t.records {
		c := t.examine(i, &found)
		if !d.saysFull(c.at) {
			c.overflow()
		}
	}
	for _, f := range found.Findings {
		f.Message += "," + with
		f.Parameters = values
		d.Findings = append(d.Findings, f)
	}
	return t.particles.Most, nil
}

func withValues(values []inputreplay.Event) string {
	const maxNamed = 4
	var words []string
	for _, event := range values[:min(len(values), maxNamed)] {
		words = append(words, fmt.Sprintf("%s at %g", event.Name, event.Value.Number))
	}
	if more := len(values) - maxNamed; more > 0 {
		words = append(words, fmt.Sprintf("%d more at their ends", more))
	}
	return " with " + strings.Join(words, " and ")
}
