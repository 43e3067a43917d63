package main

import (
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/debug/dump"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/playback"
)

const (
	highestFPS = 1e4
	// frameWork is that of a frame with no step in it.
	frameWork = 20
)

func dumpCommand() *cobra.Command {
	var (
		at      moment
		fps     float64
		summary bool
	)
	command := &cobra.Command{
		Use:   "dump FILE --time T",
		Short: "Print the particles at one time, as JSON",
		Long: `Print every particle of the last step at or before a time, as JSON, with a checksum.

A game that plays the same effect with the same seed has the same checksum at that step.`,
		Example: `  fxeditor dump preset:campfire --time 0.5
  fxeditor dump hit.fx.yaml --time 2 --fps 144 --summary`,
		Args: arguments("FILE"),
		PreRunE: func(command *cobra.Command, _ []string) error {
			if command.Flags().Changed("fps") && !(fps > 0 && fps <= highestFPS) {
				return fmt.Errorf("--fps must be above 0 and at most %.0f, not %v", highestFPS, fps)
			}
			return at.check(command)
		},
		RunE: work(func(command *cobra.Command, args []string) error {
			opened, err := ondisk.Open(args[0])
			if err != nil {
				return err
			}
			// Particles move the same without their textures.
			program, problems := playback.Compile(opened.File.Effect, opened.Assets)
			printWarnings(command, opened.File.Locate(problems))

			instance, recording, err := at.play(command, program)
			if err != nil {
				return err
			}
			if fps > 0 {
				playTo(instance, recording, at.time, fps)
			} else {
				instance.Seek(at.time)
			}
			if err := at.reached(instance); err != nil {
				return err
			}
			return dump.Write(command.OutOrStdout(), instance, !summary)
		}),
	}
	at.addFlags(command)
	command.Flags().Float64Var(&fps, "fps", 0, "get there by playing at `F` frames a second, not by seeking")
	command.Flags().BoolVar(&summary, "summary", false, "leave the particles out")
	return command
}

// playTo plays as a game would, but ends a frame early where an input is due.
func playTo(instance *playback.Instance, recording *inputreplay.Recording, time, fps float64) {
	played := 0.0
	for _, event := range recording.Events() {
		due := float64(event.Step) * instance.Effect().StepLength()
		if event.Step == playback.FromStart || due > time {
			continue
		}
		playFor(instance, due-played, fps)
		played = due
		if event.Kind == inputreplay.Release {
			instance.Release()
		} else {
			instance.Trigger(event.Name)
		}
	}
	playFor(instance, time-played, fps)
}

// playFor plays whole frames, and then the part of one that is left.
func playFor(instance *playback.Instance, time, fps float64) {
	frames := math.Floor(time * fps)
	instance.Meter().Charge(frames * frameWork)
	for frame := 0.0; frame < frames && !instance.Meter().Spent(); frame++ {
		instance.AdvanceAll(1 / fps)
	}
	instance.AdvanceAll(max(time-frames/fps, 0))
}
