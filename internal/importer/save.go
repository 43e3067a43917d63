package importer

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/base/safefile"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Save writes the effect to path with its textures beside it, and gives their names there. A texture
// whose name another picture has takes a number. Unless replace is set, a file at path gives
// [fs.ErrExist]. The source is never replaced, and a failure leaves nothing behind.
func (r *Result) Save(path string, replace bool) (textures []string, err error) {
	return r.SaveWith(new(safefile.Copier), path, replace)
}

// SaveWith is [Result.Save] for one of many effects, which share a copier so that no texture is read twice.
func (r *Result) SaveWith(copier *safefile.Copier, path string, replace bool) (textures []string, err error) {
	if old, err := os.Stat(path); err == nil {
		if source, err := os.Stat(r.Source); err == nil && os.SameFile(old, source) {
			return nil, fmt.Errorf("cannot write %s: it is the file being imported; choose another name", path)
		}
		if !replace {
			return nil, fmt.Errorf("cannot write %s: %w", path, fs.ErrExist)
		}
	}
	dir := filepath.Dir(path)
	made := absentFolders(dir)
	defer func() {
		if err != nil && len(made) > 0 {
			copier.Forget()
			for _, name := range slices.Backward(made) {
				_ = os.Remove(name) // The first failure is the one to report.
			}
		}
	}()
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, fmt.Errorf("cannot write %s: %w", path, err)
	}
	names := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(r.Files)) {
		place, isNew, err := copier.Copy(filepath.Join(dir, name), r.Files[name])
		if err != nil {
			return nil, err
		}
		if isNew {
			made = append(made, place)
		}
		names[name] = filepath.Base(place)
		textures = append(textures, names[name])
	}
	placed := r.Effect.WithFiles(func(name string) string { return names[name] })
	if err := ondisk.Save(new(effect.File), path, placed); err != nil {
		return nil, err
	}
	return textures, nil
}

// absentFolders lists those on the way to dir that have yet to be made, outermost first.
func absentFolders(dir string) []string {
	if _, err := os.Lstat(dir); !errors.Is(err, fs.ErrNotExist) || filepath.Dir(dir) == dir {
		return nil
	}
	return append(absentFolders(filepath.Dir(dir)), dir)
}
