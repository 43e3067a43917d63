package assetlinks

import (
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"github.com/fxeditor/fxeditor/internal/assets/project"
)

// Namesakes gives the paths of the files that are called as a lost one was, in the project of the effect at
// file. In a huge project it gives up early, since the user is waiting.
func Namesakes(lost, file string) (paths []string) {
	const most, mostEntries = 10, 50_000
	if file == "" {
		return nil
	}
	folder := filepath.Dir(file)
	within, resolved := project.Of(folder), project.Resolve(folder)
	seen := 0
	_ = filepath.WalkDir(within.Root(), func(at string, entry fs.DirEntry, err error) error { // What cannot be read is passed over.
		seen++
		switch {
		case seen > mostEntries || len(paths) == most:
			return fs.SkipAll
		case err != nil || at == within.Root():
		case entry.IsDir():
			if strings.HasPrefix(entry.Name(), ".") || entry.Name() == "node_modules" || !within.Contains(filepath.Join(at, "a")) {
				return fs.SkipDir
			}
		case entry.Type().IsRegular() && strings.EqualFold(entry.Name(), path.Base(lost)):
			// The project's root has its links resolved, and the effect's path may not.
			if fromEffect, err := filepath.Rel(resolved, at); err == nil {
				paths = append(paths, filepath.Join(folder, fromEffect))
			}
		}
		return nil
	})
	return paths
}
