package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/fxeditor/fxeditor/internal/assets/catalogue"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/base/safefile"
)

func presetsCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "presets",
		Short: "List the ready-made effects, or copy one",
		Long:  "List the ready-made effects, a line each, name first. Any command takes one as preset:NAME.",
		Args:  arguments(),
		RunE:  work(listPresets),
	}
	command.AddCommand(&cobra.Command{
		Use:     "copy NAME DIR",
		Short:   "Copy a preset into a folder, to make it your own",
		Long:    "Write a preset to DIR/NAME.fx.yaml and print that path. DIR is made if need be; no file is overwritten.",
		Example: "  fxeditor presets copy campfire effects",
		Args:    arguments("NAME", "DIR"),
		RunE:    work(copyPreset),
	})
	return command
}

func listPresets(command *cobra.Command, _ []string) error {
	table := tabwriter.NewWriter(command.OutOrStdout(), 0, 0, 2, ' ', 0)
	for _, name := range catalogue.Names() {
		preset, err := ondisk.Open(ondisk.PresetPrefix + name)
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintf(table, "%s\t%s\n", name, preset.File.Effect.Description); err != nil {
			return err
		}
	}
	return table.Flush()
}

func copyPreset(command *cobra.Command, args []string) error {
	name, dir := strings.ToLower(strings.TrimPrefix(args[0], ondisk.PresetPrefix)), filepath.Clean(args[1])
	text, err := catalogue.Read(name)
	if err != nil {
		return err
	}
	path := filepath.Join(dir, name+".fx.yaml")
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s is already there; move it, or choose another folder", path)
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return fmt.Errorf("cannot make the folder %s: %w", dir, err)
	}
	if err := safefile.Write(path, text); err != nil {
		return err
	}
	_, err = fmt.Fprintln(command.OutOrStdout(), path)
	return err
}
