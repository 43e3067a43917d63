package draft

import (
	"fmt"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A Source is another tool's file.
type Source struct {
	// Name is its path, for messages.
	Name string
	// Data is its content: UTF-8 with no byte-order mark, unless it is binary.
	Data []byte
	// Files are those around it, named from its folder.
	Files *assets.Set
	// Locate, if set, gives the name in Files of the one that has a Unity guid.
	Locate func(guid string) (name string, err error)
	// Stray is set if it lies in no Unity project.
	Stray bool
}

// Fault gives the error for something that cannot be read. line is 0 and key "" where unknown.
func (s *Source) Fault(line int, key, format string, args ...any) error {
	return effect.Problems{{File: s.Name, Line: line, Column: min(line, 1), Key: key, Message: fmt.Sprintf(format, args...)}}
}
