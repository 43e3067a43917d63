package projectmove

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A Move is a rename with the edits that it needs. Its paths are absolute.
type Move struct {
	From, To string
	// Folders must be made for To, outermost first.
	Folders []string
	Edits   []Edit
}

// An Edit is a change to an effect's file, which has its path from before the rename.
type Edit struct {
	Path     string
	Old, New []byte
}

// Plan works out how to give a file or folder of a project another path in it. It writes nothing.
func Plan(within project.Project, from, to string) (*Move, error) {
	m := &Move{From: from, To: to}
	if err := m.checkEnds(within); err != nil {
		return nil, err
	}
	for folder := filepath.Dir(to); !exists(folder) && folder != within.Root(); folder = filepath.Dir(folder) {
		m.Folders = slices.Insert(m.Folders, 0, folder)
	}
	scope, files, err := candidates(within)
	if err != nil {
		return nil, fmt.Errorf("cannot tell which effects in the project use it: %w", err)
	}
	seen := map[string]bool{}
	for ; len(files) > 0; files = files[1:] {
		file := files[0]
		// A file is edited under its own name, not that of a link to it.
		if info, err := os.Lstat(file); err != nil || !info.Mode().IsRegular() || seen[file] || !scope.Contains(file) {
			continue
		}
		seen[file] = true
		if isGLTF(file) {
			err = m.checkBuffers(file)
		} else {
			var linked []string
			linked, err = m.planEffect(file)
			files = append(files, linked...) // These may have any ending.
		}
		if err != nil {
			return nil, err
		}
	}
	return m, nil
}

// candidates lists the files that may name another. If the open folder is part of a larger project, that
// one's effects count too.
func candidates(within project.Project) (scope project.Project, files []string, err error) {
	wanted := func(name string) bool { return project.IsEffectName(name) || isGLTF(name) }
	files, err = within.List(context.Background(), wanted)
	if err != nil || within != project.Folder(within.Root()) {
		return within, files, err
	}
	around := project.Of(within.Root())
	if around.Root() == within.Root() {
		return within, files, nil
	}
	more, _ := around.List(context.Background(), wanted) // What lies round the project need not be readable.
	return around, append(files, more...), nil
}

func isGLTF(name string) bool {
	ending := strings.ToLower(filepath.Ext(name))
	return ending == ".gltf" || ending == ".glb"
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// isSpelt is exists for a disk that ignores letter case.
func isSpelt(path string) bool {
	entries, _ := os.ReadDir(filepath.Dir(path)) // A folder that is not there holds nothing.
	return slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == filepath.Base(path) })
}

func (m *Move) checkEnds(within project.Project) error {
	source, err := os.Lstat(m.From)
	if err != nil {
		return fmt.Errorf("%s is no longer there", filepath.Base(m.From))
	}
	inside := func(path string) bool {
		return path != within.Root() && within.Contains(filepath.Join(filepath.Dir(path), "a"))
	}
	target, err := os.Lstat(m.To)
	onlyCase := strings.EqualFold(m.From, m.To) && os.SameFile(source, target) && !isSpelt(m.To)
	switch {
	case err == nil && !onlyCase:
		return fmt.Errorf("there is a %s in that folder already", filepath.Base(m.To))
	case !inside(m.From) || !inside(m.To):
		return errors.New("it must stay inside the project")
	case m.moved(m.To) != m.To:
		return errors.New("a folder cannot go inside itself")
	case project.Resolve(filepath.Dir(m.To)) != filepath.Dir(m.To):
		return errors.New("that folder is a link to another; name the other")
	case source.Mode()&fs.ModeSymlink != 0:
		return fmt.Errorf("%s is only a link to another file; rename that one", filepath.Base(m.From))
	}
	return nil
}

// moved gives where a file will be.
func (m *Move) moved(path string) string {
	if rest, ok := strings.CutPrefix(path, m.From); ok && (rest == "" || os.IsPathSeparator(rest[0])) {
		return m.To + rest
	}
	return path
}

// planEffect adds the edit that an effect needs, and gives the effects that it links to.
func (m *Move) planEffect(file string) (linked []string, err error) {
	beside := assets.Disk(filepath.Dir(file))
	old, err := beside.ReadFile(filepath.Base(file))
	if err != nil {
		return nil, fmt.Errorf("cannot tell whether %s uses it: %w", file, err)
	}
	folder := filepath.Dir(m.moved(file))
	updated, err := effect.WithTypedPaths(file, old, func(p effect.TypedPath) string {
		if p.Kind == effect.LinkPath {
			linked = append(linked, project.Resolve(beside.DiskPath(p.Name)))
		}
		return m.renamed(p, beside.DiskPath(p.Name), folder)
	})
	if _, unsound := errors.AsType[effect.Problems](err); unsound {
		changesFolder := m.moved(file) != file && filepath.Dir(m.From) != filepath.Dir(m.To)
		if !changesFolder && !bytes.Contains(old, []byte(filepath.Base(m.From))) {
			return nil, nil
		}
		return nil, fmt.Errorf("%s may need updating, but cannot be read; mend it first:\n%v", filepath.Base(file), err) //nolint:errorlint // Problems would be shown without this sentence.
	}
	if err == nil && !bytes.Equal(updated, old) {
		m.Edits = append(m.Edits, Edit{file, old, updated})
	}
	return linked, err
}

// renamed gives the name for target in an effect that will lie in folder. A name that still leads there stays as typed.
func (m *Move) renamed(p effect.TypedPath, target, folder string) string {
	typed := filepath.FromSlash(p.Name)
	after := m.moved(target)
	// The name may reach the file through a link to a folder.
	if direct := filepath.Join(project.Resolve(filepath.Dir(target)), filepath.Base(target)); m.moved(direct) != direct {
		after = m.moved(direct)
	}
	switch {
	case assets.Disk(folder).DiskPath(p.Name) == after:
		return p.Name
	case p.Kind == effect.OutputPath && filepath.IsLocal(typed) && after == target:
		return p.Name // As in Save as, it stays beside the effect.
	case !filepath.IsAbs(typed) && (strings.HasPrefix(p.Name, "/") || strings.Index(p.Name, ":/") == 1):
		return p.Name // It is an absolute path of another system.
	}
	if relative, err := filepath.Rel(folder, after); err == nil && !filepath.IsAbs(typed) {
		after = relative
	}
	if strings.HasSuffix(p.Name, "/") {
		after += "/"
	}
	return filepath.ToSlash(after)
}

// checkBuffers refuses to part a glTF mesh from the files that hold its data.
func (m *Move) checkBuffers(mesh string) error {
	beside := assets.Disk(filepath.Dir(mesh))
	for _, buffer := range beside.WithBuffers([]string{filepath.Base(mesh)})[1:] {
		if m.moved(beside.DiskPath(buffer)) != assets.Disk(filepath.Dir(m.moved(mesh))).DiskPath(buffer) {
			return fmt.Errorf("%s keeps its data in %s; move a folder that holds both", filepath.Base(mesh), buffer)
		}
	}
	return nil
}
