package guids

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/base/utf8text"
)

// Why a guid was not found.
var (
	ErrAbsent       = errors.New("no .meta file in the project has its guid")
	ErrTooManyFiles = fmt.Errorf("no .meta file has its guid among the project's first %d files, the most that are searched", limits.UnityFiles)
)

// An Index has the paths of a project's files by their guids.
type Index struct {
	// paths has several for a guid where a folder has been copied.
	paths map[string][]string
	// cutShort is set if the project has more files than were searched.
	cutShort bool
}

// Of reads the start of every .meta file in a project. It follows no links, so it reads nothing outside.
func Of(within project.Project) *Index { return index(within, limits.UnityFiles) }

func index(within project.Project, mostFiles int) *Index {
	seen := 0
	x := &Index{paths: map[string][]string{}}
	root := within.Root()
	_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return nil //nolint:nilerr // What cannot be listed holds nothing to find.
		}
		seen++
		if seen > mostFiles {
			x.cutShort = true
			return fs.SkipAll
		}
		asset, isMeta := strings.CutSuffix(path, ".meta")
		switch {
		case entry.IsDir() && path != root && IsGenerated(path):
			return fs.SkipDir
		case entry.IsDir() && path != root && (strings.HasPrefix(entry.Name(), ".") || !within.Contains(filepath.Join(path, "file"))):
			return fs.SkipDir
		case isMeta && entry.Type().IsRegular():
			if guid := readGUID(path); guid != "" {
				x.paths[guid] = append(x.paths[guid], asset)
			}
		}
		return nil
	})
	return x
}

// IsGenerated reports whether a folder is one that Unity makes beside Assets. Those are often far larger than it.
func IsGenerated(folder string) bool {
	if !slices.Contains([]string{"Library", "Temp", "Logs", "obj"}, filepath.Base(folder)) {
		return false
	}
	return holdsAssets(filepath.Dir(folder))
}

// InProject reports whether a folder, or one above it, holds an Assets folder.
func InProject(folder string) bool {
	for folder = project.Resolve(folder); !holdsAssets(folder); folder = filepath.Dir(folder) {
		if folder == filepath.Dir(folder) {
			return false
		}
	}
	return true
}

func holdsAssets(folder string) bool {
	info, err := os.Stat(filepath.Join(folder, "Assets"))
	return err == nil && info.IsDir()
}

var guidLine = regexp.MustCompile(`[\r\n]guid: *([0-9a-fA-F]{32})`)

func readGUID(path string) string {
	const enough = 512 // It is on the second line.
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer func() { _ = file.Close() }()                  // Nothing was written.
	start, _ := io.ReadAll(io.LimitReader(file, enough)) // What was read is all there is to go by.
	found := guidLine.FindStringSubmatch("\n" + string(utf8text.Decode(start)))
	if found == nil {
		return ""
	}
	return strings.ToLower(found[1])
}

// Find gives the path of the file with a guid. Of several, it is the nearest to a folder.
func (x *Index) Find(guid, folder string) (path string, err error) {
	best := -1
	for _, candidate := range x.paths[guid] {
		shared := 0
		for shared < min(len(candidate), len(folder)) && candidate[shared] == folder[shared] {
			shared++
		}
		if shared > best {
			best = shared
			path = candidate
		}
	}
	switch {
	case path != "":
		return path, nil
	case x.cutShort:
		return "", ErrTooManyFiles
	}
	return "", ErrAbsent
}
