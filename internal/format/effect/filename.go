package effect

import (
	"path/filepath"
	"strings"
)

// Stem gives a file's name without its ending, of which ".fx" counts as a part.
func Stem(name string) string {
	return strings.TrimSuffix(strings.TrimSuffix(name, filepath.Ext(name)), ".fx")
}
