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

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/draw/frames"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// ErrNotChosen is in the refusal of a target that the user could choose, but an effect may not. An
// effect's own path must end as its format does, and have no hidden name in it. A bundle's must also
// stay in the bundle's folder.
var ErrNotChosen = errors.New("an effect cannot choose that by itself")

func (o Origin) checkTarget(settings effect.Export, to Target) error {
	if to.Chosen {
		return nil
	}
	saved, ending := savedPath(settings), endings[settings.Format]
	ends := func(ending string) bool { return strings.EqualFold(filepath.Ext(to.Path), ending) }
	var fault string
	switch {
	case strings.ContainsFunc(saved+filepath.Base(to.Path), unicode.IsControl):
		return fmt.Errorf("cannot write %q: its name has a control character, and %w", to.Path, ErrNotChosen)
	case ending != "" && !ends(ending) && (settings.Format != effect.FormatAPNG || !ends(".png")):
		fault = "it does not end in " + ending
	case isHidden(saved), saved != "" && to.Folder == "" && o.leadsToHidden(to.Path):
		fault = "it is hidden, or in a hidden folder"
	case o.Bundled && saved != "" && !filepath.IsLocal(saved):
		fault = "it lies outside the bundle's folder"
	default:
		return nil
	}
	return fmt.Errorf("cannot write %s: %s, and %w", to.Path, fault, ErrNotChosen)
}

func isHidden(path string) bool {
	return slices.ContainsFunc(strings.Split(filepath.ToSlash(path), "/"), func(name string) bool {
		return strings.HasPrefix(name, ".") && name != "." && name != ".."
	})
}

// leadsToHidden reports whether links take a path into a hidden folder of the project, such as .git.
func (o Origin) leadsToHidden(path string) bool {
	fromEffect, err := filepath.Rel(project.Resolve(filepath.Dir(o.Path)), project.Resolve(path))
	return err == nil && isHidden(fromEffect) && o.project().Contains(path)
}

func (o Origin) project() project.Project {
	if o.Path == "" {
		return project.Project{}
	}
	return project.Of(filepath.Dir(o.Path))
}

// spareInputs gives the test of each file that an export would replace or remove. No consent lifts it.
func (o Origin) spareInputs() func(path string, old fs.FileInfo) error {
	itself, _ := os.Stat(o.Path) // A file that is not there is the same as no other.
	usedBySize := map[int64][]fs.FileInfo{}
	for use := range assets.Uses(o.Effect) {
		if info, ok := o.Assets.Stat(use.Name); ok {
			usedBySize[info.Size()] = append(usedBySize[info.Size()], info)
		}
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
func (o Origin) outsideReads(format effect.ExportFormat) []string {
	names := assets.DrawnNames(o.Effect)
	if format == effect.FormatBundle {
		names = assets.Names(o.Effect)
	}
	_, outside := ondisk.Partition(o.Assets, names, o.Outside)
	return outside
}

// A guard holds one export to its project, and to the files that are its own.
type guard struct {
	from Origin
	to   Target
	// destination is the target with its links resolved.
	destination string
	// areas are where the effect may write unasked.
	areas []project.Project
	owner *ownership
	// needed has the outside files that the export reads.
	needed project.ConsentError
}

func (o Origin) newGuard(settings effect.Export, to Target) *guard {
	g := &guard{from: o, to: to, destination: project.Resolve(to.Path), areas: []project.Project{o.project()}}
	if to.Folder != "" {
		g.areas = append(g.areas, project.Folder(to.Folder))
	}
	g.needed.Reads = o.outsideReads(settings.Format)
	record := recordBeside(g.destination)
	if g.inArea(g.destination) && !g.inArea(filepath.Dir(record)) {
		// Frames go in the project's own top folder.
		record = recordBeside(filepath.Join(g.destination, filepath.Base(g.destination)))
	}
	g.owner = o.ownershipAt(record, settings, to)
	return g
}

func (g *guard) inArea(path string) bool {
	return slices.ContainsFunc(g.areas, func(area project.Project) bool { return area.Contains(path) })
}

// unallowed gives what the user must allow before the file at path is touched, or "". Consent to a
// destination covers the pages, frames and descriptions that go with it.
func (g *guard) unallowed(path string) string {
	if g.to.Chosen {
		return ""
	}
	// Writing follows a link, but removing one changes the folder that holds it.
	for _, place := range []string{project.Resolve(path), unfollowed(path)} {
		if g.inArea(place) {
			continue
		}
		if !g.inArea(g.destination) && (g.goesWithDestination(place) || place == unfollowed(g.to.Path)) {
			place = g.destination
		}
		if !g.from.Outside.Allows(place) {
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
func (g *guard) review(changes []frames.Change) error {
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
		if _, err := os.Lstat(c.Path); err != nil || g.to.Chosen {
			continue
		}
		if place := project.Resolve(c.Path); !g.to.Replace.Allows(place) && !g.owner.mayReplace(c.Path, written[c.Path]) {
			found.Replaces = append(found.Replaces, place)
		}
	}
	g.needed.Add(&found)
	return g.needed.OrNil()
}
