package ondisk

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/base/safefile"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A Dependent is an effect file that names something which has been renamed in another.
type Dependent struct {
	// Path is absolute.
	Path string

	found, updated []byte
}

// Dependents lists the effect files in a project that link to or extend the one at path, at any depth, and
// name a row or parameter that is renamed. before is that effect with its old names, so it may have been saved
// already. Files that do not load with it are passed over. The search ends early if ctx is cancelled.
func Dependents(ctx context.Context, path string, before *effect.Effect, renames effect.Renames) (all []Dependent) {
	path = project.Resolve(path)
	oldText := new(effect.File).Bytes(before)
	within := project.Of(filepath.Dir(path))
	_ = filepath.WalkDir(within.Root(), func(file string, entry fs.DirEntry, err error) error { // Only cancelling fails.
		switch {
		case err != nil || file == path || file == within.Root():
		case entry.IsDir():
			if strings.HasPrefix(entry.Name(), ".") || entry.Name() == "node_modules" || !within.Contains(filepath.Join(file, "a")) {
				return fs.SkipDir
			}
		case entry.Type().IsRegular() && strings.HasSuffix(strings.ToLower(file), ".fx.yaml"):
			if d := dependentAt(file, path, oldText, renames); d.updated != nil {
				all = append(all, d)
			}
		}
		return ctx.Err()
	})
	return all
}

func dependentAt(file, renamed string, oldText []byte, renames effect.Renames) Dependent {
	beside := assets.Disk(filepath.Dir(file))
	isRenamed := func(name string) bool { return project.Resolve(beside.DiskPath(name)) == renamed }
	found, err := beside.ReadFile(filepath.Base(file))
	if err != nil {
		return Dependent{}
	}
	parsed, err := effect.ParseLinked(file, found, effect.NewLoader(file, func(name string) ([]byte, error) {
		if isRenamed(name) {
			return oldText, nil
		}
		return beside.ReadFile(name)
	}))
	if err != nil || !parsed.Effect.Links() {
		return Dependent{}
	}
	return Dependent{Path: file, found: found, updated: parsed.WithRenames(func(name string) effect.Renames {
		if isRenamed(name) {
			return renames
		}
		return effect.Renames{}
	})}
}

// Update writes the new names into the file, and changes nothing else in it. It refuses a file that has been
// saved since it was found.
func (d Dependent) Update() error {
	if now, err := os.ReadFile(d.Path); err != nil || !bytes.Equal(now, d.found) {
		return fmt.Errorf("cannot update %s: it has changed in the meantime", d.Path)
	}
	return safefile.Write(d.Path, d.updated)
}
