//go:build !hostassets

package builtin

import (
	"embed"
	"io/fs"
	"path"
	"slices"
	"strings"
)

//go:embed textures/*.png
var files embed.FS

// Names lists the textures in alphabetical order, without the builtin: prefix.
func Names() []string {
	// Glob fails only on a malformed pattern.
	names, _ := fs.Glob(files, "textures/*.png")
	for i, file := range names {
		names[i] = strings.TrimSuffix(path.Base(file), ".png")
	}
	slices.Sort(names)
	return names
}

// Texture returns the named texture as a PNG file with straight alpha.
func Texture(name string) (png []byte, ok bool) {
	png, err := files.ReadFile("textures/" + name + ".png")
	return png, err == nil
}
