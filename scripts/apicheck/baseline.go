package main

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/types"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const (
	listingFolder = "api/packages"
	listingSuffix = ".txt"
)

// listings holds the text for each import path.
type listings map[string]string

func (m *module) listingFile(importPath string) string {
	return filepath.Join(m.folder, listingFolder, strings.TrimPrefix(importPath, m.path)+listingSuffix)
}

// readListings gives none if their folder is missing.
func (m *module) readListings() (listings, error) {
	all, folder := listings{}, os.DirFS(filepath.Join(m.folder, listingFolder))
	err := fs.WalkDir(folder, ".", func(name string, _ fs.DirEntry, err error) error {
		if inModule, isListing := strings.CutSuffix(name, listingSuffix); err == nil && isListing {
			var text []byte
			text, err = fs.ReadFile(folder, name)
			// Git on Windows may have changed the line ends.
			all[m.path+"/"+inModule] = strings.ReplaceAll(string(text), "\r\n", "\n")
		}
		return err
	})
	if errors.Is(err, fs.ErrNotExist) {
		return all, nil
	}
	return all, err
}

func (m *module) writeListings(all listings) error {
	for path, text := range all {
		file := m.listingFile(path)
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(file, []byte(text), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// packagesOf type-checks listings. They import each other, and not the module as it is now.
func (m *module) packagesOf(all listings) ([]*types.Package, error) {
	checked := map[string]*types.Package{}
	var load importer
	load = func(path string) (*types.Package, error) {
		text, listed := all[path]
		if !listed {
			return m.load(path)
		}
		if checked[path] != nil {
			return checked[path], nil
		}
		file, err := parser.ParseFile(m.files, m.listingFile(path), text, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		config := types.Config{Importer: load, IgnoreFuncBodies: true}
		checked[path], err = config.Check(path, m.files, []*ast.File{file}, nil)
		return checked[path], err
	}
	var packages []*types.Package
	for _, path := range slices.Sorted(maps.Keys(all)) {
		pkg, err := load(path)
		if err != nil {
			return nil, err
		}
		packages = append(packages, pkg)
	}
	return packages, nil
}
