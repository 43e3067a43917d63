package gallery

import (
	"slices"

	"github.com/fxeditor/fxeditor/internal/assets/catalogue"
)

// leading are the presets that a newcomer should meet first.
var leading = []string{"campfire", "explosion", "sparkle"}

func builtInNames() []string {
	others := slices.DeleteFunc(catalogue.Names(), func(name string) bool { return slices.Contains(leading, name) })
	return slices.Concat(leading, others)
}
