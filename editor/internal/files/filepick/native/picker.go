package native

import (
	"context"
	"errors"
	"strings"
)

// Request says what is to be picked.
type Request struct {
	Title   string
	Folder  string   // absolute
	Name    string   // the name to suggest
	Endings []string // of the files listed, in lower case; "" stands for all
	// Saving allows a new name, and asks before a file that exists is picked.
	Saving bool
	// Owner is the HWND that the picker stays in front of, on Windows.
	Owner uintptr
}

// ErrCancelled says that the user picked nothing.
var ErrCancelled = errors.New("cancelled")

// Picker is the desktop's file picker.
type Picker struct {
	// Pick waits for the user, and returns the path as it was chosen or typed.
	Pick func(context.Context, Request) (string, error)
	// Closable says that the end of Pick's context closes the picker.
	Closable bool
}

// kinds names the files that are listed, or is "" if all are.
func (r Request) kinds() string { return strings.Join(r.Endings, ", ") }
