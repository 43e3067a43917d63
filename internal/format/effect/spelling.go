package effect

import (
	"reflect"
	"strings"

	"github.com/fxeditor/fxeditor/internal/format/decl"
)

// Spelling gives a setting's value as a file would have it, on one line.
func Spelling(s *decl.Setting, value reflect.Value) string {
	written := writeSetting(s, value)
	written.Block = false
	return strings.TrimSpace(written.String())
}
