package crash

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"sync/atomic"

	"github.com/fxeditor/fxeditor/internal/base/panics"
)

// A Fault is a failure that the user did not cause.
type Fault struct {
	// Doing is what failed, such as "Drawing the effect".
	Doing string
	// Cause's first line is for the user, and the whole for the log.
	Cause error
	// Outcome, if set, is a sentence on how the editor goes on.
	Outcome string
}

// Error says what happened, in one line.
func (f Fault) Error() string {
	cause, _, _ := strings.Cut(f.Cause.Error(), "\n")
	return fmt.Sprintf("%s failed: %s", f.Doing, cause)
}

func (f Fault) details() string {
	_, rest, _ := strings.Cut(f.Cause.Error(), "\n")
	return f.Error() + "\n" + rest
}

var handler atomic.Pointer[func(Fault)]

// Handle sets the function that receives each fault, on the goroutine where it happened. With nil, the
// default, a panic is raised again, so that no test hides one.
func Handle(handle func(Fault)) { handler.Store(&handle) }

// Report passes a fault to the handler. It may wait for the disk.
func Report(f Fault) {
	if handle := handler.Load(); handle != nil && *handle != nil {
		(*handle)(f)
	} else if caught, ok := errors.AsType[*panics.Panic](f.Cause); ok {
		panic(caught)
	} else {
		fmt.Fprintln(os.Stderr, f.details())
	}
}

// Guard does work. If that panics, it reports a Fault, and returns it.
func Guard(doing string, work func()) error {
	if caught := panics.Catch(work); caught != nil {
		f := Fault{Doing: doing, Cause: caught}
		Report(f)
		return f
	}
	return nil
}

// Go does work on a new goroutine, under Guard.
func Go(doing string, work func()) {
	go func() { _ = Guard(doing, work) }() // It has been reported.
}
