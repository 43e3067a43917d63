package importer

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/fxeditor/fxeditor/internal/effect"
	"github.com/fxeditor/fxeditor/internal/safefile"
)

// Save writes the effect to path with its textures beside it, and gives their names there. A texture
// whose name another picture has takes a number. Unless replace is set, a file at path gives
// [fs.ErrExist]. The source is never replaced, and a failure leaves nothing behind.
func (r *Result) Save(path string, replace bool) (textures []string, err error) {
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
		if err != nil {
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
		place, there := placeFor(dir, name, r.Files[name])
		if !there {
			if err := safefile.Write(place, r.Files[name]); err != nil {
				return nil, err
			}
			made = append(made, place)
		}
		names[name] = filepath.Base(place)
		textures = append(textures, names[name])
	}
	placed := r.Effect.WithFiles(func(name string) string { return names[name] })
	if err := new(effect.File).Save(path, placed); err != nil {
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

// placeFor gives the first of NAME, NAME-2 and so on that is free in dir, or has this content already.
func placeFor(dir, name string, content []byte) (place string, there bool) {
	ending := filepath.Ext(name)
	place = filepath.Join(dir, name)
	for n := 2; ; n++ {
		if _, err := os.Lstat(place); err != nil {
			return place, false
		}
		if info, err := os.Stat(place); err == nil && info.Size() == int64(len(content)) {
			if old, err := os.ReadFile(place); err == nil && bytes.Equal(old, content) {
				return place, true
			}
		}
		place = filepath.Join(dir, strings.TrimSuffix(name, ending)+"-"+strconv.Itoa(n)+ending)
	}
}
