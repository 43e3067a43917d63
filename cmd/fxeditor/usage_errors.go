package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/fxeditor/fxeditor/internal/base/suggest"
)

// explainUsageErrors has root and the commands under it say what would be right.
func explainUsageErrors(root *cobra.Command) {
	root.SetFlagErrorFunc(explainFlag)
	root.InitDefaultHelpCmd()
	if help, _, err := root.Find([]string{"help"}); err == nil {
		help.Args = knownTopic
	}
}

var valuesByType = map[string]string{"float64": "a number", "int": "a whole number", "int64": "a whole number", "bool": "true or false"}

func explainFlag(command *cobra.Command, err error) error {
	if bad, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		flag, typed := bad.GetFlag(), suggest.Clip(bad.GetValue())
		if errors.Is(err, strconv.ErrRange) {
			return fmt.Errorf("--%s is out of range: %s has too many digits", flag.Name, typed)
		}
		if values, known := valuesByType[flag.Value.Type()]; known {
			return fmt.Errorf("--%s must be %s, not %q", flag.Name, values, typed)
		}
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var names []string
		command.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, "--"+flag.Name) })
		typed := unknown.GetSpecifiedName()
		if letters := unknown.GetSpecifiedShortnames(); letters != "" { // As in -strict.
			typed, _, _ = strings.Cut(letters, "=")
		}
		return fmt.Errorf("%w; %s", err, suggest.Hint("--"+typed, names))
	}
	return err
}

// knownTopic refuses help on a command that there is not. Words after a whole command are ignored.
func knownTopic(help *cobra.Command, args []string) error {
	found, rest, _ := help.Root().Find(args)
	if len(rest) == 0 || !found.HasSubCommands() {
		return nil
	}
	var names []string
	for _, command := range found.Commands() {
		if command.IsAvailableCommand() {
			names = append(names, command.Name())
		}
	}
	return fmt.Errorf("no command is called %q; %s", suggest.Clip(rest[0]), suggest.Hint(rest[0], names))
}
