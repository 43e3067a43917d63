package project

import (
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Consent is the set of files that the user has allowed. The zero Consent allows none. It is immutable.
type Consent struct {
	all   bool
	files map[string]bool
}

// AllowAll gives consent to every file, as a flag does.
func AllowAll() Consent { return Consent{all: true} }

// With gives c with more files allowed. Their paths come from [Resolve], so that a link which is
// pointed elsewhere later is asked about again.
func (c Consent) With(files ...string) Consent {
	more := make(map[string]bool, len(c.files)+len(files))
	maps.Copy(more, c.files)
	for _, file := range files {
		more[file] = true
	}
	return Consent{all: c.all, files: more}
}

// Allows reports whether the user has allowed a file, whose path comes from [Resolve].
func (c Consent) Allows(file string) bool { return c.all || c.files[file] }

// Files lists those that were allowed by name, in order.
func (c Consent) Files() []string { return slices.Sorted(maps.Keys(c.files)) }

// A ConsentError lists what an effect may do only if the user agrees. None of it has been done. Its
// paths come from [Resolve].
type ConsentError struct {
	// Reads and Writes lie outside the project.
	Reads, Writes []string
	// Replaces would be replaced or deleted, and are not the effect's own exports.
	Replaces []string
}

// Add takes in the files of another error.
func (e *ConsentError) Add(other *ConsentError) {
	union := func(a, b []string) []string { return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b)))) }
	e.Reads = union(e.Reads, other.Reads)
	e.Writes = union(e.Writes, other.Writes)
	e.Replaces = union(e.Replaces, other.Replaces)
}

// OrNil gives e as an error, or nil if it lists no file.
func (e *ConsentError) OrNil() error {
	if len(e.Reads)+len(e.Writes)+len(e.Replaces) == 0 {
		return nil
	}
	return e
}

// Error gives a line for each file, under a line that says what would be done with it.
func (e *ConsentError) Error() string {
	var lines []string
	lines = appendList(lines, "it would copy files from outside its project:", e.Reads)
	lines = appendList(lines, "it would write outside its project:", e.Writes)
	lines = appendList(lines, "it would replace or delete files that are not on record as its own exports:", e.Replaces)
	return strings.Join(lines, "\n")
}

var digits = regexp.MustCompile(`\d+`)

// appendList gives one line to a long run of numbered files, such as frames, so that they cannot bury the others.
func appendList(lines []string, heading string, files []string) []string {
	const longestListedRun = 3
	if len(files) > 0 {
		lines = append(lines, heading)
	}
	for len(files) > 0 {
		pattern := digits.ReplaceAllString(files[0], "0")
		run := 1
		for run < len(files) && digits.ReplaceAllString(files[run], "0") == pattern && filepath.Dir(files[run]) == filepath.Dir(files[0]) {
			run++
		}
		if run > longestListedRun {
			lines = append(lines, fmt.Sprintf("  %s to %s (%d files)", printable(files[0]), printable(filepath.Base(files[run-1])), run))
		} else {
			run = 1
			lines = append(lines, "  "+printable(files[0]))
		}
		files = files[run:]
	}
	return lines
}

// printable keeps a file's name from adding lines or terminal codes to a question.
func printable(name string) string {
	if strings.ContainsFunc(name, unicode.IsControl) {
		return strconv.Quote(name)
	}
	return name
}
