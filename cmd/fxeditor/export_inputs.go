package main

import (
	"image/color"

	"github.com/fxeditor/fxeditor/export"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// givenInputs reads the input flags for one file, whose parameters say what type each value is.
func (x *exporter) givenInputs(file string) (effect.Inputs, error) {
	if !x.inputs.given() {
		return effect.Inputs{}, nil
	}
	opened, err := ondisk.Open(file)
	if err != nil {
		return effect.Inputs{}, err
	}
	return x.inputs.of(opened.File.Effect)
}

// withInputs lays the flags' inputs over an export's own. A value replaces the one of its name, and triggers
// replace all the saved ones.
func withInputs(settings export.Settings, given effect.Inputs) export.Settings {
	if settings.Inputs == nil {
		settings.Inputs = &export.Inputs{Numbers: map[string]float64{}, Colors: map[string]color.NRGBA{}, Points: map[string][3]float64{}}
	}
	in := settings.Inputs
	given.Set.StoreIn(in.Numbers, in.Colors, in.Points)
	if len(given.Triggers) > 0 {
		in.Triggers = nil
	}
	for _, firing := range given.Triggers {
		in.Triggers = append(in.Triggers, export.Trigger(firing))
	}
	if given.Flip != "" {
		in.FlipX = given.Flip == effect.FlipX
	}
	if given.Quality != "" {
		in.Quality = string(given.Quality)
	}
	if given.Release != nil {
		in.Release = new(given.Release.Min)
	}
	return settings
}

// framedFor mirrors a saved export's rectangle and pivot, if a flag turns the effect the other way round.
func framedFor(settings export.Settings, flip effect.Flip) export.Settings {
	if flip == "" || flip == effect.FlipOf(settings.Inputs != nil && settings.Inputs.FlipX) {
		return settings
	}
	settings.Pivot[0] = 0 - settings.Pivot[0] // Not −0.
	if settings.Rectangle != nil {
		settings.Rectangle = new(*settings.Rectangle)
		settings.Rectangle.X = -settings.Rectangle.X
	}
	return settings
}
