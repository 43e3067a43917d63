package filepick

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// entry is a line of a folder's listing.
type entry struct {
	name     string
	isFolder bool
}

// list returns the folders in folder, then the files with one of the endings.
func list(folder string, endings []string) ([]entry, error) {
	found, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no folder %q", filepath.Base(folder))
	}
	var folders, files []entry
	for _, f := range found {
		name := f.Name()
		isFolder := f.IsDir()
		if f.Type()&os.ModeSymlink != 0 {
			info, err := os.Stat(filepath.Join(folder, name))
			isFolder = err == nil && info.IsDir()
		}
		switch {
		case strings.HasPrefix(name, "."):
		case isFolder:
			folders = append(folders, entry{name, true})
		case hasEnding(name, endings):
			files = append(files, entry{name, false})
		}
	}
	byName := func(a, b entry) int { return cmp.Compare(strings.ToLower(a.name), strings.ToLower(b.name)) }
	slices.SortFunc(folders, byName)
	slices.SortFunc(files, byName)
	return append(folders, files...), err
}

func hasEnding(name string, endings []string) bool {
	return slices.ContainsFunc(endings, func(ending string) bool {
		return strings.HasSuffix(strings.ToLower(name), ending)
	})
}

// target is what a typed name turns out to be.
type target struct {
	path             string
	isFolder, exists bool
}

// resolve looks up a name typed while folder is on show.
func resolve(request Request, folder, name string) (target, error) {
	path := absolute(folder, name)
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return target{path: path, isFolder: true, exists: true}, nil
	}
	if request.Saving && !hasEnding(path, request.Endings) {
		path += request.Endings[0]
	}
	if _, err := os.Stat(path); err == nil {
		return target{path: path, exists: true}, nil
	}
	if !request.Saving {
		return target{}, fmt.Errorf("there is no file %s", path)
	}
	if info, err := os.Stat(filepath.Dir(path)); err != nil || !info.IsDir() {
		return target{}, fmt.Errorf("there is no folder %s", filepath.Dir(path))
	}
	return target{path: path}, nil
}

// makeFolder makes a folder in parent, and leaves whatever has that name alone.
func makeFolder(parent, name string) error {
	if strings.TrimSpace(name) == "" || strings.ContainsAny(name, `/\`) {
		return errors.New("a folder needs a name, without slashes")
	}
	err := os.Mkdir(filepath.Join(parent, name), 0o777)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot make %s: %w", name, failure.Err)
	}
	return err
}

func absolute(folder, name string) string {
	if rest, found := strings.CutPrefix(name, "~"); found && (rest == "" || os.IsPathSeparator(rest[0])) {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(folder, name)
}
