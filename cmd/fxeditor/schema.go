package main

import (
	"github.com/spf13/cobra"

	"github.com/fxeditor/fxeditor/internal/format/schema"
)

func schemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "schema",
		Short: "Print the JSON Schema of effect files, for text editors",
		Long: `Print the JSON Schema (draft-07) of effect files. With it, an editor that has the YAML language
server completes keys and choices, shows their help, and marks mistakes. Start an effect with:

  # yaml-language-server: $schema=fx.schema.json`,
		Example: "  fxeditor schema > fx.schema.json",
		Args:    arguments(),
		RunE: work(func(command *cobra.Command, _ []string) error {
			text, err := schema.Schema()
			if err == nil {
				_, err = command.OutOrStdout().Write(text)
			}
			return err
		}),
	}
}
