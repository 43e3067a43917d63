package effect

import (
	"fmt"
	"strings"

	"github.com/fxeditor/fxeditor/internal/base/limits"
)

// A Problem is one thing wrong with an effect.
type Problem struct {
	File string `json:"file"`
	// Line and Column count from 1. They are 0 if the problem has no place in the text.
	Line   int `json:"line"`
	Column int `json:"column"`
	// Key is the setting's whole path, as "emitters[0].lifetime", or "" for the file as a whole.
	Key     string `json:"key"`
	Message string `json:"message"`
}

// Error gives "file:line:column: key: message", less the parts that are unknown.
func (p Problem) Error() string {
	var parts []string
	if p.Line > 0 {
		parts = append(parts, fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column))
	} else if p.File != "" {
		parts = append(parts, p.File)
	}
	if p.Key != "" {
		parts = append(parts, p.Key)
	}
	return strings.Join(append(parts, p.Message), ": ")
}

// Problems is all that is wrong with an effect. It is the error that [Parse] gives.
type Problems []Problem

// Error gives a line for each problem.
func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.Error()
	}
	return strings.Join(lines, "\n")
}

// Err gives the problems as an error, or nil if there are none.
func (ps Problems) Err() error {
	if len(ps) == 0 {
		return nil
	}
	return ps
}

// full reports whether there are more problems than are reported.
func (ps Problems) full() bool { return len(ps) > limits.Problems }

// capped says, in place of those past the limit, that there are more.
func (ps Problems) capped() Problems {
	if !ps.full() {
		return ps
	}
	next := ps[limits.Problems]
	next.Message = fmt.Sprintf("more problems follow from here on; the limit on those reported is %d", limits.Problems)
	return append(ps[:limits.Problems], next)
}
