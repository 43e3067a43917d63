package export

import (
	"errors"

	"github.com/fxeditor/fxeditor/internal/assets/project"
)

// ErrNotChosen is in the refusal of a path that [Options] could name, but an effect may not. An
// effect's own path must end as its format does, and have no hidden name in it. A bundle's must also
// stay in the bundle's folder.
var ErrNotChosen = errors.New("an effect cannot choose that by itself")

// A ConsentError lists what an export may do only if its [Options] allow it. None of it has been done.
// The paths are absolute, with their links resolved.
type ConsentError struct {
	// Reads and Writes lie outside the effect's project. See [Options.AllowOutside].
	Reads, Writes []string
	// Replaces would be replaced or deleted, and are not the effect's own exports. See [Options.AllowReplace].
	Replaces []string
}

// Error gives a line for each file, under a line that says what would be done with it.
func (e *ConsentError) Error() string { return (*project.ConsentError)(e).Error() }

// allows calls one of the functions of [Options], which may be nil.
func allows(allow func(path string) bool, path string) bool { return allow != nil && allow(path) }
