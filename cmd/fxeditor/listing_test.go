package main

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

var recordListing = flag.Bool("record-listing", false, "add new commands, flags and JSON keys to the listings in api/")

const listingFile = "../../api/commands.txt"

// listing has a line for each promise that a command and those under it make to a script.
func listing(command *cobra.Command) (lines []string) {
	command.InitDefaultHelpFlag()
	command.InitDefaultVersionFlag()
	path := command.CommandPath()
	lines = append(lines, path)
	for _, alias := range command.Aliases {
		lines = append(lines, fmt.Sprintf("%s (also called %s)", path, alias))
	}
	describe := func(f *pflag.Flag) {
		line := fmt.Sprintf("%s --%s %s, default %q", path, f.Name, f.Value.Type(), f.DefValue)
		if f.NoOptDefVal != "" && f.Value.Type() != "bool" {
			line += fmt.Sprintf(", alone %q", f.NoOptDefVal)
		}
		if f.Annotations[cobra.BashCompOneRequiredFlag] != nil {
			line += ", required"
		}
		lines = append(lines, line)
		if f.Shorthand != "" {
			lines = append(lines, fmt.Sprintf("%s -%s is --%s", path, f.Shorthand, f.Name))
		}
	}
	command.LocalFlags().VisitAll(describe)
	command.InheritedFlags().VisitAll(describe)
	for _, under := range command.Commands() {
		lines = append(lines, listing(under)...)
	}
	return lines
}

func TestCommandsAndFlagsAreThoseListed(t *testing.T) {
	root := rootCommand()
	root.InitDefaultHelpCmd()
	present, recorded := listing(root), readListing(t, listingFile)
	for _, line := range present {
		if !slices.Contains(recorded, line) && strings.HasSuffix(line, ", required") && slices.Contains(recorded, strings.Split(line, " --")[0]+" -h is --help") {
			t.Errorf("a new flag that is required would break scripts: %s", line)
		}
	}
	holdToListing(t, listingFile, present)
}

func readListing(t *testing.T, file string) []string {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		t.Fatal(err)
	}
	return strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
}

// holdToListing refuses a line that has gone, and a new one unless it is being recorded.
func holdToListing(t *testing.T, file string, present []string) {
	t.Helper()
	recorded := readListing(t, file)
	for _, line := range recorded {
		if !slices.Contains(present, line) {
			t.Errorf("this is frozen, but is changed or gone: %s", line)
		}
	}
	for _, line := range present {
		if !slices.Contains(recorded, line) && !*recordListing {
			t.Errorf("this is new; if it is to be kept for ever, run make api-record: %s", line)
		}
	}
	if *recordListing && !t.Failed() {
		if err := os.WriteFile(file, []byte(strings.Join(present, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}
