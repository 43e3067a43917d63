package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fxeditor/fxeditor/export"
	"github.com/fxeditor/fxeditor/internal/source"
)

const bundleFormat = "fxpack"

func exportCommand() *cobra.Command {
	var out, format string
	command := &cobra.Command{
		Use:   "export FILE -o OUT",
		Short: "Write an effect as a bundle for a game",
		Long: `Write an effect in the format that OUT's ending or --format names.

  fxpack   a bundle: the effect with a copy of every texture it uses`,
		Example: "  fxeditor export campfire.fx.yaml -o game/effects/campfire.fxpack",
		Args:    arguments("FILE"),
		PreRunE: func(*cobra.Command, []string) error {
			chosen := cmp.Or(format, strings.TrimPrefix(filepath.Ext(out), "."))
			switch {
			case out == "":
				return errors.New("-o OUT is missing")
			case strings.EqualFold(chosen, bundleFormat):
				return nil
			case format != "":
				return fmt.Errorf("--format must be %s, not %q", bundleFormat, format)
			}
			return fmt.Errorf("the ending of %q names no format; end it in .%s, or give --format", out, bundleFormat)
		},
		RunE: work(func(_ *cobra.Command, args []string) error {
			opened, err := source.Open(args[0])
			if err != nil {
				return err
			}
			if opened.Kind == source.EffectFile && sameFile(opened.Path, out) {
				return fmt.Errorf("cannot export over %s, the effect itself; choose another name", out)
			}
			return export.Bundle(out, opened.File, opened.File.Effect, opened.Assets)
		}),
	}
	command.Flags().StringVarP(&out, "output", "o", "", "write to `OUT`")
	command.Flags().StringVar(&format, "format", "", "the `FORMAT`, where OUT's ending does not tell: "+bundleFormat)
	return command
}

func sameFile(a, b string) bool {
	first, err := os.Stat(a)
	second, alsoErr := os.Stat(b)
	return err == nil && alsoErr == nil && os.SameFile(first, second)
}
