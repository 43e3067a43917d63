package assetlinks

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/assets/decode"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// The endings of the files that an effect can use.
var (
	ImageEndings = decode.ImageEndings
	MeshEndings  = decode.MeshEndings
)

// IsImage reports whether a file is named as an image.
func IsImage(name string) bool { return slices.Contains(ImageEndings, endingOf(name)) }

// IsMesh reports whether a file is named as a mesh.
func IsMesh(name string) bool { return slices.Contains(MeshEndings, endingOf(name)) }

func endingOf(name string) string { return strings.ToLower(filepath.Ext(name)) }

// Named lists the files that an effect names, each once.
func Named(fx *effect.Effect) []string { return assets.Names(fx) }

// ImagesNear gives the paths of the images beside those that fx uses, beside its file, and one
// folder down from there, in that order. file is "" for an effect that has none.
func ImagesNear(fx *effect.Effect, file string) []string {
	const most, mostFolders = 120, 40
	var folders, images []string
	for _, name := range Named(fx) {
		if folder := filepath.Dir(filepath.FromSlash(name)); filepath.IsAbs(folder) {
			folders = append(folders, folder)
		} else if file != "" {
			folders = append(folders, filepath.Join(filepath.Dir(file), folder))
		}
	}
	if file != "" {
		folders = append(folders, filepath.Dir(file))
		folders = append(folders, pathsIn(filepath.Dir(file), os.DirEntry.IsDir)...)
	}
	for i, folder := range folders[:min(len(folders), mostFolders)] {
		if slices.Index(folders, folder) == i && len(images) < most {
			images = append(images, pathsIn(folder, func(e os.DirEntry) bool { return !e.IsDir() && IsImage(e.Name()) })...)
		}
	}
	return images[:min(len(images), most)]
}

func pathsIn(folder string, wanted func(os.DirEntry) bool) (paths []string) {
	entries, _ := os.ReadDir(folder) // A folder that cannot be listed has nothing to offer.
	for _, entry := range entries {
		if wanted(entry) && !strings.HasPrefix(entry.Name(), ".") {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths
}
