package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/playback"
)

const latestTime float64 = limits.LatestTime

// A moment is the flags that say which playthrough of an effect to look at, and when.
type moment struct {
	time float64
	seed int64
	inputs
}

func (m *moment) addFlags(command *cobra.Command) {
	command.Flags().Float64Var(&m.time, "time", 0, "the time `T`, in seconds")
	command.Flags().Int64Var(&m.seed, "seed", 0, "use the seed `N` in place of the file's")
	m.inputs.addFlags(command)
}

func (m *moment) check(command *cobra.Command) error {
	switch {
	case !command.Flags().Changed("time"):
		return errors.New("--time is missing")
	case !isTime(m.time):
		return fmt.Errorf("--time must be from 0 to %.0f seconds, not %v", latestTime, m.time)
	}
	return m.inputs.check(command)
}

// play gives an instance with the right seed, at time 0, and the recording that it follows.
func (m *moment) play(command *cobra.Command, program *playback.Program) (*playback.Instance, *inputreplay.Recording, error) {
	recording, err := m.recording(program)
	if err != nil {
		return nil, nil, err
	}
	instance := program.Play()
	instance.SetCheckpointBudget(0)
	if command.Flags().Changed("seed") {
		instance.SetSeed(m.seed)
	}
	if !recording.Empty() {
		instance.Follow(recording)
	}
	instance.Seek(0)
	instance.Meter().Allow(limits.SeekWork)
	return instance, recording, nil
}

// reached refuses a time that an instance from play has not got to.
func (m *moment) reached(instance *playback.Instance) error {
	if !instance.Meter().Spent() {
		return nil
	}
	return fmt.Errorf("--time %g is too far into this effect: the limit is the work of %d particle steps", m.time, int64(limits.SeekWork))
}
