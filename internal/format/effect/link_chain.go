package effect

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A chainError is a problem in a linked file, with the way to it. It reads as one line.
type chainError struct {
	// links has the file and line of each link that was followed, outermost first.
	links []string
	cause Problem
}

func (e *chainError) Error() string {
	return "in " + chainText(append(slices.Clip(e.links), e.cause.Error()))
}

// chained gives one of a linked file's problems. That of a link which failed comes first, as others may follow from it.
func chained(problems Problems, failed error) *chainError {
	at := slices.IndexFunc(problems, func(p Problem) bool { return failed != nil && p.Message == failed.Error() })
	if inner, ok := errors.AsType[*chainError](failed); ok && at >= 0 {
		link := fmt.Sprintf("%s:%d", problems[at].File, problems[at].Line)
		return &chainError{links: append([]string{link}, inner.links...), cause: inner.cause}
	}
	return &chainError{cause: problems[max(at, 0)]}
}

// chainText joins files with arrows, and leaves out the middle of a long chain.
func chainText(files []string) string {
	const eachEnd = 3
	if hidden := len(files) - 2*eachEnd; hidden > 1 {
		files = slices.Concat(files[:eachEnd], []string{fmt.Sprintf("(%d more)", hidden)}, files[eachEnd+hidden:])
	}
	return strings.Join(files, " → ")
}
