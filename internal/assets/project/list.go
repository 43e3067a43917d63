package project

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/base/fserror"
)

// MostNames is how many files and folders a listing looks at, so that a vast folder does no harm.
const MostNames = 100_000

// ErrTooLarge is the error of a listing that stopped at [MostNames].
var ErrTooLarge = fmt.Errorf("it holds more than %d files and folders; choose one inside it", MostNames)

// EffectEnding ends the name of an effect's file.
const EffectEnding = ".fx.yaml"

// IsEffectName reports whether a file is named as an effect.
func IsEffectName(name string) bool { return strings.HasSuffix(strings.ToLower(name), EffectEnding) }

// List is [ListBelow] for the project's files.
func (p Project) List(ctx context.Context, wanted func(name string) bool) ([]string, error) {
	if p.root == "" {
		return nil, nil
	}
	return list(ctx, p.root, !p.flat, MostNames, wanted)
}

// ListBelow gives the wanted files in a folder and all below it, in order. It leaves out hidden names and
// other tools' caches, and follows no link to a folder. With an error it still gives what it found,
// which is the files nearest the top.
func ListBelow(ctx context.Context, folder string, wanted func(name string) bool) ([]string, error) {
	return list(ctx, folder, true, MostNames, wanted)
}

func list(ctx context.Context, root string, deep bool, namesLeft int, wanted func(name string) bool) (files []string, err error) {
	var failures []error
	for queue := []string{root}; len(queue) > 0 && namesLeft >= 0 && ctx.Err() == nil; queue = queue[1:] {
		entries, err := readNames(queue[0], namesLeft+1)
		if err != nil {
			failures = append(failures, fmt.Errorf("cannot list %s: %w", queue[0], fserror.Reason(err)))
		}
		namesLeft -= len(entries)
		for _, entry := range entries {
			switch name := entry.Name(); {
			case strings.HasPrefix(name, "."):
			case !entry.IsDir():
				if wanted(name) {
					files = append(files, filepath.Join(queue[0], name))
				}
			case deep && !isCache(name, entries):
				queue = append(queue, filepath.Join(queue[0], name))
			}
		}
	}
	if namesLeft < 0 {
		failures = append(failures, ErrTooLarge)
	}
	slices.Sort(files)
	return files, errors.Join(append(failures, ctx.Err())...)
}

func readNames(folder string, most int) ([]fs.DirEntry, error) {
	file, err := os.Open(folder)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // Nothing was written.
	entries, err := file.ReadDir(most)
	if errors.Is(err, io.EOF) {
		return nil, nil
	}
	return entries, err
}

// isCache reports whether a folder is one that npm or Unity fills by itself.
func isCache(name string, neighbours []fs.DirEntry) bool {
	if name == "Library" || name == "Temp" {
		return slices.ContainsFunc(neighbours, func(entry fs.DirEntry) bool { return entry.Name() == unityFolder })
	}
	return name == "node_modules"
}
