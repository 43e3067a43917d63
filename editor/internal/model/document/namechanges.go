package document

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// NameChanges are the rows and parameters of an effect's file that unsaved edits have renamed or deleted. Other
// files may name them.
type NameChanges struct {
	path   string
	before *effect.Effect
	// A new name of "" stands for a deletion.
	effect.Renames
}

// NameChanges follows the names in the effect's file through the edits since it was saved.
func (d *Document) NameChanges() NameChanges {
	if d.path == "" || sameNames(d.saved, d.current) {
		return NameChanges{}
	}
	versions := append(d.History(), d.current)
	versions[len(versions)-2] = d.settled
	first := 0
	for i, version := range versions {
		if sameNames(version, d.saved) {
			first = i
		}
	}
	if !sameNames(versions[first], d.saved) { // The save has been undone.
		first, versions = 0, []*effect.Effect{d.saved, d.current}
	}
	rows, parameters := map[string]string{}, map[string]string{}
	for _, name := range ownRows(d.saved) {
		rows[name] = name
	}
	for _, name := range ownParameters(d.saved) {
		parameters[name] = name
	}
	for i := first + 1; i < len(versions); i++ {
		if before, after := versions[i-1], versions[i]; !sameNames(before, after) {
			follow(rows, Renamings(before, after), func(name string) bool { return after.EmitterIndex(effect.EmitterName(name)) >= 0 })
			follow(parameters, parameterRenamings(before, after), func(name string) bool { return after.ParameterIndex(name) >= 0 })
		}
	}
	dropUnchanged(rows, ownRows(d.current))
	dropUnchanged(parameters, ownParameters(d.current))
	return NameChanges{d.path, d.saved, effect.Renames{Rows: rows, Parameters: parameters}}
}

func ownRows(fx *effect.Effect) (names []string) {
	for i := range fx.Emitters {
		if !fx.Emitters[i].Linked {
			names = append(names, fx.Emitters[i].Name)
		}
	}
	return names
}

func ownParameters(fx *effect.Effect) (names []string) {
	for _, p := range fx.Parameters {
		if fx.Base == nil || fx.Base.ParameterIndex(p.Name) < 0 {
			names = append(names, p.Name)
		}
	}
	return names
}

func sameNames(a, b *effect.Effect) bool {
	return a == b || slices.Equal(ownRows(a), ownRows(b)) && slices.Equal(ownParameters(a), ownParameters(b))
}

// parameterRenamings finds the parameters that kept their places under new names.
func parameterRenamings(before, after *effect.Effect) map[string]string {
	renamed := map[string]string{}
	for i := 0; len(before.Parameters) == len(after.Parameters) && i < len(before.Parameters); i++ {
		if old := before.Parameters[i].Name; after.ParameterIndex(old) < 0 {
			renamed[old] = after.Parameters[i].Name
		}
	}
	return renamed
}

// follow takes the present names through one edit.
func follow(names, renamed map[string]string, exists func(string) bool) {
	for old, now := range names {
		if !exists(now) {
			names[old] = renamed[now]
		}
	}
}

// dropUnchanged also drops what was deleted and then made anew under the same name.
func dropUnchanged(names map[string]string, present []string) {
	maps.DeleteFunc(names, func(old, now string) bool { return old == now || now == "" && slices.Contains(present, old) })
}

// Lines words each change, leaving out the members that only went with their group.
func (n NameChanges) Lines() (lines []string) {
	add := func(kind string, names map[string]string) {
		for _, old := range slices.Sorted(maps.Keys(names)) {
			group := old[:max(strings.LastIndex(old, effect.Separator), 0)]
			switch outer, changed := names[group]; {
			case changed && (names[old] == outer+old[len(group):] || outer == "" && names[old] == ""):
			case names[old] == "":
				lines = append(lines, kind+old+" is deleted")
			default:
				lines = append(lines, kind+old+" is now "+names[old])
			}
		}
	}
	add("", n.Rows)
	add("the parameter ", n.Parameters)
	return lines
}

// only gives the renames, or else the deletions as renames, since whatever would follow one uses the name.
func (n NameChanges) only(deletions bool) effect.Renames {
	choose := func(names map[string]string) map[string]string {
		chosen := map[string]string{}
		for old, now := range names {
			if deletions == (now == "") {
				chosen[old] = cmp.Or(now, old+" deleted")
			}
		}
		return chosen
	}
	return effect.Renames{Rows: choose(n.Rows), Parameters: choose(n.Parameters)}
}

