package document

import (
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Paste reads YAML into the setting at path, as one undo step, and returns the path of what it set.
// A list gains the items at its end, and an item gains them after itself. If the effect would not be
// valid nothing changes, and the error says why in one line.
func (d *Document) Paste(path decl.Path, text string) (decl.Path, error) {
	s, _, ok := decl.Find(d.current, path)
	if !ok {
		return "", errors.New("the setting is gone")
	}
	target := path
	if strings.HasSuffix(string(path), "]") {
		target = path.Parent()
	}
	read, carried, err := d.current.WithLinkedExcerpt(string(target), text, d.pastedLinks())
	if err != nil {
		return "", inOneLine(err)
	}
	if target == EmittersPath {
		// The members of a link must be whole for the parameters and paths in its overrides to be found.
		var problems effect.Problems
		read, problems = (&effect.Effect{Emitters: read.Emitters, Parameters: slices.Concat(carried, d.current.Parameters)}).Expanded()
		if len(problems) > 0 {
			return "", inOneLine(problems)
		}
	}
	adopted, parameters := adoptParameters(read, usedWithin(read, target, carried), d.current.Parameters)
	if target == EmittersPath {
		adopted, _ = decl.With(adopted, ParametersPath, parameters).Absorbed(read) // Only names have changed.
	}
	read = adopted
	read, err = d.adoptFiles(read, target)
	if err != nil {
		return "", err
	}
	_, value, _ := decl.Find(read, target)
	if rename, index, ok := d.renamer(path); ok {
		return path, rename(index, value.String())
	}
	if s.Kind == decl.List {
		if value.Len() == 0 {
			return "", errors.New("the list is empty")
		}
		if target != EmittersPath {
			value, path = d.inserted(value, target, path)
		} else if value, path, err = d.withPasted(read.Emitters, path); err != nil {
			return "", err
		}
	}
	edited := decl.WithValue(decl.With(d.current, ParametersPath, parameters), target, value)
	if !effect.Same(edited, d.current) {
		edited = withPathRate(edited, target)
	}
	if problems := edited.Validate(); len(problems) > 0 {
		return "", inOneLine(problems)
	}
	d.Replace(path, edited)
	d.EndGesture()
	return path, nil
}

// renamer returns what changes the name at path, if others may refer to it.
func (d *Document) renamer(path decl.Path) (rename func(int, string) error, index int, ok bool) {
	item := path.Parent()
	switch list := item.Parent(); {
	case path != item.Key("name"):
	case list == EmittersPath:
		return d.RenameEmitter, itemIndex(item), true
	case list == ParametersPath:
		return d.RenameParameter, itemIndex(item), true
	}
	return nil, 0, false
}

func itemIndex(item decl.Path) (index int) {
	index, _ = item.IndexIn(item.Parent()) // The path has been found.
	return index
}

// inserted returns the list with the items in it, after the item at path or else at its end, and the
// path of the first of them.
func (d *Document) inserted(items reflect.Value, list, path decl.Path) (reflect.Value, decl.Path) {
	if pasted, ok := items.Interface().([]effect.Parameter); ok {
		for i := range pasted {
			pasted[i].Name = NewParameter(&effect.Effect{Parameters: slices.Concat(d.current.Parameters, pasted[:i])}, pasted[i].Name).Name
		}
	}
	_, old, _ := decl.Find(d.current, list)
	at := old.Len()
	if path != list {
		at = itemIndex(path) + 1
	}
	return reflect.AppendSlice(reflect.AppendSlice(old.Slice3(0, at, at), items), old.Slice(at, old.Len())), list.Index(at)
}

// withPasted returns the effect's rows with more after the row at path, or else at the end, and the path of the first.
func (d *Document) withPasted(rows []effect.Emitter, path decl.Path) (reflect.Value, decl.Path, error) {
	at := LastSlot(d.current, -1)
	if index, ok := EmitterIndex(path); ok {
		at = SlotAfter(d.current, index)
	}
	emitters, err := d.withInserted(at, rows).emitters()
	return reflect.ValueOf(emitters), effect.EmitterPath(at.Index), err
}

// adoptParameters returns the parameters that the effect needs for what was read. One that it has
// already serves; a different one of the same name makes the newcomer take another.
func adoptParameters(read *effect.Effect, carried, own []effect.Parameter) (*effect.Effect, []effect.Parameter) {
	own = slices.Clone(own)
	for _, p := range carried {
		if i := slices.IndexFunc(own, func(q effect.Parameter) bool { return q.Name == p.Name }); i >= 0 {
			if q := own[i]; q.Type == p.Type && q.Min == p.Min && q.Max == p.Max {
				continue
			}
			name := NewParameter(&effect.Effect{Parameters: slices.Concat(own, carried)}, p.Name).Name
			read = read.Rebound(map[string]effect.Rebinding{p.Name: effect.Renaming(name)})
			p.Name = name
		}
		own = append(own, p)
	}
	return read, own
}

// adoptFiles has the absolute paths within path lead from this document's file.
func (d *Document) adoptFiles(read *effect.Effect, path decl.Path) (*effect.Effect, error) {
	relative := read.Relocated(func(name string) string {
		if file := filepath.FromSlash(name); filepath.IsAbs(file) {
			if d.Bundled() {
				return ""
			}
			return d.Relative(file)
		}
		return name
	})
	_, before, _ := decl.Find(read, path)
	if _, after, _ := decl.Find(relative, path); d.Bundled() && !decl.Equal(before, after) {
		return nil, errors.New("a bundle or an import cannot use files on the disk; save it as an effect first")
	}
	return relative, nil
}

func inOneLine(err error) error {
	var problems effect.Problems
	if !errors.As(err, &problems) {
		return err
	}
	first := problems[0]
	if first.Line == 0 {
		return first
	}
	return fmt.Errorf("line %d: %w", first.Line, effect.Problem{Key: first.Key, Message: first.Message})
}
