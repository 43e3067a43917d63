package catalogue

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/presets"
)

const ending = ".fx.yaml"

// Names lists the presets in alphabetical order.
func Names() []string {
	// Glob fails only on a malformed pattern.
	names, _ := fs.Glob(presets.Files(), "*"+ending)
	for i, file := range names {
		names[i] = strings.TrimSuffix(file, ending)
	}
	slices.Sort(names)
	return names
}

// Read gives the text of a preset's effect file.
func Read(name string) ([]byte, error) {
	text, err := fs.ReadFile(presets.Files(), name+ending)
	if err != nil {
		return nil, fmt.Errorf("no preset is called %q; there are: %s", name, strings.Join(Names(), ", "))
	}
	return text, nil
}
