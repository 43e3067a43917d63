package document

import (
	"errors"
	"path/filepath"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Base stands for the effect that a variant extends, wherever the index of a link is asked for.
const Base = -1

// LinkOf gives the link that a row is, or that brings it in. For -1, and for what a variant inherits, it gives [Base].
func LinkOf(fx *effect.Effect, row int) (link int, ok bool) {
	switch {
	case row < 0:
		return Base, fx.Extends != ""
	case fx.Emitters[row].Linked:
		return fx.Owner(row), true
	}
	return row, fx.Emitters[row].Kind == effect.KindLink
}

// LinkedFile names the file of a link, or of [Base].
func LinkedFile(fx *effect.Effect, link int) effect.EffectFile {
	if link == Base {
		return fx.Extends
	}
	return fx.Emitters[link].Effect
}

// LinkedFilePath gives the setting that names the file of a link, or of [Base].
func LinkedFilePath(link int) decl.Path {
	if link == Base {
		return "extends"
	}
	return effect.EmitterPath(link).Key("effect")
}

// LinkedSource gives the effect of a link or of [Base], or nil if that could not be had.
func LinkedSource(fx *effect.Effect, link int) *effect.Effect {
	if link == Base {
		return fx.Base
	}
	return fx.Emitters[link].Source
}

// A Linkable is an effect file that has been read so that a document may link to it.
type Linkable struct {
	path string
	read LinkedFiles
	// allowed are the file and those that it may use unasked, as then may the effect that links to it.
	allowed []string
}

// ReadLinkable returns a function, for any goroutine, that reads the effect file at path. It refuses one whose
// links lead back to this document's file.
func (d *Document) ReadLinkable(path string) func() (Linkable, error) {
	reader, name := newLinkReader(d.path, d.assets, d.unsaved), effect.EffectFile(d.Relative(path))
	path = d.assets.DiskPath(string(name))
	return func() (Linkable, error) {
		file := reader.read(name)
		if file.fault != nil {
			return Linkable{}, file.fault
		}
		consent := project.Consent{}.With(recallGrants(path)...)
		allowed, _ := ondisk.Partition(assets.Disk(filepath.Dir(path)), assets.WithLinked(file.effect), consent)
		return Linkable{path: path, read: reader.found, allowed: append(allowed, path)}, nil
	}
}

// pastedLinks loads the files that pasted links name. One that the effect links to already is taken as it is.
func (d *Document) pastedLinks() effect.Loader {
	reader := newLinkReader(d.path, d.assets, d.unsaved)
	return func(name effect.EffectFile) (*effect.Effect, error) {
		for _, own := range namedFiles(d.current) {
			if d.assets.DiskPath(string(own)) == d.assets.DiskPath(string(name)) {
				return sourceOf(d.current, own), nil
			}
		}
		file := reader.read(name)
		return file.effect, file.fault
	}
}

// take gives a file's name in the effect, and its source. Any link to it that there is already follows it first.
func (d *Document) take(file Linkable) (effect.EffectFile, *effect.Effect) {
	d.EndGesture()
	d.Relink(file.read)
	d.Allow(file.allowed...)
	return effect.EffectFile(d.Relative(file.path)), d.links[file.path].effect
}

// BeginLink adds a link at the end of the list, as the start of a gesture, and returns its index.
func (d *Document) BeginLink(file Linkable) (link int, accepted bool) {
	name, source := d.take(file)
	at := LastSlot(d.current, -1)
	rows, err := d.withInserted(at, []effect.Emitter{effect.NewLink(effect.Stem(filepath.Base(file.path)), name, source)}).emitters()
	return at.Index, !d.refuse(err) && d.Replace(effect.EmitterPath(at.Index), decl.With(d.current, EmittersPath, rows))
}

// SetLinkedFile gives a link or [Base] another file, as one undo step, and keeps its overrides whether or not they
// fit. If the old file could not be used, the other links to it follow.
func (d *Document) SetLinkedFile(link int, file Linkable) (accepted bool) {
	old, lost, path, listed := LinkedFile(d.current, link), d.FileFault(link) != "", LinkedFilePath(link), d.current
	name, source := d.take(file)
	path = SamePlace(path, listed, d.current)
	edited := decl.With(d.current, path, name)
	if link == Base {
		variant, err := effect.ParseLinked("", d.file.Bytes(edited), func(file effect.EffectFile) (*effect.Effect, error) {
			if file == name {
				return source, nil
			}
			return sourceOf(edited, file), nil
		})
		return !d.refuse(firstProblem(err)) && d.adopt(path, variant.Effect)
	}
	for i := range edited.Emitters {
		if row := &edited.Emitters[i]; LinkedFilePath(i) == path || lost && !row.Linked && row.Effect == old {
			row.Effect, row.Source = name, source
		}
	}
	edited, _ = edited.Expanded() // The source is lenient.
	return d.adopt(path, edited)
}

func firstProblem(err error) error {
	if problems, ok := errors.AsType[effect.Problems](err); ok {
		return effect.Problem{Key: problems[0].Key, Message: problems[0].Message}
	}
	return err
}

// Unpack turns a link into a group of copies, or has a variant stand alone for [Base], as one undo step.
func (d *Document) Unpack(link int) (accepted bool) {
	return d.adopt(LinkedFilePath(link).Parent(), d.current.Unpacked(link))
}

// SameLink finds a link or [Base] of one version of the effect in another.
func SameLink(link int, from, to *effect.Effect) (int, bool) {
	if link == Base {
		return Base, to.Extends != ""
	}
	now := to.EmitterIndex(effect.EmitterName(from.Emitters[link].Name))
	return now, now >= 0 && to.Emitters[now].Kind == effect.KindLink && !to.Emitters[now].Linked
}
