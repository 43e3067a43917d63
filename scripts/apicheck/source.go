package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// A module is the source of a Go module and of all that it imports.
type module struct {
	folder, path string
	// public are the packages that another module can import.
	public []*types.Package

	files   *token.FileSet
	sources map[string]*source
}

// A source is a package as `go list` describes it.
type source struct {
	ImportPath, Name, Dir string
	GoFiles, CgoFiles     []string
	ImportMap             map[string]string
	DepOnly               bool
	Module                struct{ Path string }

	checked *types.Package
}

type importer func(path string) (*types.Package, error)

func (i importer) Import(path string) (*types.Package, error) { return i(path) }

func isInternal(path string) bool { return strings.Contains("/"+path+"/", "/internal/") }

func hasPath(path string) func(*types.Package) bool {
	return func(pkg *types.Package) bool { return pkg.Path() == path }
}

func loadModule(folder string) (*module, error) {
	command := exec.Command("go", "list", "-e", "-deps", "-json=ImportPath,Name,Dir,GoFiles,CgoFiles,ImportMap,DepOnly,Module", "./...")
	// One platform, so that every machine writes the same listing. No C compiler is run.
	command.Env = append(os.Environ(), "GOOS=linux", "GOARCH=amd64", "CGO_ENABLED=1")
	command.Dir, command.Stderr = folder, os.Stderr
	out, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w", err)
	}
	m := &module{folder: folder, files: token.NewFileSet(), sources: map[string]*source{}}
	// Each package comes after those that it imports.
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		s := &source{}
		if err := decoder.Decode(s); err != nil {
			return nil, fmt.Errorf("go list: %w", err)
		}
		m.sources[s.ImportPath] = s
		if s.DepOnly || s.Name == "main" || isInternal(s.ImportPath) || len(s.GoFiles)+len(s.CgoFiles) == 0 {
			continue
		}
		pkg, err := m.load(s.ImportPath)
		if err != nil {
			return nil, err
		}
		m.path, m.public = s.Module.Path, append(m.public, pkg)
	}
	if len(m.public) == 0 {
		return nil, fmt.Errorf("%s has no public packages", folder)
	}
	return m, nil
}

// load type-checks a package's declarations, once.
func (m *module) load(path string) (*types.Package, error) {
	s := m.sources[path]
	switch {
	case path == "unsafe":
		return types.Unsafe, nil
	case s == nil:
		return nil, fmt.Errorf("the module no longer uses %s", path)
	case s.checked != nil:
		return s.checked, nil
	}
	var files []*ast.File
	for _, name := range slices.Concat(s.GoFiles, s.CgoFiles) {
		file, err := parser.ParseFile(m.files, filepath.Join(s.Dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	var faults []error
	config := types.Config{
		IgnoreFuncBodies: true, FakeImportC: true,
		Importer: importer(func(path string) (*types.Package, error) { return m.load(cmp.Or(s.ImportMap[path], path)) }),
		Error:    func(err error) { faults = append(faults, err) },
	}
	s.checked, _ = config.Check(path, m.files, files, nil)
	// Others' packages are wanted only for the names of their types, and without cgo some do not check.
	if s.DepOnly {
		return s.checked, nil
	}
	return s.checked, errors.Join(faults...)
}
