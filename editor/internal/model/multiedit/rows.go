package multiedit

import (
	"reflect"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Rows are the indices of the emitters, groups and links that are edited together. The first is the main one.
type Rows []int

// Paths gives a path of the main row, and then its counterpart in each other row that has one. Any other path
// is given alone.
func (rows Rows) Paths(fx *effect.Effect, path decl.Path) []decl.Path {
	paths := []decl.Path{path}
	if !rows.inMain(path) {
		return paths
	}
	for _, row := range rows[1:] {
		if other, ok := Counterpart(fx, path, row); ok {
			paths = append(paths, other)
		}
	}
	return paths
}

// Share reports whether every row has the main one's setting. It is true of any path outside that row.
func (rows Rows) Share(fx *effect.Effect, path decl.Path) bool {
	return !rows.inMain(path) || len(rows.Paths(fx, path)) == len(rows)
}

// Differ reports whether the rows that have the main one's setting have different values of it.
func (rows Rows) Differ(fx *effect.Effect, path decl.Path) bool {
	_, main, _ := decl.Find(fx, path)
	return slices.ContainsFunc(rows.Paths(fx, path)[1:], func(other decl.Path) bool {
		_, value, _ := decl.Find(fx, other)
		return !decl.Equal(main, value)
	})
}

// KeptAlike gives edited with the main row's new value at path in every row, if they were alike before.
func (rows Rows) KeptAlike(before, edited *effect.Effect, path decl.Path) *effect.Effect {
	if rows.Differ(before, path) {
		return edited
	}
	_, value, _ := decl.Find(edited, path)
	for _, other := range rows.Paths(edited, path)[1:] {
		edited = decl.WithValue(edited, other, value)
	}
	return edited
}

// Independent leaves out the rows that another of them sets off, since those follow its particles in place and
// time. The main one always stays.
func (rows Rows) Independent(graph *effect.Graph) Rows {
	return slices.DeleteFunc(slices.Clone(rows), func(row int) bool {
		for _, link := range graph.Parents(row) {
			if row != rows[0] && slices.Contains(rows, link.Parent) {
				return true
			}
		}
		return false
	})
}

func (rows Rows) inMain(path decl.Path) bool {
	index, ok := document.EmitterIndex(path)
	return ok && len(rows) > 1 && index == rows[0]
}

// Counterpart gives the setting of a row that matches the one at path in another. There is none if the row is
// of a kind or type without it, or has its section turned off, nor for a name or a seed, which tell rows apart.
func Counterpart(fx *effect.Effect, path decl.Path, row int) (decl.Path, bool) {
	parent := path.Parent()
	if parent == document.EmittersPath {
		return effect.EmitterPath(row), row < len(fx.Emitters)
	}
	otherParent, ok := Counterpart(fx, parent, row)
	setting, _, found := decl.Find(fx, path)
	if !ok || !found {
		return "", false
	}
	_, own, _ := decl.Find(fx, parent)
	_, theirs, _ := decl.Find(fx, otherParent)
	if index, isItem := path.IndexIn(parent); isItem {
		index, ok = matchingItem(setting, own, theirs, index)
		return otherParent.Index(index), ok
	}
	if parent.Parent() == document.EmittersPath {
		if setting.Key == "name" || setting.Key == "seed" || setting.Linking || !setting.IsIn(string(fx.Emitters[row].Kind)) {
			return "", false
		}
		// A group's scale enlarges all its particles, and an emitter's only stretches its shape.
		if setting.Key == "scale" && decl.Get[effect.Emitter](fx, parent).IsEmitter() != fx.Emitters[row].IsEmitter() {
			return "", false
		}
	}
	if own.Kind() == reflect.Pointer && own.IsNil() != theirs.IsNil() {
		return "", false
	}
	other := otherParent + decl.Path(strings.TrimPrefix(string(path), string(parent)))
	return other, !decl.OtherType(fx, other) || decl.OtherType(fx, path)
}

// matchingItem pairs the items of two lists by their type or name, and then in order: the second wind of one is
// the second wind of the other, whatever stands between.
func matchingItem(list *decl.Setting, own, theirs reflect.Value, index int) (int, bool) {
	alike := func(items reflect.Value, i int) bool {
		first := list.Fields[0]
		return first.Type.Kind() != reflect.String || first.In(items.Index(i)).String() == first.In(own.Index(index)).String()
	}
	earlier := 0
	for i := range index {
		if alike(own, i) {
			earlier++
		}
	}
	for i := range theirs.Len() {
		if !alike(theirs, i) {
			continue
		}
		if earlier == 0 {
			return i, true
		}
		earlier--
	}
	return 0, false
}
