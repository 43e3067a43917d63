package presets

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"
)

const ending = ".fx.yaml"

//go:embed *.fx.yaml
var files embed.FS

// Names lists the presets in alphabetical order.
func Names() []string {
	// Glob fails only on a malformed pattern.
	names, _ := fs.Glob(files, "*"+ending)
	for i, file := range names {
		names[i] = strings.TrimSuffix(file, ending)
	}
	slices.Sort(names)
	return names
}

// Read returns the text of the named preset's effect file.
func Read(name string) ([]byte, error) {
	text, err := files.ReadFile(name + ending)
	if err != nil {
		return nil, fmt.Errorf("no preset is called %q; there are: %s", name, strings.Join(Names(), ", "))
	}
	return text, nil
}
