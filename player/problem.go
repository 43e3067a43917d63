package player

import (
	"errors"
	"strings"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A LoadError is all that is wrong with the content of an effect. Get at it with [errors.As].
type LoadError struct {
	Problems []Problem
}

// Error gives a line for each problem.
func (e *LoadError) Error() string {
	lines := make([]string, len(e.Problems))
	for i, p := range e.Problems {
		lines[i] = p.String()
	}
	return strings.Join(lines, "\n")
}

// A Problem is one thing wrong with an effect.
type Problem struct {
	File string
	// Line and Column count from 1. They are 0 if the problem has no place in the text.
	Line, Column int
	// Key is the setting's whole path, as "emitters[0].lifetime", or "" for the file as a whole.
	Key     string
	Message string
}

// String gives "file:line:column: key: message", less the parts that are unknown.
func (p Problem) String() string { return effect.Problem(p).Error() }

// asLoadError makes a LoadError of problems, and leaves any other error as it is.
func asLoadError(err error) error {
	problems, ok := errors.AsType[effect.Problems](err)
	if !ok {
		return err
	}
	public := &LoadError{Problems: make([]Problem, len(problems))}
	for i, p := range problems {
		public.Problems[i] = Problem(p)
	}
	return public
}
