package document

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// LinkedPaths lists the files on disk that the effect itself links to or extends.
func (d *Document) LinkedPaths() (paths []string) {
	for _, name := range namedFiles(d.current) {
		paths = append(paths, d.assets.DiskPath(string(name)))
	}
	return paths
}

// RereadLinks returns a function, for any goroutine, that reads the linked files again for [Document.Relink].
func (d *Document) RereadLinks() func() LinkedFiles {
	reader, names := newLinkReader(d.path, d.assets, d.unsaved), namedFiles(d.current)
	return func() LinkedFiles {
		for _, name := range names {
			reader.read(name)
		}
		return reader.found
	}
}

// Relink has the effect follow its linked files, and names those that have changed it. That is no edit. A file
// that cannot be read, or no longer fits, goes on playing as it last did. No gesture may be in progress.
func (d *Document) Relink(read LinkedFiles) (changed []string) {
	before, faults := d.current, fmt.Sprint(d.LinkFaults())
	d.noteLinks(read)
	current, misfits := d.relinked(before)
	d.links = withMisfits(d.links, misfits, d.assets)
	if d.saved == before {
		d.saved = current
	} else {
		d.saved, _ = d.relinked(d.saved)
	}
	d.current, d.settled = current, current
	d.file = d.fileFor(current)
	for _, name := range namedFiles(current) {
		if sourceOf(current, name) != sourceOf(before, name) {
			changed = append(changed, filepath.Base(string(name)))
		}
	}
	if current != before || fmt.Sprint(d.LinkFaults()) != faults {
		d.tell(Change{Before: before})
	}
	return changed
}

// noteLinks keeps what was read. A source that has not changed stays the same one, so that it is quick to compare.
func (d *Document) noteLinks(read LinkedFiles) {
	links := map[string]linkedFile{}
	for _, name := range namedFiles(d.current) {
		links[d.assets.DiskPath(string(name))] = linkedFile{effect: sourceOf(d.current, name)}
	}
	maps.Copy(links, d.links) // Other goroutines may be reading the old map.
	for path, file := range read.byPath {
		if old := links[path].effect; file.effect == nil || effect.Same(old, file.effect) {
			file.effect = old
		}
		links[path] = file
	}
	d.links = links
}

// relinked gives a version of the effect with its linked files as they were last read.
func (s storage) relinked(fx *effect.Effect) (*effect.Effect, map[effect.EffectFile]error) {
	wanted := sources{}
	for _, name := range namedFiles(fx) {
		if latest := s.links[s.assets.DiskPath(string(name))].effect; latest != nil && latest != sourceOf(fx, name) {
			wanted[name] = latest
		}
	}
	if len(wanted) == 0 {
		return fx, nil
	}
	// Only the text knows a variant's own settings from those that merely equal its base's.
	file, misfits, err := parseFitting("", s.fileFor(fx).Bytes(fx), wanted, fx.Loader())
	if err != nil || len(misfits) == len(wanted) {
		return fx, misfits
	}
	return file.Effect, misfits
}

// fileFor gives the opened text as read with the base that fx has, so that only their own settings differ.
func (s storage) fileFor(fx *effect.Effect) *effect.File {
	opened := s.file.Effect
	if opened == nil || opened.Extends == "" || fx.Extends == "" || opened.Base == fx.Base {
		return s.file
	}
	file, err := effect.ParseLinked(s.file.Name, s.file.Bytes(opened), func(name effect.EffectFile) (*effect.Effect, error) {
		if name == opened.Extends {
			return fx.Base, nil
		}
		return sourceOf(opened, name), nil
	})
	if err != nil {
		return s.file
	}
	return file
}

// SamePlace gives the path in one version of the effect of a setting in another, whose rows may have other indices.
func SamePlace(path decl.Path, from, to *effect.Effect) decl.Path {
	row, ok := EmitterIndex(path)
	if !ok || from == to || row >= len(from.Emitters) {
		return path
	}
	now := to.EmitterIndex(effect.EmitterName(from.Emitters[row].Name))
	if now < 0 {
		return ""
	}
	return effect.EmitterPath(now) + path[len(effect.EmitterPath(row)):]
}

// HasMisfit reports whether a linked file is waiting for an edit that would let the effect use it.
func (d *Document) HasMisfit() bool {
	return slices.ContainsFunc(d.LinkedPaths(), func(path string) bool { return d.links[path].misfit != nil })
}

// LinkFaults lists the linked files that cannot be used, and the overrides and arguments that fit nothing. Each
// has its setting's path as its key.
func (d *Document) LinkFaults() (faults effect.Problems) {
	fx := d.current
	note := func(link int) {
		if why := d.FileFault(link); why != "" {
			faults = append(faults, effect.Problem{Key: string(LinkedFilePath(link)), Message: why})
		}
	}
	if fx.Extends != "" {
		note(Base)
	}
	for i := range fx.Emitters {
		if fx.Emitters[i].Kind == effect.KindLink && !fx.Emitters[i].Linked {
			note(i)
		}
	}
	return append(faults, d.derived().stale...)
}

// FileFault says why the file of a link, or of [Base], cannot be used, or gives "".
func (d *Document) FileFault(link int) string {
	name := LinkedFile(d.current, link)
	switch file := d.links[d.assets.DiskPath(string(name))]; {
	case file.fault != nil:
		return file.fault.Error()
	case file.misfit != nil:
		return fmt.Sprintf("%s does not fit this effect: %v", name, file.misfit)
	}
	return ""
}

// newlyStale gives the overrides and arguments that an edit has left fitting nothing.
func newlyStale(before, edited *effect.Effect) effect.Problems {
	stale := edited.Stale()
	if len(stale) == 0 {
		return nil
	}
	old := before.Stale()
	return slices.DeleteFunc(stale, func(p effect.Problem) bool {
		return slices.ContainsFunc(old, func(o effect.Problem) bool { return o.Message == p.Message })
	})
}
