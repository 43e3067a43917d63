package effect

import (
	"reflect"
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/decl"
)

// Absorbed turns an edit into what the file can say: each setting of a linked row that differs from before
// becomes an override, or loses its override if it is back to the other file's value. before must be expanded.
// The result is too, and is not validated.
func (e *Effect) Absorbed(before *Effect) (*Effect, Problems) {
	if !e.Links() {
		return e.Expanded()
	}
	out := *e
	out.Emitters = slices.Clone(e.Emitters)
	olds := before.rowsByName()
	originals := map[int]linkOriginals{}
	for i := range e.Emitters {
		row := &e.Emitters[i]
		old := olds[row.Name]
		if !row.Linked || old == nil || !old.Linked || sameRow(row, old) {
			continue
		}
		link := e.Owner(i)
		if originals[link].now == nil {
			originals[link] = e.originalsOf(link, before)
		}
		named := func(o Emitter) bool { return o.Name == row.Name }
		now, was := originals[link].now, originals[link].was
		index := slices.IndexFunc(now, named)
		if index < 0 {
			continue
		}
		former := &now[index]
		if i := slices.IndexFunc(was, named); i >= 0 {
			former = &was[i]
		}
		overrides, name := &out.Overrides, ""
		if link >= 0 {
			overrides, name = &out.Emitters[link].Overrides, out.Emitters[link].Name
		}
		*overrides = overrides.forRow(now, index, name).edited(row, former)
	}
	return out.expanded(before)
}

// linkOriginals are a link's rows without its overrides: after an edit and, if that changed the link itself, before it.
type linkOriginals struct{ now, was []Emitter }

func (e *Effect) originalsOf(link int, before *Effect) linkOriginals {
	originals := linkOriginals{now: e.Original(link)}
	if link < 0 {
		if e.Extends != before.Extends || e.Base != before.Base {
			originals.was = before.Original(link)
		}
	} else if old := before.EmitterIndex(EmitterName(e.Emitters[link].Name)); old >= 0 && !sameSource(&e.Emitters[link], &before.Emitters[old]) {
		originals.was = before.Original(old)
	}
	return originals
}

// Reconciled gives the effect with overrides that keep its linked rows as they stand. A link that came from another
// file needs it on becoming this one's own, as its overrides were written for that file.
func (e *Effect) Reconciled() (*Effect, Problems) {
	fresh, _ := e.Expanded() // Any override that no longer fits is replaced.
	return e.Absorbed(fresh)
}

// Relocated is [Effect.WithFiles] for an effect whose file moves: the paths in its overrides follow too.
func (e *Effect) Relocated(rename func(path string) string) *Effect {
	relocated, _ := e.WithFiles(rename).Absorbed(e) // The rows and parameters are those of a valid effect.
	return relocated
}

func (e *Effect) rowsByName() map[string]*Emitter {
	rows := make(map[string]*Emitter, len(e.Emitters))
	for i := range e.Emitters {
		rows[e.Emitters[i].Name] = &e.Emitters[i]
	}
	return rows
}

func sameRow(a, b *Emitter) bool { return decl.Equal(reflect.ValueOf(a), reflect.ValueOf(b)) }

// sameSource reports whether a link brings in the same rows as an older one, before their overrides.
func sameSource(link, old *Emitter) bool {
	return link.Source == old.Source && link.Effect == old.Effect && slices.Equal(link.Set, old.Set)
}

// Inherited gives the value that a setting would have without this file's changes: that of a linked row, or one
// of a variant's own. It gives false for a setting that comes from no other file.
func (e *Effect) Inherited(path decl.Path) (value reflect.Value, ok bool) {
	row, inRow := path.IndexIn(emittersKey)
	if !inRow {
		if e.Base == nil || path == "" || path.Within(emittersKey) || path.Within(extendsKey) || path.Within(overridesKey) {
			return value, false
		}
		_, value, ok = decl.Find(variantOf(e.Base, e.Extends), path)
		return value, ok
	}
	if row >= len(e.Emitters) || !e.Emitters[row].Linked {
		return value, false
	}
	if original := e.originalRow(row); original != nil {
		_, value, ok = decl.Find(original, path[len(EmitterPath(row)):])
	}
	return value, ok
}

// originalRow is [Effect.Original] for one linked row, and expands no other. It gives nil if the source lacks it.
func (e *Effect) originalRow(row int) *Emitter {
	x := expansion{host: e}
	link := Emitter{Effect: e.Extends}
	if owner := e.Owner(row); owner >= 0 {
		link = e.Emitters[owner]
	} else if e.Base != nil {
		link.Source = x.base()
	}
	if link.Source == nil {
		return nil
	}
	index := link.Source.EmitterIndex(EmitterName(nameWithin(link.Name, e.Emitters[row].Name)))
	if index < 0 {
		return nil
	}
	link.Source = new(*link.Source)
	link.Source.Emitters = link.Source.Emitters[index : index+1]
	if link.Kind != KindLink {
		return &nested(seenFrom(link.Source, link.Effect).Emitters, "")[0]
	}
	return &x.members(&link, "").Emitters[0]
}
