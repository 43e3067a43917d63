package effect

import (
	"reflect"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/format/decl"
)

// Absorbed turns an edit into what the file can say: each setting of a linked row that differs from before
// becomes an override, or loses its override if it is back to the other file's value. The result is expanded,
// and not validated.
func (e *Effect) Absorbed(before *Effect) (*Effect, Problems) {
	if !e.Links() {
		return e.Expanded()
	}
	out := e
	originals := map[int][]Emitter{}
	for i := range e.Emitters {
		row := &e.Emitters[i]
		old := before.EmitterIndex(EmitterName(row.Name))
		if !row.Linked || old < 0 || !before.Emitters[old].Linked || sameRow(row, &before.Emitters[old]) {
			continue
		}
		link := e.Owner(i)
		if originals[link] == nil {
			originals[link] = e.Original(link)
		}
		original := slices.IndexFunc(originals[link], func(o Emitter) bool { return o.Name == row.Name })
		if original < 0 {
			continue
		}
		overrides, at, name := out.overridesOf(link)
		overrides = rewritten(overrides, originals[link], original, row, name)
		out = decl.With(out, at, overrides)
	}
	return out.Expanded()
}

// Relocated is [Effect.WithFiles] for an effect whose file moves: the paths in its overrides follow too.
func (e *Effect) Relocated(rename func(path string) string) *Effect {
	renamed := e.WithFiles(rename)
	stale, _ := renamed.Expanded() // The rows and parameters are those of a valid effect.
	relocated, _ := renamed.Absorbed(stale)
	return relocated
}

func sameRow(a, b *Emitter) bool { return decl.Equal(reflect.ValueOf(*a), reflect.ValueOf(*b)) }

// rewritten gives overrides that make one of the original rows into an edited one. Those that still hold stay
// as they were typed, and the others keep their places.
func rewritten(overrides Overrides, originals []Emitter, index int, edited *Emitter, link string) Overrides {
	prefix := edited.Name + "."
	if link != "" {
		prefix = strings.TrimPrefix(prefix, link+Separator)
	}
	var result Overrides
	reached, unedited := originals[index], originals[index]
	for _, o := range overrides {
		target, setting := o.target(originals, link)
		stale := ""
		if target == index {
			unedited, stale = withOverride(unedited, setting, o.Text)
		}
		if target != index || stale != "" {
			result = append(result, o)
			continue
		}
		if _, _, ok := decl.Find(edited, setting); !ok {
			setting = setting.Parent() // It names an axis, or an item that has gone.
		}
		s, wanted, ok := decl.Find(edited, setting)
		_, have, had := decl.Find(&reached, setting)
		if !ok || !had || decl.Equal(have, wanted) {
			continue
		}
		changed, _ := withOverride(reached, decl.Path(o.Key[len(prefix):]), o.Text)
		if _, got, _ := decl.Find(&changed, setting); !decl.Equal(got, wanted) {
			if s.Kind != decl.Value {
				continue
			}
			o = Override{Key: prefix + string(setting), Text: writeSetting(s, wanted).Inline()}
			changed = *decl.WithValue(&reached, setting, wanted)
		}
		reached = changed
		result = append(result, o)
	}
	differences("", sectionOf(edited.Kind), reflect.ValueOf(reached), reflect.ValueOf(*edited), func(at decl.Path, text string) {
		result = slices.DeleteFunc(result, func(o Override) bool { return o.Key == prefix+string(at) })
		result = append(result, Override{Key: prefix + string(at), Text: text})
	})
	return result
}

// differences visits the smallest settings by which one section can be made into another.
func differences(path decl.Path, section *decl.Setting, from, to reflect.Value, visit func(at decl.Path, text string)) {
	for _, s := range section.Fields {
		at, old, edited := path.Key(s.Key), s.In(from), s.In(to)
		switch {
		case decl.Equal(old, edited):
		case path == "" && (s.Key == setKey || s.Key == overridesKey):
			// They follow the linked file, whose members' own differences are visited.
		case s.Kind == decl.List && old.Len() == edited.Len():
			for i := range old.Len() {
				differences(at.Index(i), s, old.Index(i), edited.Index(i), visit)
			}
		case s.Kind == decl.Section && (old.Kind() != reflect.Pointer || !old.IsNil() && !edited.IsNil()):
			differences(at, s, reflect.Indirect(old), reflect.Indirect(edited), visit)
		default:
			visit(at, writeSetting(s, edited).Inline())
		}
	}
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
	for _, original := range e.Original(e.Owner(row)) {
		if original.Name == e.Emitters[row].Name {
			_, value, ok = decl.Find(&original, path[len(EmitterPath(row)):])
		}
	}
	return value, ok
}
