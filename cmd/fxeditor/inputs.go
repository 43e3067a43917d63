package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// inputs are the flags that do to an effect what a game would.
type inputs struct {
	settings, triggers []string
	release            float64
	flip, quality      string
	// timed has the triggers, the release and any flip, once they have been checked.
	timed effect.Inputs
}

func (in *inputs) addFlags(command *cobra.Command) {
	command.Flags().StringArrayVar(&in.settings, "set", nil, "give a parameter a value from the start, as `NAME=VALUE`; may be repeated")
	command.Flags().StringArrayVar(&in.triggers, "trigger", nil, "fire a trigger, as `NAME@TIME`; may be repeated")
	command.Flags().Float64Var(&in.release, "release", 0, "release the hold at `TIME` seconds")
	command.Flags().StringVar(&in.flip, "flip", "", "mirror the effect along an `AXIS`: x or none")
	command.Flags().StringVar(&in.quality, "quality", "", "play at the quality `LEVEL`: low, medium or high")
}

// check finds what is wrong whatever the effect is.
func (in *inputs) check(command *cobra.Command) error {
	for _, setting := range in.settings {
		if strings.LastIndex(setting, "=") < 1 {
			return fmt.Errorf("--set must be NAME=VALUE, such as charge=0.5, not %q", setting)
		}
	}
	for _, trigger := range in.triggers {
		at := strings.LastIndex(trigger, "@")
		time, err := strconv.ParseFloat(trigger[at+1:], 64)
		if at < 1 || err != nil || !isTime(time) {
			return fmt.Errorf("--trigger must be NAME@TIME with a time from 0 to %.0f seconds, such as impact@1.5, not %q", latestTime, trigger)
		}
		in.timed.Triggers = append(in.timed.Triggers, effect.Firing{Name: trigger[:at], Time: time})
	}
	in.timed.Flip = effect.Flip(in.flip)
	if command.Flags().Changed("flip") && in.timed.Flip != effect.FlipX && in.timed.Flip != effect.FlipNone {
		return fmt.Errorf("--flip must be x or none, not %q", in.flip)
	}
	if command.Flags().Changed("quality") && effect.Quality(in.quality).Level() < 0 {
		return fmt.Errorf("--quality must be low, medium or high, not %q", in.quality)
	}
	if command.Flags().Changed("release") {
		if !isTime(in.release) {
			return fmt.Errorf("--release must be from 0 to %.0f seconds, not %v", latestTime, in.release)
		}
		in.timed.Release = new(effect.Constant(in.release))
	}
	return nil
}

func isTime(seconds float64) bool { return seconds >= 0 && seconds <= latestTime }

func (in *inputs) given() bool {
	return len(in.settings) > 0 || in.timed.IsTimed() || in.flip != "" || in.quality != ""
}

// of gives the flags as inputs to an effect. It refuses one that the effect lacks, which would
// otherwise do nothing unnoticed.
func (in *inputs) of(fx *effect.Effect) (effect.Inputs, error) {
	all := in.timed
	all.Quality = effect.Quality(in.quality)
	for _, setting := range in.settings {
		at := strings.LastIndex(setting, "=")
		name := setting[:at]
		index := fx.ParameterIndex(name)
		if index < 0 {
			return all, errors.New("--set: " + effect.Lacks("parameter", name, fx.ParameterNames()))
		}
		value, err := parseValue(fx.Parameters[index], setting[at+1:])
		if err != nil {
			return all, fmt.Errorf("--set: %s %w, not %q", name, err, setting[at+1:])
		}
		all.Set = all.Set.With(value)
	}
	triggers := fx.Triggers()
	for _, firing := range all.Triggers {
		if !slices.Contains(triggers, firing.Name) {
			return all, errors.New("--trigger: " + effect.Lacks("trigger", firing.Name, triggers))
		}
	}
	if all.Release != nil && fx.Holding() == nil {
		return all, errors.New("--release: the effect has no hold")
	}
	return all, nil
}

// recording gives the flags as recorded input.
func (in *inputs) recording(program *playback.Program) (*inputreplay.Recording, error) {
	all, err := in.of(program.Effect())
	if err != nil {
		return nil, err
	}
	return inputreplay.Of(program, &all), nil
}

func parseValue(p effect.Parameter, text string) (effect.Argument, error) {
	var ok bool
	var want string
	switch p.Type {
	case effect.ParameterColor:
		p.Color.From, ok = parseColor(text)
		p.Color.To = p.Color.From
		want = "a colour such as #ff8040"
	case effect.ParameterPoint:
		p.Point, ok = parsePoint(text)
		want = "a point, X,Y or X,Y,Z"
	default:
		number, err := strconv.ParseFloat(text, 64)
		p.Value = number
		ok = err == nil && number >= p.Min && number <= p.Max
		want = fmt.Sprintf("a number from %g to %g", p.Min, p.Max)
	}
	if !ok {
		return effect.Argument{}, errors.New("must be " + want)
	}
	return effect.ArgumentOf(p), nil
}

func parsePoint(text string) (point effect.Vector, ok bool) {
	n := append(parseNumbers(text), 0)
	if len(n) != 3 && len(n) != 4 {
		return point, false
	}
	length := engine.Vec3{X: float32(n[0]), Y: float32(n[1]), Z: float32(n[2])}.Length()
	return effect.Vector{X: effect.Constant(n[0]), Y: effect.Constant(n[1]), Z: effect.Constant(n[2])}, length <= decl.Largest
}
