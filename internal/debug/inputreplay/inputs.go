package inputreplay

import (
	"strconv"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// Of gives inputs as a recording for a program. Each comes after the last step at or before its time.
func Of(p *playback.Program, inputs *effect.Inputs) *Recording {
	r := new(Recording).WithFlip(playback.FromStart, inputs.Flip == effect.FlipX)
	for _, a := range inputs.Set {
		value := playback.DefaultValue(&effect.Parameter{Value: a.Number.Min, Color: a.Color, Point: a.Point})
		r = r.With(Event{Step: playback.FromStart, Kind: SetParameter, Name: a.Name, Value: value})
	}
	for _, firing := range inputs.Triggers {
		r = r.With(Event{Step: p.StepAt(firing.Time), Kind: Trigger, Name: firing.Name})
	}
	if inputs.Release != nil {
		r = r.With(Event{Step: p.StepAt(inputs.Release.Min), Kind: Release})
	}
	return r.AtQuality(inputs.Quality)
}

// Inputs gives as much of a recording as an export can hold: its quality, its triggers, its first release, and at a step
// its flip and the parameters that differ from their own values.
func (r *Recording) Inputs(fx *effect.Effect, step int64) (inputs effect.Inputs) {
	inputs.Quality = r.Quality()
	inputs.Flip = effect.FlipOf(r.FlippedAt(step))
	for _, p := range fx.Parameters {
		own := effect.ArgumentOf(withValue(p, playback.DefaultValue(&p)))
		if a := effect.ArgumentOf(withValue(p, r.ValueAt(&p, step))); a != own {
			inputs.Set = append(inputs.Set, a)
		}
	}
	for _, event := range r.events {
		time := shortTimeIn(event.Step, fx.StepLength())
		if event.Kind == Trigger {
			inputs.Triggers = append(inputs.Triggers, effect.Firing{Name: event.Name, Time: time})
		} else if event.Kind == Release && inputs.Release == nil {
			inputs.Release = new(effect.Constant(time))
		}
	}
	return inputs
}

func withValue(p effect.Parameter, v playback.Value) effect.Parameter {
	axis := func(x float32) effect.Number { return effect.Constant(rounded(float64(x), 'g', -1, 32)) }
	p.Value = v.Number
	p.Color = effect.Color{From: v.Color, To: v.Color}
	p.Point = effect.Vector{X: axis(v.Point.X), Y: axis(v.Point.Y), Z: axis(v.Point.Z)}
	return p
}

// shortTimeIn gives a time with few decimals that falls in a step.
func shortTimeIn(step int64, length float64) float64 {
	start := float64(float64(step) * length)
	for decimals := range 9 {
		for _, near := range [...]float64{start, start + float64(length/2)} {
			time := rounded(near, 'f', decimals, 64)
			if late := (time - start) / length; late > -playback.StepTolerance/2 && late < 0.99 {
				return time
			}
		}
	}
	return start
}

// rounded gives the number that another is written as.
func rounded(x float64, format byte, digits, bits int) float64 {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, format, digits, bits), 64) // It reads all that it writes.
	return x
}
