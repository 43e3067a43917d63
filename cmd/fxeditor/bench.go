package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/fxeditor/fxeditor/internal/analysis/bench"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
)

func benchCommand() *cobra.Command {
	var asJSON bool
	var workers int
	command := &cobra.Command{
		Use:   "bench FILE",
		Short: "Measure what an effect costs a game",
		Long: `Loop an effect until it is steady, then time its steps and the filling of its draw buffers.

Times are for each live particle, and are the median of several rounds. Nothing is drawn.`,
		Example: "  fxeditor bench preset:campfire --workers 1 --json",
		Args:    arguments("FILE"),
		PreRunE: func(command *cobra.Command, _ []string) error {
			if command.Flags().Changed("workers") && workers < 1 {
				return fmt.Errorf("--workers must be at least 1, not %d", workers)
			}
			return nil
		},
		RunE: work(func(command *cobra.Command, args []string) error {
			opened, err := ondisk.Open(args[0])
			if err != nil {
				return err
			}
			result, err := bench.Measure(opened.File.Effect, opened.Assets, workers)
			if err != nil {
				return fmt.Errorf("%s: %w", args[0], err)
			}
			if !result.Steady {
				command.PrintErrln(args[0] + ": note: too heavy to play until it is steady, so it was measured sooner")
			}
			if asJSON {
				return printJSON(command, result)
			}
			_, err = fmt.Fprint(command.OutOrStdout(), result)
			return err
		}),
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print the figures as JSON")
	command.Flags().IntVar(&workers, "workers", 0, "share large work among `N` workers (default: one a core, up to 8)")
	return command
}
