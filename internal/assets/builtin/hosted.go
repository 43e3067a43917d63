//go:build hostassets

package builtin

import (
	"slices"

	"github.com/fxeditor/fxeditor/internal/assets/host"
)

// Names lists the textures in alphabetical order, without the builtin: prefix.
func Names() []string {
	names := host.BuiltinNames()
	slices.Sort(names)
	return names
}

// Texture returns the named texture as a PNG file with straight alpha, if the host has fetched it.
func Texture(name string) (png []byte, ok bool) { return host.BuiltinTexture(name) }
