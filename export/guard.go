package export

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/fxeditor/fxeditor/export/internal/output"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/assets/source"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func (e *Effect) checkTarget(to target) error {
	if to.chosen {
		return nil
	}
	saved, ending := localPath(to.settings.Path), Format(to.settings.Format).Ending()
	ends := func(ending string) bool { return strings.EqualFold(filepath.Ext(to.path), ending) }
	var fault string
	switch {
	case strings.ContainsFunc(saved+filepath.Base(to.path), unicode.IsControl):
		return fmt.Errorf("cannot write %q: its name has a control character, and %w", to.path, ErrNotChosen)
	case ending != "" && !ends(ending) && (to.settings.Format != effect.FormatAPNG || !ends(".png")):
		fault = "it does not end in " + ending
	case isHidden(saved), saved != "" && to.folder == "" && e.leadsToHidden(to.path):
		fault = "it is hidden, or in a hidden folder"
	case e.kind == source.Bundle && saved != "" && !filepath.IsLocal(saved):
		fault = "it lies outside the bundle's folder"
	default:
		return nil
	}
	return fmt.Errorf("cannot write %s: %s, and %w", to.path, fault, ErrNotChosen)
}

func isHidden(path string) bool {
	return slices.ContainsFunc(strings.Split(filepath.ToSlash(path), "/"), func(name string) bool {
		return strings.HasPrefix(name, ".") && name != "." && name != ".."
	})
}

// leadsToHidden reports whether links take a path into a hidden folder of the project, such as .git.
func (e *Effect) leadsToHidden(path string) bool {
	fromEffect, err := filepath.Rel(project.Resolve(filepath.Dir(e.path)), project.Resolve(path))
	return err == nil && isHidden(fromEffect) && e.project().Contains(path)
}

func (e *Effect) project() project.Project {
	if e.path == "" {
		return project.Project{}
	}
	return project.Of(filepath.Dir(e.path))
}

// protectInputs gives a check that refuses to replace or remove the effect or a file that it uses, whatever
// the options allow.
func (e *Effect) protectInputs(settings effect.Export, options Options) func(path string, old fs.FileInfo) error {
	itself, _ := os.Stat(e.path) // A file that is not there is the same as no other.
	usedBySize := map[int64][]fs.FileInfo{}
	for _, name := range e.files.WithBuffers(append(assets.WithLinked(e.file.Effect), paletteNames(settings, options)...)) {
		if info, ok := e.files.Stat(name); ok {
			usedBySize[info.Size()] = append(usedBySize[info.Size()], info)
		}
	}
	if info, err := os.Stat(options.Palette); err == nil {
		usedBySize[info.Size()] = append(usedBySize[info.Size()], info)
	}
	return func(_ string, old fs.FileInfo) error {
		same := func(info fs.FileInfo) bool { return os.SameFile(info, old) }
		switch {
		case same(itself):
			return errors.New("it is the effect itself; choose another name")
		case slices.ContainsFunc(usedBySize[old.Size()], same):
			return errors.New("it is a file which the effect uses; choose another name")
		}
		return nil
	}
}

// outsideReads lists the files that an export would copy from outside the project. Drawing an image
// copies it as surely as packing it does, but only a bundle takes the files of a disabled emitter.
func (e *Effect) outsideReads(settings effect.Export, options Options) []string {
	names := append(assets.DrawnNames(e.file.Effect), paletteNames(settings, options)...)
	if settings.Format == effect.FormatBundle {
		names = assets.WithLinked(e.file.Effect)
	}
	return e.outside(names, options)
}

// outside gives the paths of those files that lie outside the project, and are not allowed.
func (e *Effect) outside(names []string, options Options) []string {
	_, outside := ondisk.Partition(e.files, names, project.Consent{})
	return slices.DeleteFunc(outside, func(path string) bool { return allows(options.AllowOutside, path) })
}

// A guard holds one export to its project, and to the files that are its own.
type guard struct {
	to      target
	options Options
	// destination is the target with its links resolved.
	destination string
	// areas are where the effect may write unasked.
	areas []project.Project
	owner *ownership
	// needed has the outside files that the export reads.
	needed project.ConsentError
}

func (e *Effect) newGuard(to target, options Options) *guard {
	g := &guard{to: to, options: options, destination: project.Resolve(to.path), areas: []project.Project{e.project()}}
	if to.folder != "" {
		g.areas = append(g.areas, project.Folder(to.folder))
	}
	g.needed.Reads = e.outsideReads(to.settings, options)
	record := recordBeside(g.destination)
	if g.inArea(g.destination) && !g.inArea(filepath.Dir(record)) {
		// Frames go in the project's own top folder.
		record = recordBeside(filepath.Join(g.destination, filepath.Base(g.destination)))
	}
	g.owner = e.ownershipAt(record, to)
	return g
}

func (g *guard) inArea(path string) bool {
	return slices.ContainsFunc(g.areas, func(area project.Project) bool { return area.Contains(path) })
}

// unallowed gives what the user must allow before the file at path is touched, or "". Consent to a
// destination covers the pages, frames and descriptions that go with it.
func (g *guard) unallowed(path string) string {
	if g.to.chosen {
		return ""
	}
	// Writing follows a link, but removing one changes the folder that holds it.
	for _, place := range []string{project.Resolve(path), unfollowed(path)} {
		if g.inArea(place) {
			continue
		}
		if !g.inArea(g.destination) && (g.goesWithDestination(place) || place == unfollowed(g.to.path)) {
			place = g.destination
		}
		if !allows(g.options.AllowOutside, place) {
			return place
		}
	}
	return ""
}

// unfollowed resolves every link in a path but the last.
func unfollowed(path string) string {
	return filepath.Join(project.Resolve(filepath.Dir(path)), filepath.Base(path))
}

func (g *guard) goesWithDestination(place string) bool {
	beside, folder := filepath.Dir(g.destination), filepath.Dir(place)
	return folder == beside || filepath.Dir(folder) == beside && strings.HasPrefix(folder, g.destination)
}

// review refuses the changes, naming every file at once, unless all of them are allowed.
func (g *guard) review(changes []output.Change) error {
	var found project.ConsentError
	written := map[string]string{}
	for _, c := range changes {
		if c.Staged != "" {
			written[c.Path] = c.Staged
		}
	}
	for _, c := range changes {
		if place := g.unallowed(c.Path); place != "" {
			found.Writes = append(found.Writes, place)
		}
		if _, err := os.Lstat(c.Path); err != nil || g.to.chosen {
			continue
		}
		if place := project.Resolve(c.Path); !allows(g.options.AllowReplace, place) && !g.owner.mayReplace(c.Path, written[c.Path]) {
			found.Replaces = append(found.Replaces, place)
		}
	}
	g.needed.Add(&found)
	if g.needed.OrNil() == nil {
		return nil
	}
	return new(ConsentError(g.needed))
}
