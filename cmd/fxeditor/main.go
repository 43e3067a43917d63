package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"
)

const (
	exitDone    = 0
	exitFailure = 1
	exitUsage   = 2
)

// A failure is an error from a command's work. Any other error is about how the command was typed.
type failure struct{ error }

// errReported fails a command that has already said why.
var errReported = errors.New("already reported")

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

func rootCommand() *cobra.Command {
	root := windowCommand()
	root.AddCommand(checkCommand(), describeCommand(), dumpCommand(), renderCommand(), exportCommand(), importCommand(), presetsCommand(), benchCommand())
	root.AddCommand(schemaCommand(), completionCommand())
	addCompletion(root)
	explainUsageErrors(root)
	root.Version = version()
	root.SetVersionTemplate("fxeditor {{.Version}}\n")
	root.SilenceErrors, root.SilenceUsage = true, true
	return root
}

func run(args []string, stdout, stderr io.Writer) int {
	root := rootCommand()
	// Never nil, or cobra would read os.Args.
	root.SetArgs(append([]string{}, args...))
	root.SetOut(stdout)
	root.SetErr(stderr)
	if len(args) > 0 && args[0] == cobra.ShellCompRequestCmd {
		root.SetErr(io.Discard) // PowerShell would show cobra's remarks on each completion.
	}

	command, err := root.ExecuteC()
	failed, isFailure := errors.AsType[failure](err)
	switch {
	case err == nil:
		return exitDone
	case !isFailure:
		command.PrintErrf("%v\nUsage: %s\nRun '%s --help' for more.\n", err, command.UseLine(), command.CommandPath())
		return exitUsage
	case !errors.Is(failed.error, errReported):
		command.PrintErrln(err)
	}
	return exitFailure
}

// work makes a command's body, whose errors are failures.
func work(body func(command *cobra.Command, args []string) error) func(*cobra.Command, []string) error {
	return func(command *cobra.Command, args []string) error {
		if err := body(command, args); err != nil {
			return failure{err}
		}
		return nil
	}
}

// arguments accepts one argument for each name.
func arguments(names ...string) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		switch {
		case len(args) < len(names):
			return fmt.Errorf("%s is missing", names[len(args)])
		case len(args) > len(names):
			return fmt.Errorf("unexpected argument %q", args[len(names)])
		}
		return nil
	}
}

func printJSON[T any](command *cobra.Command, value T) error {
	encoder := json.NewEncoder(command.OutOrStdout())
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// version is the module's, which the go command takes from the tag or commit that it builds.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
