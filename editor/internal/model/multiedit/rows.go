package multiedit

import (
	"reflect"
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Rows are the indices of the emitters, groups and links that are edited together. The first is the main one.
type Rows []int

// Paths gives a path of the main row, and then its counterpart in each other row that has one. Any other path
// is given alone.
func (rows Rows) Paths(fx *effect.Effect, path decl.Path) []decl.Path {
	if !rows.inMain(path) {
		return []decl.Path{path}
	}
	return append([]decl.Path{path}, counterparts(fx, path, rows[1:])...)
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

// counterparts gives the settings of other rows that match the one at path. A row has none if it is of a kind or
// type without the setting, or has its section turned off.
func counterparts(fx *effect.Effect, path decl.Path, others []int) (paths []decl.Path) {
	parent := path.Parent()
	if parent == document.EmittersPath {
		for _, row := range others {
			paths = append(paths, effect.EmitterPath(row))
		}
		return paths
	}
	setting, _, found := decl.Find(fx, path)
	if !found {
		return nil
	}
	valueAt := func(path decl.Path) reflect.Value {
		_, value, _ := decl.Find(fx, path)
		return value
	}
	own, ofRow := valueAt(parent), parent.Parent() == document.EmittersPath
	index, isItem := path.IndexIn(parent)
	byType := setting.When() != "" && !decl.OtherType(fx, path)
	for _, otherParent := range counterparts(fx, parent, others) {
		other := otherParent + path[len(parent):]
		switch {
		case isItem:
			if match, ok := matchingItem(setting, own, valueAt(otherParent), index); ok {
				paths = append(paths, otherParent.Index(match))
			}
		case ofRow && !rowsShare(setting, rowAt(fx, parent), rowAt(fx, otherParent)):
		case own.Kind() == reflect.Pointer && own.IsNil() != valueAt(otherParent).IsNil():
		case byType && decl.OtherType(fx, other):
		default:
			paths = append(paths, other)
		}
	}
	return paths
}

func rowAt(fx *effect.Effect, path decl.Path) *effect.Emitter {
	index, _ := document.EmitterIndex(path)
	return &fx.Emitters[index]
}

// rowsShare reports whether one of a row's own settings means the same in another.
func rowsShare(setting *decl.Setting, main, other *effect.Emitter) bool {
	switch setting.Key {
	case "name", "seed": // They tell rows apart.
		return false
	case "scale": // A group's enlarges all its particles, and an emitter's only stretches its shape.
		return main.IsEmitter() == other.IsEmitter()
	}
	return !setting.Linking && setting.IsIn(string(other.Kind))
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
