package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fxeditor/fxeditor/internal/analysis/diagnose"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func checkCommand() *cobra.Command {
	var asJSON, strict bool
	var budget diagnose.Budget
	var given inputs
	command := &cobra.Command{
		Use:   "check FILE...",
		Short: "List the errors and warnings of effects",
		Long: `List all that is wrong with each effect, as file:line:column: key: problem. A folder stands for
all the effects in it and below it.

An error stops an effect from loading in a game. A warning is something that loads but is unlikely
to be meant, such as a burst that never fires, or an emitter that is full or shows nothing in a trial
run. Each number parameter that --set leaves alone is tried at both ends of its range. The trial fires
each trigger and releases the hold, unless --trigger and --release say when. Going over a budget is an error.`,
		Example: "  fxeditor check --strict effects\n  fxeditor check effects --quality low --max-particles 500",
		Args: func(command *cobra.Command, args []string) error {
			if command.Flags().Changed("max-particles") && budget.Particles < 1 {
				return fmt.Errorf("--max-particles must be at least 1, not %d", budget.Particles)
			}
			if command.Flags().Changed("max-overdraw") && !(budget.Overdraw >= 1) {
				return fmt.Errorf("--max-overdraw must be at least 1, not %g", budget.Overdraw)
			}
			if len(args) == 0 {
				return errors.New("FILE is missing")
			}
			return given.check(command)
		},
		RunE: work(func(command *cobra.Command, args []string) error {
			var reports []diagnose.Report
			for _, arg := range args {
				reports = append(reports, checkAll(command.Context(), arg, budget, &given)...)
			}
			var failed []string
			for _, report := range reports {
				if len(report.Errors) > 0 || strict && len(report.Warnings) > 0 {
					failed = append(failed, report.File)
				}
			}
			show := printReports
			if asJSON {
				show = printJSON
			}
			if err := show(command, reports); err != nil {
				return err
			}
			if !asJSON && len(reports) > 1 && slices.ContainsFunc(args, isFolder) {
				printTotal(command, len(reports), failed)
			}
			if len(failed) > 0 {
				return errReported
			}
			return nil
		}),
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print a JSON list with a report for each file")
	command.Flags().BoolVar(&strict, "strict", false, "fail on warnings too")
	command.Flags().IntVar(&budget.Particles, "max-particles", 0, "fail if more than `N` particles are ever alive at once")
	command.Flags().Float64Var(&budget.Overdraw, "max-overdraw", 0, "fail if the covered pixels ever have more than `X` layers on average")
	given.addFlags(command)
	return command
}

// checkAll checks a file, or each effect below a folder. A folder that cannot be searched gets a report of its own.
func checkAll(ctx context.Context, arg string, budget diagnose.Budget, given *inputs) (reports []diagnose.Report) {
	if !isFolder(arg) {
		return []diagnose.Report{diagnose.CheckWith(arg, budget, given.recording)}
	}
	files, err := effectsBelow(ctx, arg)
	if err != nil {
		return []diagnose.Report{{File: arg, Errors: effect.Problems{{File: arg, Message: err.Error()}}, Warnings: effect.Problems{}, Notes: effect.Problems{}}}
	}
	for _, file := range files {
		reports = append(reports, diagnose.CheckWith(file, budget, given.recording))
	}
	return reports
}

// printTotal names the failures again, as they are easily missed among a folder's reports.
func printTotal(command *cobra.Command, checked int, failed []string) {
	if len(failed) == 0 {
		command.PrintErrf("all %d effects passed\n", checked)
		return
	}
	command.PrintErrf("%d of %d effects failed:\n  %s\n", len(failed), checked, strings.Join(failed, "\n  "))
}

func printReports(command *cobra.Command, reports []diagnose.Report) error {
	for _, report := range reports {
		for _, problem := range report.Errors {
			command.PrintErrln(problem)
		}
		printWarnings(command, report.Warnings)
		for _, note := range report.Notes {
			note.Message = "note: " + note.Message
			command.PrintErrln(note)
		}
		if note := report.Note(); note != "" {
			command.PrintErrln(note)
		}
		if _, err := fmt.Fprintln(command.OutOrStdout(), report.Summary()); err != nil {
			return err
		}
	}
	return nil
}

func printWarnings(command *cobra.Command, warnings effect.Problems) {
	for _, warning := range warnings {
		warning.Message = "warning: " + warning.Message
		command.PrintErrln(warning)
	}
}