// Dependents are the effect files that use names which have changed in another.
type Dependents struct {
	// renamed use what was renamed, and deleted what was deleted.
	renamed, deleted []ondisk.Dependent
}

// Dependents searches the effect's project, on any goroutine.
func (n NameChanges) Dependents(ctx context.Context) Dependents {
	search := func(deletions bool) []ondisk.Dependent {
		renames := n.only(deletions)
		if len(renames.Rows)+len(renames.Parameters) == 0 {
			return nil
		}
		return ondisk.Dependents(ctx, n.path, n.before, renames)
	}
	return Dependents{renamed: search(false), deleted: search(true)}
}

// Paths lists the files, in order.
func (d Dependents) Paths() (paths []string) {
	for _, file := range slices.Concat(d.renamed, d.deleted) {
		paths = append(paths, file.Path)
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// Update gives the files the new names, and drops their overrides and arguments for what has gone. The effect
// that they use must have been saved.
func (d Dependents) Update() (err error) {
	for _, file := range d.renamed {
		err = errors.Join(err, file.Update())
	}
	// A file that links to another of them can be read only once that one is right.
	for waiting := d.deleted; ; {
		var failed []ondisk.Dependent
		var failures error
		for _, file := range waiting {
			if failure := dropStale(file.Path); failure != nil {
				failed = append(failed, file)
				failures = errors.Join(failures, fmt.Errorf("%s needs to be opened and put right: %w", filepath.Base(file.Path), failure))
			}
		}
		if len(failed) == len(waiting) {
			return errors.Join(err, failures)
		}
		waiting = failed
	}
}

func dropStale(path string) error {
	loaded, err := Load(path)
	if err != nil {
		return err
	}
	d := loaded.Document
	for link := Base; link < len(d.current.Emitters); link++ {
		if link != Base && (d.current.Emitters[link].Source == nil || d.current.Emitters[link].Linked) {
			continue
		}
		for _, o := range d.Overrides(link) {
			if o.Stale != "" {
				d.DropOverride(link, o.Key)
			}
		}
		if at := effect.EmitterPath(link).Key("set"); link != Base {
			set := slices.Clone(decl.Get[effect.Arguments](d.current, at))
			d.Set(at, slices.DeleteFunc(set, func(a effect.Argument) bool { return d.StaleAt(at.Key(a.Name)) != "" }))
		}
	}
	if faults := d.LinkFaults(); len(faults) > 0 {
		return errors.New(faults[0].Message)
	}
	return d.BeginSave(path).Write()
}

// FollowRenames has a document in the background follow the saved renames in a file that it uses, as one undo step.
// It reads the disk, on any goroutine. If [Dependents.Update] has done the same to its file, that is no outside change.
func (d *Document) FollowRenames(n NameChanges) {
	renamesIn := func(name string) effect.Renames {
		if project.Resolve(d.assets.DiskPath(name)) != project.Resolve(n.path) {
			return effect.Renames{}
		}
		return n.only(false)
	}
	renamed := func(text []byte, fx *effect.Effect) []byte {
		file, err := effect.ParseLinked("", text, fx.Loader())
		if err != nil {
			return nil
		}
		return file.WithRenames(renamesIn)
	}
	// The document may have seen the renames while they were unsaved, but its text has to be read with the old names.
	d.unsaved = Unsaved{project.Resolve(n.path): func() []byte { return new(effect.File).Bytes(n.before) }}
	d.Relink(d.RereadLinks()())
	d.unsaved = nil
	edited := renamed(d.file.Bytes(d.current), d.current)
	var updated []byte
	if d.onDisk != nil {
		updated = renamed(d.onDisk.Bytes(d.onDisk.Effect), d.saved)
	}
	d.Relink(d.RereadLinks()())
	latest := sources{}
	for _, name := range namedFiles(d.current) {
		latest[name] = d.links[d.assets.DiskPath(string(name))].effect
	}
	if file, misfits, err := parseFitting("", edited, latest, noSource); edited != nil && err == nil && len(misfits) == 0 {
		d.adopt("", file.Effect)
	}
	if theirs, _ := d.reread(); theirs != nil && bytes.Equal(theirs.Bytes(theirs.Effect), updated) {
		d.Acknowledge(theirs)
	}
}
