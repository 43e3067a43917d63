package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/fxeditor/fxeditor/internal/analysis/describe"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
)

func describeCommand() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:     "describe FILE",
		Short:   "List an effect's parameters, triggers and events",
		Long:    "List what a game needs to play an effect: its parameters, triggers and events, and how it ends.",
		Example: "  fxeditor describe preset:magic-projectile",
		Args:    arguments("FILE"),
		RunE: work(func(command *cobra.Command, args []string) error {
			opened, err := ondisk.Open(args[0])
			if err != nil {
				return err
			}
			notes := describe.Of(opened.File.Effect)
			if asJSON {
				return printJSON(command, notes)
			}
			_, err = fmt.Fprintln(command.OutOrStdout(), notes)
			return err
		}),
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return command
}
