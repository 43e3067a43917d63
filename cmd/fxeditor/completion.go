package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/fxeditor/fxeditor/internal/assets/catalogue"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/assets/palette"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer"
)

var shells = []string{"bash", "zsh", "fish", "powershell"}

func completionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "completion SHELL",
		Short: "Print the script with which a shell completes these commands",
		Long: `Print the script with which bash, zsh, fish or powershell completes commands, flags, files and presets.
Put the line for your shell in its start-up file. bash needs the bash-completion package, and zsh compinit.`,
		Example: `  eval "$(fxeditor completion bash)"
  eval "$(fxeditor completion zsh)"
  fxeditor completion fish | source
  fxeditor completion powershell | Out-String | Invoke-Expression`,
		Args: cobra.MatchAll(arguments("SHELL"), func(_ *cobra.Command, args []string) error {
			if !slices.Contains(shells, args[0]) {
				return fmt.Errorf("SHELL must be %s, not %q", decl.OneOf(shells), args[0])
			}
			return nil
		}),
		RunE: work(func(command *cobra.Command, args []string) error {
			return writeCompletion(command.Root(), args[0], command.OutOrStdout())
		}),
	}
}

func writeCompletion(root *cobra.Command, shell string, out io.Writer) error {
	switch shell {
	case "bash":
		return root.GenBashCompletionV2(out, true)
	case "zsh":
		return root.GenZshCompletion(out)
	case "fish":
		return root.GenFishCompletion(out, true)
	}
	return root.GenPowerShellCompletionWithDesc(out)
}

// A completer gives the words that may take the place of what has been typed.
type completer func(typed string) []string

// addCompletion tells a command and those under it what their arguments and flags take.
func addCompletion(command *cobra.Command) {
	command.ValidArgsFunction = func(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		return offer(argumentCompleter(command, len(args)), typed)
	}
	command.Flags().VisitAll(func(flag *pflag.Flag) {
		if flag.NoOptDefVal != "" {
			return
		}
		// This fails only for a flag that already has a completion of its own.
		_ = command.RegisterFlagCompletionFunc(flag.Name, func(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
			return offer(flagCompleter(command.Name(), flag.Name, args), typed)
		})
	})
	for _, under := range command.Commands() {
		addCompletion(under)
	}
}

// argumentCompleter goes by the argument's name in the usage line.
func argumentCompleter(command *cobra.Command, index int) completer {
	usage, _, _ := strings.Cut(strings.NewReplacer("[", "", "]", "", "...", "…").Replace(command.Use), " -")
	names := strings.Fields(usage)[1:]
	if strings.HasSuffix(usage, "…") {
		index = min(index, len(names)-1)
	}
	if index >= len(names) {
		return oneOf(nil)
	}
	switch strings.TrimSuffix(names[index], "…") {
	case "FILE":
		if command.Name() == "import" {
			return pathsEndingIn(importer.Endings()...)
		}
		return effectsAndPresets
	case "DIR":
		return pathsEndingIn()
	case "NAME":
		return oneOf(catalogue.Names())
	case "SHELL":
		return oneOf(shells)
	}
	return oneOf(nil)
}

func flagCompleter(command, flag string, args []string) completer {
	switch command + " --" + flag {
	case "render --output":
		return pathsEndingIn(".png")
	case "import --output":
		return pathsEndingIn(".fx.yaml")
	case "export --output":
		return pathsEndingIn(".png", ".gif", ".apng", ".mp4", ".webm", ".fxpack")
	case "export --palette":
		return pathsEndingIn(palette.Endings...)
	case "export --saved":
		return oneOf(exportNames(args))
	}
	if flag == "flip" || flag == "quality" {
		return oneOf(decl.Of[effect.Inputs]().Field(flag).Choices)
	}
	if command == "export" {
		for _, section := range []*decl.Setting{decl.Of[effect.Export](), decl.Of[effect.Sheet]()} {
			if setting := section.Field(flag); setting != nil {
				return oneOf(setting.Choices)
			}
		}
	}
	return oneOf(nil)
}

// exportNames names the exports in the first file, if it reads.
func exportNames(files []string) (names []string) {
	if len(files) == 0 {
		return nil
	}
	opened, err := ondisk.Open(files[0])
	if err != nil {
		return nil
	}
	for _, saved := range opened.File.Effect.Exports {
		names = append(names, saved.Name)
	}
	return names
}
