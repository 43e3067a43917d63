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

// sheets lists the animated textures, with their columns and rows.
var sheets = map[string][2]int{
	"coin":      {8, 1},
	"explosion": {4, 4},
	"flame":     {4, 4},
	"smoke":     {4, 4},
}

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

// Grid tells how the named texture is cut into frames: 1 by 1 unless it is
// an animated sheet.
func Grid(name string) (columns, rows int) {
	if grid, ok := sheets[name]; ok {
		return grid[0], grid[1]
	}
	return 1, 1
}
