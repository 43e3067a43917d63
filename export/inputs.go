package export

import (
	"image/color"
	"maps"
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Inputs do to the effect what a game would, while its frames are drawn. Writing fails if the effect lacks one.
type Inputs struct {
	// These are the values that parameters have from the start, by name.
	Numbers map[string]float64
	Colors  map[string]color.NRGBA
	Points  map[string][3]float64

	Triggers []Trigger
	// Release is when the hold is released, in seconds. If nil, that is after one pass, or at the last
	// trigger if that is later.
	Release *float64
	// FlipX mirrors the effect, and the camera with it.
	FlipX bool
	// Quality is "low", "medium" or "high". If empty, it is high.
	Quality string
}

// A Trigger is fired at a time, in seconds.
type Trigger struct {
	Name string
	Time float64
}

// inputsOf gives nil for none.
func inputsOf(declared effect.Inputs) *Inputs {
	reduced := declared.Quality != effect.QualityHigh && declared.Quality != ""
	if len(declared.Set) == 0 && !reduced && !declared.IsTimed() && declared.Flip != effect.FlipX {
		return nil
	}
	in := &Inputs{Numbers: map[string]float64{}, Colors: map[string]color.NRGBA{}, Points: map[string][3]float64{}}
	in.FlipX = declared.Flip == effect.FlipX
	if reduced {
		in.Quality = string(declared.Quality)
	}
	declared.Set.StoreIn(in.Numbers, in.Colors, in.Points)
	for _, firing := range declared.Triggers {
		in.Triggers = append(in.Triggers, Trigger(firing))
	}
	if declared.Release != nil {
		in.Release = new(declared.Release.Min)
	}
	return in
}

func (in *Inputs) declared() (declared effect.Inputs) {
	declared.Flip = effect.FlipOf(in != nil && in.FlipX)
	declared.Quality = effect.QualityHigh
	if in == nil {
		return declared
	}
	if in.Quality != "" {
		declared.Quality = effect.Quality(in.Quality)
	}
	for _, name := range slices.Sorted(maps.Keys(in.Numbers)) {
		declared.Set = append(declared.Set, effect.Argument{Name: name, Type: effect.ParameterNumber, Number: effect.Constant(in.Numbers[name])})
	}
	for _, name := range slices.Sorted(maps.Keys(in.Colors)) {
		c := in.Colors[name]
		declared.Set = append(declared.Set, effect.Argument{Name: name, Type: effect.ParameterColor, Color: effect.Color{From: c, To: c}})
	}
	for _, name := range slices.Sorted(maps.Keys(in.Points)) {
		p := in.Points[name]
		point := effect.Vector{X: effect.Constant(p[0]), Y: effect.Constant(p[1]), Z: effect.Constant(p[2])}
		declared.Set = append(declared.Set, effect.Argument{Name: name, Type: effect.ParameterPoint, Point: point})
	}
	for _, trigger := range in.Triggers {
		declared.Triggers = append(declared.Triggers, effect.Firing(trigger))
	}
	if in.Release != nil {
		declared.Release = new(effect.Constant(*in.Release))
	}
	return declared
}
