package main

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/suggest"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// inputs are the flags that do to an effect what a game would.
type inputs struct {
	settings, triggers []string
	release            float64
	timed              []timedInput
}

type timedInput struct {
	kind inputreplay.EventKind
	name string
	time float64
}

func (in *inputs) addFlags(command *cobra.Command) {
	command.Flags().StringArrayVar(&in.settings, "set", nil, "give a parameter a value from the start, as `NAME=VALUE`; may be repeated")
	command.Flags().StringArrayVar(&in.triggers, "trigger", nil, "fire a trigger, as `NAME@TIME`; may be repeated")
	command.Flags().Float64Var(&in.release, "release", 0, "release the hold at `TIME` seconds")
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
		in.timed = append(in.timed, timedInput{inputreplay.Trigger, trigger[:at], time})
	}
	if command.Flags().Changed("release") {
		if !isTime(in.release) {
			return fmt.Errorf("--release must be from 0 to %.0f seconds, not %v", latestTime, in.release)
		}
		in.timed = append(in.timed, timedInput{kind: inputreplay.Release, time: in.release})
	}
	return nil
}

func isTime(seconds float64) bool { return seconds >= 0 && seconds <= latestTime }

// recording gives the flags as recorded input. It refuses an input that the effect lacks, which
// would otherwise do nothing unnoticed.
func (in *inputs) recording(program *playback.Program) (*inputreplay.Recording, error) {
	fx, recording := program.Effect(), &inputreplay.Recording{}
	for _, setting := range in.settings {
		at := strings.LastIndex(setting, "=")
		name := setting[:at]
		index := fx.ParameterIndex(name)
		if index < 0 {
			var names []string
			for _, p := range fx.Parameters {
				names = append(names, p.Name)
			}
			return nil, unknown("--set", "parameter", name, names)
		}
		value, err := parseValue(&fx.Parameters[index], setting[at+1:])
		if err != nil {
			return nil, fmt.Errorf("--set: %s %w, not %q", name, err, setting[at+1:])
		}
		recording = recording.With(inputreplay.Event{Step: playback.FromStart, Kind: inputreplay.SetParameter, Name: name, Value: value})
	}
	for _, input := range in.timed {
		switch {
		case input.kind == inputreplay.Release && fx.Hold == nil:
			return nil, errors.New("--release: the effect has no hold")
		case input.kind == inputreplay.Trigger && !slices.Contains(fx.Triggers(), input.name):
			return nil, unknown("--trigger", "trigger", input.name, fx.Triggers())
		}
		recording = recording.With(inputreplay.Event{Step: program.StepAt(input.time), Kind: input.kind, Name: input.name})
	}
	return recording, nil
}

func unknown(flag, kind, name string, known []string) error {
	if len(known) == 0 {
		return fmt.Errorf("%s: the effect has no %ss", flag, kind)
	}
	return fmt.Errorf("%s: the effect has no %s called %q; %s", flag, kind, name, suggest.Hint(name, known))
}

func parseValue(p *effect.Parameter, text string) (playback.Value, error) {
	switch p.Type {
	case effect.ParameterColor:
		if c, ok := parseColor(text); ok {
			return playback.Value{Color: c}, nil
		}
		return playback.Value{}, errors.New("must be a colour such as #ff8040")
	case effect.ParameterPoint:
		if point, ok := parsePoint(text); ok {
			return playback.Value{Point: point}, nil
		}
		return playback.Value{}, errors.New("must be a point, X,Y or X,Y,Z")
	}
	if number, err := strconv.ParseFloat(text, 64); err == nil && number >= p.Min && number <= p.Max {
		return playback.Value{Number: number}, nil
	}
	return playback.Value{}, fmt.Errorf("must be a number from %g to %g", p.Min, p.Max)
}

func parsePoint(text string) (point engine.Vec3, ok bool) {
	parts, axes := strings.Split(text, ","), []*float32{&point.X, &point.Y, &point.Z}
	if len(parts) < 2 || len(parts) > len(axes) {
		return point, false
	}
	for i, part := range parts {
		number, err := strconv.ParseFloat(strings.TrimSpace(part), 32)
		if err != nil || math.IsNaN(number) {
			return point, false
		}
		*axes[i] = float32(number)
	}
	return point, point.Length() <= decl.Largest
}
